import { findCells, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import { claimsOf, claimText, together, type Claim, type PassEvent, type SimpleEvent } from '../../core/claims';
import { pointOf } from '../../core/geometry';
import { NO_GRAIN, type Grain } from '../../core/grains';
import type { Level } from '../../core/level';
import { lockMask } from '../../core/locks';

/** The climax that a designer has painted and locked. */
export interface Moment {
  /** The board without the locked grains, whose starts are to be found. */
  readonly stage: Board;
  readonly locks: Uint8Array;
  /** That those grains are all in their cells at once, unless the level says so already. */
  readonly claims: readonly Claim[];
  /** What must not happen at once: that event, or with no locked grain what was pinned. */
  readonly events: readonly PassEvent[];
}

export function momentIn(level: Level): Moment {
  const { board } = level;
  const locks = lockMask(board, level.locked);
  const places = findCells(board, (cell) => grainIn(cell) !== NO_GRAIN).filter((index) => locks[index]);
  const parts = places.map((index): SimpleEvent => ({
    kind: 'isAt',
    grain: grainIn(board.cells[index]) as Grain,
    place: { cell: pointOf(board, index) },
  }));
  const own = claimsOf(level);
  const claims: Claim[] = parts.length > 0 ? [{ kind: 'has', event: together(parts) }] : [];
  return {
    stage: { ...board, cells: board.cells.map((cell, index) => (locks[index] ? tileIn(cell) : cell)) },
    locks,
    claims: claims.filter((claim) => !own.some((each) => claimText(each) === claimText(claim))),
    events: (parts.length > 0 ? claims : own).flatMap(({ kind, event }) => (kind === 'has' ? [event] : [])),
  };
}
