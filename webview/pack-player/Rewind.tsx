import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { focusBoard } from '../host/focus';
import { Button } from '../ui/controls';
import type { Visit } from './pack-player';

/** Goes back to just before the move that lost the try, where that is known. */
export function Rewind({ visit: { attempt, hints } }: { readonly visit: Visit }): JSX.Element | null {
  const move = hints.setback.value?.move;
  if (!move || !attempt.isForgiving) return null;
  const rewind = (): void => {
    // Forgotten at once, so that a second tap goes back no further.
    hints.setback.value = undefined;
    attempt.rewindTo(move);
    focusBoard();
  };
  return (
    <Button
      once
      look="secondary"
      icon="discard"
      label={l10n.t('Rewind')}
      help={l10n.t('Rewind to before move {0}', move)}
      onClick={rewind}
    />
  );
}
