import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { Button } from '../ui/controls';
import { Checkbox, TextField } from '../ui/fields';
import { faultInMoves, PlaySession } from './session';

export function MovesTab(): JSX.Element {
  const session = usePart(PlaySession);
  const commit = (typed: string): void => {
    session.playTyped(typed);
    focusBoard();
  };
  return (
    <>
      <h2 class="visually-hidden">
        {l10n.t({ message: 'Moves', comment: ['The moves themselves, not their number'] })}
      </h2>
      <TextField
        label={l10n.t('Moves to play')}
        value={session.player.game.value.moves}
        placeholder="RLF…"
        faultIn={faultInMoves}
        kept={session.typedMoves}
        onCommit={commit}
      />
      <p class="quiet">{l10n.t('Type or paste: R is clockwise, L anticlockwise, F a flip.')}</p>
      <Button
        look="secondary"
        icon="pin"
        label={l10n.t('Pin these moves as intended')}
        onClick={() => session.pinMoves()}
      />
      <h3>{l10n.t('Show')}</h3>
      <Checkbox
        label={l10n.t('Preview the three moves')}
        checked={session.previews.value}
        onChange={(on) => (session.previews.value = on)}
      />
    </>
  );
}
