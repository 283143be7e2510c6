import { findCells, type Board } from '../core/board';
import { grainIn, tileIn, type Cell } from '../core/cells';
import { pointOf, type Point } from '../core/geometry';
import { isColoured } from '../core/grains';
import { kindOf, tileOf } from '../core/tiles';
import type { Work } from '../core/work';
import { PathFinder } from './path-finder';

/**
 * The first coloured grain and its nearest sink, of its own colour if there is one: nearest by path cost or, where no
 * path leads to any, by distance. Null if the board lacks either.
 */
export function* defaultEnds(board: Board): Work<{ from: Point; to: Point } | null> {
  const start = board.cells.findIndex((cell) => isColoured(grainIn(cell)));
  if (start < 0) return null;
  const from = pointOf(board, start);
  const ownSink = tileOf('sink', grainIn(board.cells[start]));
  const isGoal = board.cells.includes(ownSink)
    ? (cell: Cell): boolean => cell === ownSink
    : (cell: Cell): boolean => kindOf(tileIn(cell)) === 'sink';
  const sinks = findCells(board, isGoal);
  if (sinks.length === 0) return null;

  const path = sinks.length > 1 ? yield* new PathFinder(board).search(from, isGoal) : null;
  if (path) return { from, to: path.cells[path.cells.length - 1] };
  const distance = (index: number): number => {
    const { x, y } = pointOf(board, index);
    return Math.abs(x - from.x) + Math.abs(y - from.y);
  };
  return {
    from,
    to: pointOf(
      board,
      sinks.reduce((best, sink) => (distance(sink) < distance(best) ? sink : best)),
    ),
  };
}
