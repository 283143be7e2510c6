import * as l10n from '@vscode/l10n';
import { moveBindings, undoBindings } from '../player/controls';
import { transportKeys } from '../player/Transport';
import type { KeyGroup } from '../ui/keys';
import type { Adviser } from './advice';
import type { Explainer } from './explainer';
import type { PlaySession } from './session';

export function playKeys({ player, mapOpen }: PlaySession, adviser: Adviser, explainer: Explainer): KeyGroup[] {
  return [
    {
      title: l10n.t('Play'),
      bindings: [
        ...moveBindings(player),
        ...undoBindings((action) => player.act(action)),
        { keys: ['H'], does: l10n.t('Hint'), run: () => adviser.askForHint() },
        {
          keys: ['G'],
          does: l10n.t('Why does the next grain do what it does?'),
          run: () => explainer.pointAtNextGrain(),
        },
        {
          keys: ['M'],
          does: l10n.t('Map of positions; in it, arrows move and Enter goes there'),
          run: () => (mapOpen.value = !mapOpen.value),
        },
        { keys: ['Ctrl+V'], does: l10n.t('Play the moves on the clipboard') },
      ],
    },
    {
      title: l10n.t('Timeline'),
      bindings: [
        ...transportKeys(player.playhead, 'pass'),
        {
          keys: ['PageUp', 'PageDown'],
          does: l10n.t('One move back or on'),
          run: (key) => player.stepMove(key === 'PageUp' ? -1 : 1),
        },
      ],
    },
  ];
}
