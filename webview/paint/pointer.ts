import { batch, signal } from '@preact/signals';
import { contains, inRect } from '../../src/core/geometry';
import type { Drag, PointerHandlers, Pointing } from '../board/pointer';
import { board, whyLocked } from '../level/document';
import { notify } from '../ui/notices';
import { cursor, hoverOver } from './cursor';
import { begin, type Gesture } from './gesture';
import { tool } from './hand';
import { dragEdges, edgesAt, rulerAt } from './reshape';
import { select, selection } from './selection';
import { capture, TOOLS } from './tools';

/** With Shift held, the brush shows the line that a click would draw. */
export const shiftHeld = signal(false);

/** Begins the tool in hand, unless it would write to a file that may not be written. */
export function beginTool(start: Pointing): Drag | undefined {
  if (whyLocked.value === undefined || tool.value === 'select') return begin(TOOLS[tool.value].begin(start), start);
  notify(whyLocked.value, 'error');
  return undefined;
}

function gestureOutside(pointing: Pointing): Gesture | undefined {
  const edges = whyLocked.value === undefined ? edgesAt(pointing.place) : undefined;
  if (edges) return dragEdges(pointing, edges);
  const line = rulerAt(pointing);
  if (line ?? selection.value) select(line);
  return undefined;
}

function pointerShape(pointing: Pointing): string {
  const edges = whyLocked.value === undefined ? edgesAt(pointing.place) : undefined;
  if (edges?.x && edges.y) return edges.x === edges.y ? 'nwse-resize' : 'nesw-resize';
  if (edges) return edges.x ? 'ew-resize' : 'ns-resize';
  if (!contains(board.value, pointing.cell)) return rulerAt(pointing) ? 'pointer' : 'default';
  return tool.value === 'select' && selection.value && inRect(selection.value, pointing.cell) ? 'move' : 'crosshair';
}

function startDrag(pointing: Pointing, button: 'main' | 'other'): Drag | undefined {
  if (!contains(board.value, pointing.cell)) {
    const gesture = button === 'main' ? gestureOutside(pointing) : undefined;
    return gesture && begin(gesture, pointing);
  }
  cursor.value = pointing.cell;
  return button === 'main' ? beginTool(pointing) : begin(capture(pointing), pointing);
}

export const PAINT_POINTER: PointerHandlers = {
  spacePans: true,
  hover(pointing) {
    batch(() => {
      hoverOver(pointing?.cell);
      shiftHeld.value = pointing?.shift ?? false;
    });
    return pointing && pointerShape(pointing);
  },
  press(pointing, button) {
    const drag = batch(() => startDrag(pointing, button));
    const move = (next: Pointing): void =>
      batch(() => {
        hoverOver(next.cell);
        drag?.move(next);
      });
    return drag && { ...drag, move };
  },
};
