import { cellAt, type Board } from '../core/board';
import type { Point } from '../core/geometry';
import { cellWash } from './chamber';
import { cellGlyph } from './glyphs';
import { packColour } from './palette';
import { inCell, square, type Shape } from './shapes';
import { isDetailed, type View } from './view';

/** Past this many cells, a change is tinted rather than drawn. */
const MOST_GHOSTS = 400;

/** A change that has not been made yet, drawn faintly over the board. */
export function ghostShapes(before: Board, after: Board, view: View): Shape[] {
  const { palette, cells: area } = view;
  const changed: Point[] = [];
  for (let y = area.y; y < area.y + area.height && changed.length <= MOST_GHOSTS; y++) {
    for (let x = area.x, index = y * before.width + x; x < area.x + area.width; x++, index++) {
      if (before.cells[index] !== after.cells[index]) changed.push({ x, y });
    }
  }
  if (changed.length > MOST_GHOSTS) {
    const tint = packColour(palette.accent, 0.45);
    return [cellWash(before, area, (index) => (before.cells[index] === after.cells[index] ? 0 : tint))];
  }
  const look = (at: Point): readonly Shape[] =>
    isDetailed(view)
      ? [square(1, { fill: palette.floor }), ...cellGlyph(cellAt(after, at), palette)]
      : [square(1, { fill: palette.accent })];
  return changed.map((at) => inCell(at, look(at), { alpha: 0.6 }));
}
