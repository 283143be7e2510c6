import type { Point, Size } from '../core/geometry';
import type { RecordedSearch } from '../paths/types';
import { cellWash } from './chamber';
import { packColour } from './palette';
import { circle, group, inCell, label, lineThrough, path, type Shape } from './shapes';
import type { View } from './view';

const OPEN = 1;
const CLOSED = 2;

/** A lettered pin on the start or the goal. */
export function endPin(at: Point, letter: string, { palette, scale }: View): Shape {
  const pin = [
    circle(0.22, { fill: palette.foreground, stroke: palette.background, lineWidth: 0.04 }),
    label(letter, 0.3, palette.background, 0, 0.01),
  ];
  return inCell(at, [group({ scale: Math.max(1, 36 / scale) }, pin)]);
}

/** The beats of a search: one for each step, then one for each cell of the path as it is traced back. */
export function searchLength({ trace, path: found }: RecordedSearch): number {
  return trace.closed.length + (found?.cells.length ?? 0);
}

export function searchShapes(board: Size, { trace, path: found }: RecordedSearch, beat: number, view: View): Shape[] {
  const { palette, scale } = view;
  const steps = Math.min(beat, trace.closed.length);
  const states = new Uint8Array(board.width * board.height);
  for (let offer = 0; offer < trace.firstOffer[steps]; offer++) states[trace.offerCell[offer]] = OPEN;
  for (let step = 0; step < steps; step++) states[trace.closed[step]] = CLOSED;
  const colours = [0, packColour(palette.success, 0.4), packColour(palette.error, 0.3)];
  const traced = beat > steps ? (found?.cells.slice(steps - beat) ?? []) : [];
  return [
    cellWash(board, view.cells, (index) => colours[states[index]]),
    path(lineThrough(traced), { stroke: palette.foreground, lineWidth: Math.max(0.1, 2 / scale) }),
  ];
}
