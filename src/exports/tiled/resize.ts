import { findCells, type Board } from '../../core/board';
import type { ShapeEdit } from '../../core/edits';
import { pointOf } from '../../core/geometry';
import { FLOOR } from '../../core/tiles';

/** The most pairs of cells that are compared. */
const EFFORT = 16_000_000;

/**
 * Tiled does not record where a resize put the old cells. This is the resize that leaves most of them as they are
 * now. It decides only which rows the comments go with, and where the cells of claims go.
 */
export function likeliestResize(before: Board, after: Board): ShapeEdit {
  const [gainX, gainY] = [after.width - before.width, after.height - before.height];
  const landmarks = findCells(before, (cell) => cell !== FLOOR);
  const every = Math.ceil((landmarks.length * (Math.abs(gainX) + 1) * (Math.abs(gainY) + 1)) / EFFORT);
  const sample = landmarks.filter((_, place) => place % every === 0).map((index) => pointOf(before, index));
  let best = { left: 0, top: 0, matches: -1 };
  for (let down = 0; down <= Math.abs(gainY); down++) {
    for (let across = 0; across <= Math.abs(gainX); across++) {
      const left = across * Math.sign(gainX);
      const top = down * Math.sign(gainY);
      let matches = 0;
      for (const { x, y } of sample) {
        const isInside = x + left >= 0 && x + left < after.width;
        if (isInside && after.cells[(y + top) * after.width + x + left] === before.cells[y * before.width + x])
          matches++;
      }
      if (matches > best.matches) best = { left, top, matches };
    }
  }
  return { kind: 'resize', left: best.left, top: best.top, right: gainX - best.left, bottom: gainY - best.top };
}
