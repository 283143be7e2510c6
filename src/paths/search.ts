import { cellAt, type Board } from '../core/board';
import { cellName } from '../core/cells';
import { contains, pointName, type Point } from '../core/geometry';
import { finish, type Work } from '../core/work';
import { blocksPaths, PathFinder, type SearchOptions } from './path-finder';
import { Recorder } from './recorder';
import type { Path, RecordedSearch } from './types';

export type { SearchOptions };

/** A start or goal that no path can have. The message is for the designer. */
export class BadEndpoint extends Error {}

function checkEnd(board: Board, role: 'start' | 'goal', point: Point): void {
  const subject = `The ${role}, ${pointName(point)},`;
  if (!Number.isInteger(point.x) || !Number.isInteger(point.y) || !contains(board, point)) {
    const last = pointName({ x: board.width - 1, y: board.height - 1 });
    throw new BadEndpoint(`${subject} is outside the board, whose cells run from 0,0 to ${last}.`);
  }
  const cell = cellAt(board, point);
  if (blocksPaths(cell)) throw new BadEndpoint(`${subject} is blocked: that cell is ${cellName(cell)}.`);
}

function search(board: Board, from: Point, to: Point, options?: SearchOptions, recorder?: Recorder): Work<Path | null> {
  checkEnd(board, 'start', from);
  checkEnd(board, 'goal', to);
  return new PathFinder(board, options).search(from, to, recorder);
}

/** The cheapest path, ignoring gravity, or null if there is none. Throws `BadEndpoint`. */
export function findPath(board: Board, from: Point, to: Point, options?: SearchOptions): Path | null {
  return finish(search(board, from, to, options));
}

/** The same search with each step written down. Throws `BadEndpoint`. */
export function* recordSearch(board: Board, from: Point, to: Point, options?: SearchOptions): Work<RecordedSearch> {
  const recorder = new Recorder();
  const path = yield* search(board, from, to, options, recorder);
  return { from, to, path, trace: recorder.trace() };
}
