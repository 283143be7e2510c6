import { computed, signal } from '@preact/signals';
import { sameBoard, type Board } from '../../src/core/board';
import { runsBetween } from '../../src/core/edits';
import { clamp, contains, type Point, type Rect, type Size } from '../../src/core/geometry';
import { FLOOR } from '../../src/core/tiles';
import { transformBoard, type Transform } from '../../src/core/transform';
import { board, edit } from '../level/document';
import { announce, notify } from '../ui/notices';
import { cutOut, Draft, handOf } from './draft';
import { transformHand } from './hand';

const chosen = signal<Rect | undefined>(undefined);

/** A selection that an edit has left partly off the board is no selection. */
export const selection = computed(() => {
  const area = chosen.value;
  return area && contains(board.value, { x: area.x + area.width - 1, y: area.y + area.height - 1 }) ? area : undefined;
});

export function select(area: Rect | undefined): void {
  chosen.value = area;
  announce(area ? `Selected ${area.width} by ${area.height} from ${area.x},${area.y}` : 'Nothing selected');
}

export function wholeBoard(): Rect {
  return { x: 0, y: 0, width: board.value.width, height: board.value.height };
}

/** Makes the board so, as one stroke. */
export function paint(result: Board): boolean {
  return edit({ kind: 'paint', runs: runsBetween(board.value, result) });
}

/** Cells taken up off the board, and the board without them. */
export interface Lifted {
  readonly content: Board;
  readonly under: Board;
}

/** Kept so that a selection moved or turned twice uncovers what the first move covered. */
let lastDropped: (Lifted & { readonly area: Rect; readonly result: Board }) | undefined;

function cleared(area: Rect): Board {
  return new Draft(board.value).rectangle({ ...handOf(FLOOR), whole: true }, area).board;
}

export function lift(area: Rect): Lifted {
  if (lastDropped?.area === area && sameBoard(lastDropped.result, board.value)) return lastDropped;
  return { content: cutOut(board.value, area), under: cleared(area) };
}

/** As near to this corner as it can lie with nothing over the edge. */
export function keptInside({ width, height }: Size, corner: Point): Rect {
  return {
    x: clamp(corner.x, 0, board.value.width - width),
    y: clamp(corner.y, 0, board.value.height - height),
    width,
    height,
  };
}

export function dropped({ content, under }: Lifted, area: Rect): Board {
  return new Draft(under).rectangle({ stamp: content, whole: true }, area).board;
}

export function drop(lifted: Lifted, area: Rect): void {
  const result = dropped(lifted, area);
  if (!paint(result)) return;
  lastDropped = { ...lifted, area, result };
  select(area);
}

export function nudgeSelection(step: Point): void {
  const area = selection.value;
  if (area) drop(lift(area), keptInside(area, { x: area.x + step.x, y: area.y + step.y }));
}

export function clearArea(area: Rect): void {
  if (paint(cleared(area))) announce('Cleared');
}

/** Flips or turns the selection about its middle; with none, the stamp. */
export function transformSelection(transform: Transform): void {
  const area = selection.value;
  if (!area) return transformHand(transform);
  const lifted = lift(area);
  const content = transformBoard(lifted.content, transform);
  if (content.width > board.value.width || content.height > board.value.height) {
    return notify('Turned, the selection would not fit on the board. To turn the whole level, use the Board tab.');
  }
  const corner = {
    x: area.x + Math.trunc((area.width - content.width) / 2),
    y: area.y + Math.trunc((area.height - content.height) / 2),
  };
  drop({ ...lifted, content }, keptInside(content, corner));
}
