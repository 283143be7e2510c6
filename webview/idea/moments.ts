import type { Board } from '../../src/core/board';
import { tileIn } from '../../src/core/cells';
import { eventText, type SimpleEvent } from '../../src/core/claims';
import { FLOOR, kindOf, WALL } from '../../src/core/tiles';
import { occurrencesIn, type Occurrence } from '../../src/engine/occurrences';

/** Lower is listed first. Undefined for what nobody would claim, such as falling through floor. */
function rankOf({ event, tile }: Occurrence): number | undefined {
  const isPlain = tile === FLOOR || tile === WALL;
  if (event.kind === 'stops') return 3;
  if (isPlain) return event.kind === 'landsAt' && tile === WALL ? 4 : undefined;
  return event.kind === 'slides' || event.kind === 'balances' ? 2 : event.kind === 'enters' ? 1 : 0;
}

/** A tile that stands once on the board is named as itself, so that the claim outlives moving it. */
function spelt(board: Board, { event, tile }: Occurrence): SimpleEvent {
  if (!('place' in event) || tile === undefined || tile === FLOOR || tile === WALL) return event;
  // After "lands on", a sink's letter would mean a grain.
  if (event.kind === 'landsAt' && kindOf(tile) === 'sink') return event;
  return board.cells.filter((cell) => tileIn(cell) === tile).length === 1 ? { ...event, place: { tile } } : event;
}

/** What happens in the last of these moves, the most telling first. */
export function momentsIn(board: Board, moves: string): Occurrence[] {
  const moments = occurrencesIn(board, moves)
    .filter((each) => each.move === moves.length && rankOf(each) !== undefined)
    .sort((first, second) => (rankOf(first) ?? 0) - (rankOf(second) ?? 0))
    .map((each) => ({ ...each, event: spelt(board, each) }));
  return [...new Map(moments.map((each) => [eventText(each.event), each])).values()];
}
