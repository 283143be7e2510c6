import * as l10n from '@vscode/l10n';
import { cellAt, type Board } from '../core/board';
import { cellName } from '../core/cells';
import { contains, pointName, type Point } from '../core/geometry';
import { finish } from '../core/work';
import type { PathSettings } from './options';
import { blocksPaths, PathFinder } from './path-finder';
import type { FoundPath } from './types';

export interface Ends {
  readonly from: Point;
  readonly to: Point;
}

/** A start or goal that no path can have. The message is for the designer. */
export class BadEndpoint extends Error {}

function endFault(board: Board, role: 'start' | 'goal', point: Point): string | undefined {
  const at = pointName(point);
  if (!Number.isInteger(point.x) || !Number.isInteger(point.y) || !contains(board, point)) {
    const last = pointName({ x: board.width - 1, y: board.height - 1 });
    return role === 'start'
      ? l10n.t('The start, {0}, is outside the board, whose cells run from 0,0 to {1}.', at, last)
      : l10n.t('The goal, {0}, is outside the board, whose cells run from 0,0 to {1}.', at, last);
  }
  const cell = cellAt(board, point);
  if (!blocksPaths(cell)) return undefined;
  return role === 'start'
    ? l10n.t('The start, {0}, is blocked: that cell is {1}.', at, cellName(cell))
    : l10n.t('The goal, {0}, is blocked: that cell is {1}.', at, cellName(cell));
}

/** Why no path can have these ends, or undefined if one can. */
export function endsFault(board: Board, { from, to }: Ends): string | undefined {
  return endFault(board, 'start', from) ?? endFault(board, 'goal', to);
}

/** A path that ignores gravity, by default the cheapest, or null if there is none. Throws `BadEndpoint`. */
export function findPath(board: Board, from: Point, to: Point, options?: Partial<PathSettings>): FoundPath | null {
  const fault = endsFault(board, { from, to });
  if (fault) throw new BadEndpoint(fault);
  return finish(new PathFinder(board, options).search(from, to));
}
