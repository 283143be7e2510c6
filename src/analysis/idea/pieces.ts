import type { Board } from '../../core/board';
import { cellOf, grainIn, tileIn, type Cell } from '../../core/cells';
import { pointOf } from '../../core/geometry';
import { NO_GRAIN } from '../../core/grains';
import { actionOf, FLOOR, WALL } from '../../core/tiles';
import type { Work } from '../../core/work';
import { BreadthFirstSearch } from '../../solver/breadth-first';
import { stepsAllowed, type Budget } from '../../solver/budget';
import { LOST, PositionGraph, UNEXPLORED, WON } from '../../solver/graph';
import type { PiecePart } from './types';

export interface Piece {
  /** Into `Board.cells`. */
  readonly index: number;
  readonly piece: Cell;
  /** What its cell holds once it is gone. */
  readonly without: Cell;
}

/** Each tile but floor, walls and sinks, and each grain: in reading order, and a tile before its grain. */
export function piecesOf({ cells }: Board): Piece[] {
  const pieces: Piece[] = [];
  cells.forEach((cell, index) => {
    const [tile, grain] = [tileIn(cell), grainIn(cell)];
    if (tile !== FLOOR && tile !== WALL && actionOf(tile) !== 'delivers')
      pieces.push({ index, piece: tile, without: cellOf(FLOOR, grain) });
    if (grain !== NO_GRAIN) pieces.push({ index, piece: cellOf(FLOOR, grain), without: tile });
  });
  return pieces;
}

/** A tool is a piece without which there is no win as short. `parWithout` is null where none is left. */
export function partPlayed(par: number, parWithout: number | null): NonNullable<PiecePart['part']> {
  if (parWithout === null || parWithout > par) return 'tool';
  return parWithout < par ? 'obstacle' : 'scenery';
}

/** Par; null where there is no win of at most so many moves, and undefined if the budget ends first. */
export function* parOf(graph: PositionGraph, within = Infinity): Work<number | null | undefined> {
  const { start } = graph;
  if (start === UNEXPLORED) return undefined;
  if (start === WON || start === LOST) return start === WON ? 0 : null;
  const breadthFirst = new BreadthFirstSearch(graph, start);
  return (yield* breadthFirst.findWin(within)) ? (breadthFirst.par ?? null) : undefined;
}

/** The part that each piece plays. They share the budget's work, so that many pieces take no longer than one search. */
export function* partsOf(board: Board, par: number, budget: Budget): Work<PiecePart[], PiecePart[]> {
  const pieces = piecesOf(board);
  const parts: PiecePart[] = [];
  let stepsLeft = stepsAllowed(budget);
  for (const { index, piece, without } of pieces) {
    const maxSteps = Math.floor(stepsLeft / (pieces.length - parts.length));
    let found: number | null | undefined;
    // Setting a board up is work too.
    if (maxSteps > board.cells.length) {
      const graph = new PositionGraph({ ...board, cells: board.cells.with(index, without) }, { ...budget, maxSteps });
      found = yield* parOf(graph);
      stepsLeft -= maxSteps - Math.max(graph.stepsLeft, 0) + board.cells.length;
    }
    const part =
      found === undefined ? null : found === null || found > par ? 'tool' : found < par ? 'obstacle' : 'scenery';
    parts.push({ ...pointOf(board, index), piece, parWithout: found ?? null, part });
    yield parts.length % Math.ceil(pieces.length / 16) === 0 ? [...parts] : undefined;
  }
  return parts;
}
