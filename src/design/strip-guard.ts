import { trapsOf } from '../analysis/idea/idea';
import { parOf, partsOf, piecesOf } from '../analysis/idea/pieces';
import type { PiecePart } from '../analysis/idea/types';
import type { Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { indexOf } from '../core/geometry';
import type { Level } from '../core/level';
import { quietly, type Work } from '../core/work';
import { PositionGraph } from '../solver/graph';
import { brokenClaims, heldClaims, ideaSearchOf } from './keep-claims';
import { stillWins } from './leads';

type Guard = (board: Board) => Work<boolean>;

/** Zero where they were not all proved. */
function* countLures(level: Level, budget: Budget): Work<number> {
  const idea = yield* ideaSearchOf(level, budget);
  return (idea && (yield* trapsOf(idea)).lureCount) ?? 0;
}

/** A tile that has given way to wall is not missed: the wall does its job. */
function* keepsTools(board: Board, tools: readonly PiecePart[], par: number, budget: Budget): Work<boolean> {
  for (const { index, piece, without } of piecesOf(board)) {
    if (!tools.some((tool) => tool.piece === piece && indexOf(board, tool) === index)) continue;
    const found = yield* parOf(new PositionGraph({ ...board, cells: board.cells.with(index, without) }, budget));
    if (found === undefined || (found !== null && found <= par)) return false;
  }
  return true;
}

/**
 * Tells whether a board of the same par keeps what a level is about: the claims that hold or, with none, its lures and
 * tools. An intended solution that wins must go on winning.
 */
export function* ideaGuard(level: Level, par: number, budget: Budget): Work<Guard> {
  const held = yield* heldClaims(level, budget);
  const lures = held.length ? 0 : yield* countLures(level, budget);
  const parts = held.length ? [] : yield* quietly(partsOf(level.board, par, budget));
  const tools = parts.filter(({ part }) => part === 'tool');
  const { intended = '' } = level;
  const intendedWins = intended !== '' && (yield* stillWins(level.board, intended, budget));
  return function* (board) {
    const candidate = { ...level, board };
    if (intendedWins && !(yield* stillWins(board, intended, budget))) return false;
    if ((yield* brokenClaims(candidate, held, budget)).length) return false;
    if (lures > 0 && (yield* countLures(candidate, budget)) < lures) return false;
    return yield* keepsTools(board, tools, par, budget);
  };
}
