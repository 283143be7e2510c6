import { overlap, type Rect, type Size } from '../core/geometry';
import type { BoardDiff } from '../design/diff/boards';
import { cellRect, outlineOf } from './marks';
import type { Shape } from './shapes';
import type { View } from './view';

export type Side = 'before' | 'after';

/** The changed cells of one side, and the rows and columns that only it has. */
export function changedAreas({ reshaping, cells }: BoardDiff, side: Side, { width, height }: Size): Rect[] {
  const lines = reshaping.flatMap((each) => {
    if (each.kind !== (side === 'before' ? 'remove' : 'insert')) return [];
    return each.line === 'row' ? { x: 0, y: each.at, width, height: 1 } : { x: each.at, y: 0, width: 1, height };
  });
  return [...lines, ...cells.map((cell) => cellRect(side === 'before' ? cell.was : cell))];
}

/** Only so many are drawn: more would be a blur, and slow. */
const MOST_MARKS = 5000;

export function changeMarks(areas: readonly Rect[], view: View): Shape[] {
  return areas
    .filter((area) => overlap(area, view.cells))
    .slice(0, MOST_MARKS)
    .flatMap((area) => outlineOf(area, view.palette.warning, view));
}
