import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { PackPlayer } from './pack-player';

/** The top of every screen. */
export function Bar({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const game = usePart(PackPlayer);
  const muted = game.muted.value;
  return (
    <header class="bar">
      {children}
      <div class="bar-tools">
        {game.recording && (
          <Button
            look="link"
            label={l10n.t({
              message: 'Playtest',
              comment: ['The button that gives a player the record of their play'],
            })}
            onClick={() => (game.dialog.value = 'playtest')}
          />
        )}
        <Button
          icon="question"
          label={l10n.t('How to play')}
          shortcut="?"
          onClick={() => (game.helpOpen.value = true)}
        />
        <Button icon="book" label={l10n.t('Codex')} onClick={() => (game.dialog.value = 'codex')} />
        <Button
          icon={muted ? 'mute' : 'unmute'}
          label={l10n.t('Mute')}
          shortcut="M"
          pressed={muted}
          onClick={() => game.toggleSound()}
        />
      </div>
    </header>
  );
}

/** What the page keeps, and where. */
export function SmallPrint(): JSX.Element {
  const game = usePart(PackPlayer);
  const warning = !game.storage.isKept.value
    ? l10n.t('Progress is not kept: this browser lets the page store nothing here.')
    : game.mayForget.value &&
      l10n.t('This game is shown inside another site, so your browser may forget your stars. Keep them as a code.');
  return (
    <div class="small-print">
      {warning && <p class="not-kept">{warning}</p>}
      <p>{l10n.t('This page records your moves and time, on this device only. Nothing is sent anywhere.')}</p>
      <Button look="link" label={l10n.t('Carry your stars')} onClick={() => (game.dialog.value = 'progress')} />
    </div>
  );
}
