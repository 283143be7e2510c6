import { computed, signal } from '@preact/signals';
import { cellAt } from '../../src/core/board';
import { cellName } from '../../src/core/cells';
import { contains, nearestInside, pointName, samePoint, type Point } from '../../src/core/geometry';
import { isLocked } from '../aids/locks';
import { heatWords } from '../aids/whatIf';
import { Camera, type Framing } from '../board/camera';
import { remembered } from '../host';
import { diagnostics } from '../level/analysis';
import { board } from '../level/document';
import { focusBoard } from '../ui/focus';
import { announce } from '../ui/notices';

export const camera = new Camera(
  () => board.value,
  () => 0,
  remembered<Framing>('framing', null),
);

/** The cell that the keyboard, or the last click, is at. */
export const cursor = remembered<Point>('cursor', { x: 0, y: 0 });
/** The cursor is drawn only once the keyboard is in use. */
export const cursorShown = signal(false);
/** The cell under the pointer. */
export const hovered = signal<Point | undefined>(undefined);

/** The cell that keys act on. */
export const here = computed(() => nearestInside(board.value, hovered.value ?? cursor.value));
/** That cell, while the pointer or the cursor shows it. */
export const pointed = computed(() =>
  (hovered.value ?? cursorShown.value) && contains(board.value, here.value) ? here.value : undefined,
);

export function hoverOver(cell: Point | undefined): void {
  const inside = cell && contains(board.value, cell) ? cell : undefined;
  if (samePoint(inside, hovered.value)) return;
  hovered.value = inside;
  if (inside) cursorShown.value = false;
}

/** "3,1: red grain on mud", and whatever is remarked on there. */
export function describeCell(cell: Point): string {
  const diagnostic = diagnostics.value.find(({ cells }) => cells?.some((marked) => samePoint(marked, cell)));
  const content = `${pointName(cell)}: ${cellName(cellAt(board.value, cell))}${isLocked(cell) ? ', locked' : ''}`;
  return [content, heatWords(cell), diagnostic?.message].filter(Boolean).join('. ');
}

/** Puts the cursor on a cell, in view, and says what is there. */
export function pointAt(cell: Point): void {
  cursor.value = nearestInside(board.value, cell);
  hovered.value = undefined;
  cursorShown.value = true;
  camera.reveal(cursor.value);
  announce(describeCell(cursor.value));
  focusBoard();
}
