import { cellAt, findCells, type Board } from '../src/core/board';
import { tileIn } from '../src/core/cells';
import { pointOf } from '../src/core/geometry';
import type { Level } from '../src/core/level';
import { FLOOR, kindOf, WALL } from '../src/core/tiles';
import { replay } from '../src/design/generate/mechanisms';
import { neighboursOf } from '../src/design/generate/shape';
import { playthrough } from '../src/engine/playthrough';

/** The straight stretches of open cells, across and down. A ragged chamber has many. */
function countStretches(board: Board): number {
  return findCells(board, (cell) => cell !== WALL)
    .map((index) => pointOf(board, index))
    .flatMap(({ x, y }) => [cellAt(board, { x: x - 1, y }), cellAt(board, { x, y: y - 1 })])
    .filter((before) => before === WALL).length;
}

/** How much a level looks and plays like noise. It ranks the candidates for one place, the lowest first. */
export function untidiness({ board, intended = '' }: Level): number {
  const pieces = findCells(board, (cell) => tileIn(cell) !== FLOOR && cell !== WALL);
  const kinds = new Set(pieces.map((index) => kindOf(tileIn(board.cells[index]))));
  const crowding = pieces.flatMap((index) => neighboursOf(board, index)).filter((next) => pieces.includes(next)).length;
  const trail = new Set(replay(board, intended).trail);
  const unvisited = findCells(board, (cell) => cell === FLOOR).filter((index) => !trail.has(index)).length;
  const [opening, ...moves] = playthrough(board, intended).turns;
  const stillMoves = moves.filter(({ passCount }) => passCount === 0).length;
  // A grain that leaves before the first move was never the player's.
  const { delivered, spiked, merges } = opening.frame(opening.passCount);
  const wasted = delivered + spiked + merges;
  const lopsided = Math.abs(board.width - board.height);
  const clutter = 2 * pieces.length + 2 * kinds.size + crowding / 2;
  return 1.5 * countStretches(board) + clutter + unvisited / 2 + lopsided + 3 * stillMoves + 20 * wasted;
}
