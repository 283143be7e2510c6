import { computed, effect, signal } from '@preact/signals';
import { forEachCell, indexOf, type Point, type Rect } from '../../src/core/geometry';
import { lockedAreas, lockMask, locksText } from '../../src/core/locks';
import { board, edit, file, hasPendingEdits } from '../level/document';
import { announce } from '../ui/notices';

/** The locks as they were last sent, which stand in for the document's until it has caught up. */
const sent = signal<readonly Rect[] | undefined>(undefined);
const locked = computed(() => sent.value ?? file.value?.header.locked ?? []);
effect(() => {
  if (!hasPendingEdits.value) sent.value = undefined;
});

/** Undefined while no cell is locked. */
export const locks = computed(() => (locked.value.length ? lockMask(board.value, locked.value) : undefined));

export function isLocked(cell: Point): boolean {
  return locks.value?.[indexOf(board.value, cell)] === 1;
}

export function setLocks(area: Rect, on: boolean): void {
  const mask = lockMask(board.value, locked.value);
  forEachCell(area, (x, y) => (mask[y * board.value.width + x] = Number(on)));
  const areas = lockedAreas(board.value, mask);
  if (!edit({ kind: 'header', key: 'locked', value: locksText(areas) })) return;
  sent.value = areas;
  announce(on ? 'Locked' : 'Unlocked');
}
