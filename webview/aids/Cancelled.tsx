import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { Button } from '../ui/controls';

/** Stands above what a cancelled search had found, so that it never reads as all there is. */
export function Cancelled({ onRestart }: { readonly onRestart: () => void }): JSX.Element {
  return (
    <p>
      {l10n.t('Cancelled before the search ended, so there may be more to find.')}{' '}
      <Button look="link" label={l10n.t('Search again')} onClick={onRestart} />
    </p>
  );
}
