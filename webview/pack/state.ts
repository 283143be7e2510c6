import { computed, signal } from '@preact/signals';
import { insightsOf } from '../../src/packs/insights';
import { comparePaths, nameIn } from '../../src/packs/order';
import type { PackLevel } from '../../src/packs/types';
import { parOf } from '../../src/packs/words';
import type { FromPack, ToPack } from '../../src/protocol/pack';
import { channel, remembered } from '../host';

export const { post, onMessage } = channel<FromPack, ToPack>();

const folder = remembered('folder', '');
/** Undefined until the folder has been listed. */
export const name = signal<string>();
/** In the order of play. */
export const levels = signal<readonly PackLevel[]>([]);
export const insights = computed(() => insightsOf(levels.value));

onMessage('pack', (message) => {
  const byPath = new Map([...levels.value, ...message.changed].map((level) => [level.path, level]));
  for (const path of message.removed) byPath.delete(path);
  levels.value = [...byPath.values()].sort((first, second) => comparePaths(first.path, second.path));
  name.value = message.name;
  folder.value = message.folder;
});

export function titleOf({ path, summary }: PackLevel): string {
  return summary?.title || nameIn(path).replace(/\.gfl$/i, '');
}

/** "12. Sluice". */
export function labelOf(place: number): string {
  return `${place + 1}. ${titleOf(levels.value[place])}`;
}

export interface Badge {
  readonly kind: 'repeat' | 'dip' | 'debut';
  readonly text: string;
}

/** By place in the pack. */
export const badges = computed(() => {
  const { repeats, dips, debuts } = insights.value;
  const found = new Map<number, Badge[]>();
  const add = (level: number, kind: Badge['kind'], text: string): void =>
    void found.set(level, [...(found.get(level) ?? []), { kind, text }]);
  for (const { level, mechanisms } of debuts) add(level, 'debut', `New: ${mechanisms.join(', ')}`);
  for (const { level, original, kind } of repeats)
    add(level, 'repeat', `${kind === 'mirror' ? 'Mirror' : 'Duplicate'} of ${original + 1}`);
  for (const { level, peak } of dips) add(level, 'dip', `Dip from par ${parOf(levels.value[peak])}`);
  return found;
});

/** Scrolls to a level's card, and gives it the focus. */
export function goTo(place: number): void {
  const card = document.querySelector<HTMLElement>(`[data-place="${place}"]`);
  card?.scrollIntoView({ block: 'center' });
  card?.focus({ preventScroll: true });
}
