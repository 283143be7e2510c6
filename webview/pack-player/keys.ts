import * as l10n from '@vscode/l10n';
import { isTextField } from '../host/focus';
import type { Binding } from '../ui/keys';
import type { PackPlayer } from './pack-player';

/** The keys of every screen. */
export function commonBindings(game: Pick<PackPlayer, 'toggleSound' | 'helpOpen'>): Binding[] {
  return [
    { keys: ['M'], does: l10n.t('Mute'), run: () => game.toggleSound() },
    { keys: ['?'], does: l10n.t('How to play'), run: () => (game.helpOpen.value = true) },
  ];
}

/** A held key acts once, so it spends no second move and skips no screen. Keys that only move about still repeat. */
export function dropRepeats(): void {
  const drop = (event: KeyboardEvent): void => {
    const { repeat, key, ctrlKey, metaKey, target } = event;
    if (!repeat || ctrlKey || metaKey || /^(Tab|ArrowUp|ArrowDown|Page\w+)$/.test(key)) return;
    if (isTextField(target) && key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('keydown', drop, { capture: true });
}
