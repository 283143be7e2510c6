// What the generator asks about a candidate's idea.
import type { IdeaSearch } from '../../analysis/idea/idea-search';
import { findCells, type Board } from '../../core/board';
import { tileIn } from '../../core/cells';
import type { Claim } from '../../core/claims';
import { FLOOR } from '../../core/tiles';
import { finish } from '../../core/work';
import { isPiece, type Mechanism } from './mechanisms';

/** The last moves that may pass with nothing to get wrong. */
const SHORT_WALK = 2;
/** The share of the floor that the solution may leave alone: wrong moves need somewhere to go. */
const SPARE_FLOOR = 0.3;

/** These could be mere obstacles, so a level that teaches one must have no win within the limit without it. */
export function isTaughtAsHelp(mechanism: Mechanism): boolean {
  return mechanism === 'stones' || mechanism === 'mud';
}

/** Every win must enter these. */
export function isTaughtAsRoute(mechanism: Mechanism): boolean {
  return mechanism !== 'stones' && mechanism !== 'spikes';
}

/** That every win enters one of a mechanism's tiles, if that holds. */
export function routeClaim(search: IdeaSearch, mechanism: Mechanism): Claim | undefined {
  const tiles = new Set(search.graph.board.cells.filter((cell) => isPiece(cell, mechanism)).map(tileIn));
  return [...tiles]
    .map((tile): Claim => ({ kind: 'has', event: { kind: 'enters', grain: 'any', place: { tile } } }))
    .find((claim) => finish(search.prove(claim)).holds);
}

/** 0 for a claim that holds, 1 for one that nearly does, and 2 where the shortest win breaks it or there is no trap. */
export function distanceFrom(search: IdeaSearch, claim: Claim): number {
  const { holds, counterexample } = finish(search.prove(claim));
  if (holds) return 0;
  if (claim.kind === 'trap') return finish(search.trapEdges()).edges.length > 0 ? 1 : 2;
  return counterexample?.length === search.solution.length ? 2 : 1;
}

/** How many moves too long the walk home is, after the last step that a player could get wrong. */
export function spareWalk(search: IdeaSearch): number {
  const steps = finish(search.steps());
  const lastChoice = steps.findLastIndex(({ traps, isTight }) => isTight || traps.length > 0);
  return Math.max(0, steps.length - 1 - lastChoice - SHORT_WALK);
}

export function spareFloor(board: Board, locks: Uint8Array, trail: readonly number[]): number {
  const floor = findCells(board, (cell) => cell === FLOOR).filter((index) => !locks[index]);
  const unused = floor.filter((index) => !trail.includes(index));
  return Math.max(0, unused.length - Math.ceil(SPARE_FLOOR * floor.length));
}
