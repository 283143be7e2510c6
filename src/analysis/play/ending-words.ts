import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { pointName } from '../../core/geometry';
import { endingOf } from '../../engine/ending';
import type { Playthrough } from '../../engine/types';

/** What has become of the last board's solution on this board, unless it still wins. */
export function oldSolutionWords(game: Playthrough): string | undefined {
  const ending = endingOf(game);
  if (ending.outcome === 'won') return undefined;
  if (ending.outcome === 'lost') {
    const spike = pointName(ending.spike);
    return ending.move > 0
      ? l10n.t('The old solution now ends on the spike at {0} on move {1}', spike, ending.move)
      : l10n.t('The old solution now ends on the spike at {0} in the opening settle', spike);
  }
  return ending.left.length === 1
    ? l10n.t('The old solution now leaves 1 grain undelivered, at {0}', pointName(ending.left[0]))
    : l10n.t('The old solution now leaves {0} undelivered', amount.grains(ending.left.length));
}

/** How a game ends now that its board has been edited. */
export function changedEndingWords(game: Playthrough): string {
  const ending = endingOf(game);
  switch (ending.outcome) {
    case 'won':
      return ending.move > 0
        ? l10n.t('The edit changed the ending: your game now wins on move {0}.', ending.move)
        : l10n.t('The edit changed the ending: your game now wins in the opening settle.');
    case 'lost': {
      const spike = pointName(ending.spike);
      return ending.move > 0
        ? l10n.t('The edit changed the ending: your game now ends on the spike at {0} on move {1}.', spike, ending.move)
        : l10n.t('The edit changed the ending: your game now ends on the spike at {0} in the opening settle.', spike);
    }
    case 'playing':
      return ending.left.length === 1
        ? l10n.t(
            'The edit changed the ending: your game now leaves 1 grain undelivered, at {0}.',
            pointName(ending.left[0]),
          )
        : l10n.t(
            'The edit changed the ending: your game now leaves {0} undelivered.',
            amount.grains(ending.left.length),
          );
  }
}

/** Where and when a game was lost, if it was. */
export function lossWords(game: Playthrough): string | undefined {
  const ending = endingOf(game);
  if (ending.outcome !== 'lost') return undefined;
  const spike = pointName(ending.spike);
  return ending.move > 0
    ? l10n.t('Lost: the game ends on the spike at {0} on move {1}', spike, ending.move)
    : l10n.t('Lost: the game ends on the spike at {0} in the opening settle', spike);
}
