import * as l10n from '@vscode/l10n';
import type { Binding } from '../ui/keys';
import type { PublishedGame } from './published';

/** The keys of every screen. */
export function commonBindings(game: PublishedGame): Binding[] {
  return [
    { keys: ['M'], does: l10n.t('Mute'), run: () => game.progress.toggleSound() },
    { keys: ['?'], does: l10n.t('How to play'), run: () => (game.helpOpen.value = true) },
  ];
}
