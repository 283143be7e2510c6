import { trapsOf } from '../analysis/idea/idea';
import { parOf, piecesOf, type Piece } from '../analysis/idea/pieces';
import type { Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { claimsOf } from '../core/claims';
import type { Level } from '../core/level';
import type { Work } from '../core/work';
import { PositionGraph } from '../solver/graph';
import { claimResults, ideaSearchOf } from './keep-claims';
import { stillWins } from './leads';

/** Whether a board may take the level's place. Undefined if the budget ends first. */
export type Guard = (board: Board) => Work<boolean | undefined>;

/** Undefined where they were not all proved. */
function* countLures(level: Level, budget: Budget): Work<number | undefined> {
  const idea = yield* ideaSearchOf(level, budget);
  return (idea && (yield* trapsOf(idea)).lureCount) ?? undefined;
}

/** Whether there is no win as short without the piece. Undefined if the budget ends first. */
function* isTool(board: Board, { index, without }: Piece, par: number, budget: Budget): Work<boolean | undefined> {
  const found = yield* parOf(new PositionGraph({ ...board, cells: board.cells.with(index, without) }, budget), par);
  return found === undefined ? undefined : found === null;
}

function* assetsGuard(level: Level, par: number, budget: Budget): Work<Guard | undefined> {
  const lures = yield* countLures(level, budget);
  if (lures === undefined) return undefined;
  const tools: Piece[] = [];
  for (const piece of piecesOf(level.board)) {
    const isNeeded = yield* isTool(level.board, piece, par, budget);
    if (isNeeded === undefined) return undefined;
    if (isNeeded) tools.push(piece);
    yield;
  }
  return function* (board) {
    const luresLeft = lures > 0 ? yield* countLures({ ...level, board }, budget) : 0;
    if (luresLeft === undefined) return undefined;
    if (luresLeft < lures) return false;
    // A tile that has given way to wall is not missed: the wall does its job.
    for (const piece of piecesOf(board)) {
      if (!tools.some((tool) => tool.piece === piece.piece && tool.index === piece.index)) continue;
      const isNeeded = yield* isTool(board, piece, par, budget);
      if (!isNeeded) return isNeeded;
    }
    return true;
  };
}

function* claimsGuard(level: Level, par: number, budget: Budget): Work<Guard | undefined> {
  const before = yield* claimResults(level, claimsOf(level), budget);
  if (before.some(({ holds }) => holds === null)) return undefined;
  const held = before.filter(({ holds }) => holds).map(({ claim }) => claim);
  if (!held.length) return yield* assetsGuard(level, par, budget);
  return function* (board) {
    const after = (yield* claimResults({ ...level, board }, held, budget)).map(({ holds }) => holds);
    return after.includes(false) ? false : after.includes(null) ? undefined : true;
  };
}

/**
 * Tells whether a board of the same par keeps what a level is about: the claims that hold or, with none, its lures and
 * tools. An intended solution that wins must go on winning. Undefined if the budget ends before all that is known.
 */
export function* ideaGuard(level: Level, par: number, budget: Budget): Work<Guard | undefined> {
  const keepsIdea = yield* claimsGuard(level, par, budget);
  if (!keepsIdea) return undefined;
  const { intended = '' } = level;
  const intendedWins = intended !== '' && (yield* stillWins(level.board, intended, budget));
  return function* (board) {
    if (intendedWins && !(yield* stillWins(board, intended, budget))) return false;
    return yield* keepsIdea(board);
  };
}
