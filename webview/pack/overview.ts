import { computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { commaList } from '../../src/core/words';
import { mechanismName } from '../../src/design/generate/mechanisms';
import { insightsOf } from '../../src/packs/insights';
import { comparePaths, nameIn } from '../../src/format/pack-order';
import type { PackLevel } from '../../src/packs/types';
import { parOf } from '../../src/packs/words';
import type { FromPack, ToPack } from '../../src/protocol/pack';
import type { Host } from '../host/host';
import { Page } from '../host/page';

export function titleOf({ path, summary }: PackLevel): string {
  return summary?.title || nameIn(path).replace(/\.gfl$/i, '');
}

export interface Badge {
  readonly kind: 'repeat' | 'dip' | 'debut';
  readonly text: string;
}

/** Scrolls to a level's card, and gives it the focus. */
export function goTo(place: number): void {
  const card = document.querySelector<HTMLElement>(`[data-place="${place}"]`);
  card?.scrollIntoView({ block: 'center' });
  card?.focus({ preventScroll: true });
}

export type PackPageHost = Host<FromPack, ToPack>;

/** All the state of a pack's page. */
export class Overview extends Page<FromPack, ToPack> {
  private readonly folder = this.remembered('folder', '');
  /** Undefined until the folder has been listed. */
  readonly name = signal<string>();
  /** In the order of play. */
  readonly levels = signal<readonly PackLevel[]>([]);
  readonly insights = computed(() => insightsOf(this.levels.value));

  /** By place in the pack. */
  readonly badges = computed(() => {
    const { repeats, dips, debuts } = this.insights.value;
    const found = new Map<number, Badge[]>();
    const add = (level: number, kind: Badge['kind'], text: string): void =>
      void found.set(level, [...(found.get(level) ?? []), { kind, text }]);
    for (const { level, mechanisms } of debuts)
      add(level, 'debut', l10n.t('New: {0}', commaList(mechanisms.map(mechanismName))));
    for (const { level, original, kind } of repeats)
      add(
        level,
        'repeat',
        kind === 'mirror' ? l10n.t('Mirror of {0}', original + 1) : l10n.t('Duplicate of {0}', original + 1),
      );
    for (const { level, peak } of dips)
      add(level, 'dip', l10n.t('Dip from par {0}', parOf(this.levels.value[peak]) ?? 0));
    return found;
  });

  constructor(host: PackPageHost) {
    super(host);
    this.onMessage('pack', (message) => {
      const byPath = new Map([...this.levels.value, ...message.changed].map((level) => [level.path, level]));
      for (const path of message.removed) byPath.delete(path);
      this.levels.value = [...byPath.values()].sort((first, second) => comparePaths(first.path, second.path));
      this.name.value = message.name;
      this.folder.value = message.folder;
    });
  }

  /** "12. Sluice". */
  labelOf(place: number): string {
    return `${place + 1}. ${titleOf(this.levels.value[place])}`;
  }
}
