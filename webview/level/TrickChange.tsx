import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { trickNames } from '../../src/analysis/tricks/words';
import { trickName } from '../../src/core/tricks';
import { sentences } from '../../src/core/words';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { Ideas } from './ideas';
import { Layout } from './layout';

/** One quiet line after a stroke that gained or lost a trick. */
export function TrickChange(): JSX.Element | null {
  const layout = usePart(Layout);
  const change = usePart(Ideas).change.value;
  if (!change) return null;
  const { gained, lost, waysRound } = change;
  const dodged = lost.find((trick) => waysRound[trick]);
  return (
    <p class="trick-change quiet" role="status">
      {sentences(
        gained.length > 0 && l10n.t('Now needs {0}.', trickNames(gained)),
        lost.length > 0 && l10n.t('No longer needs {0}.', trickNames(lost)),
      )}{' '}
      {dodged && (
        <Button
          look="link"
          icon="play"
          label={l10n.t('Watch the way round')}
          onClick={() =>
            layout.goTo({
              kind: 'watchMoves',
              moves: waysRound[dodged] ?? '',
              caption: l10n.t('This win does without {0}.', trickName(dodged)),
            })
          }
        />
      )}
    </p>
  );
}
