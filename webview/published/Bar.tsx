import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { PublishedGame } from './published';

/** The top of every screen. */
export function Bar({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const game = usePart(PublishedGame);
  const muted = game.progress.muted.value;
  return (
    <header class="bar">
      {children}
      <div class="bar-tools">
        <Button
          icon="question"
          label={l10n.t('How to play')}
          shortcut="?"
          onClick={() => (game.helpOpen.value = true)}
        />
        <Button icon="book" label={l10n.t('Codex')} onClick={() => (game.codexOpen.value = true)} />
        <Button
          icon={muted ? 'mute' : 'unmute'}
          label={l10n.t('Mute')}
          shortcut="M"
          pressed={muted}
          onClick={() => game.progress.toggleSound()}
        />
        <Button
          look="secondary"
          label={l10n.t({ message: 'Playtest', comment: ['The button that gives a player the record of their play'] })}
          onClick={() => (game.playtestOpen.value = true)}
        />
      </div>
    </header>
  );
}

export function StarTally(): JSX.Element {
  const { puzzles, progress } = usePart(PublishedGame);
  return (
    <span class="tally stars">
      <Icon name="star-full" label={l10n.t('Stars:')} />
      {l10n.t({
        message: '{0} of {1}',
        comment: ['A score out of the most there can be'],
        args: [puzzles.reduce((sum, { path }) => sum + progress.starsOf(path), 0), puzzles.length * 3],
      })}
    </span>
  );
}

/** What the page keeps, and where. */
export function SmallPrint(): JSX.Element {
  const { store } = usePart(PublishedGame);
  return (
    <div class="small-print">
      {!store.isKept.value && (
        <p class="not-kept">{l10n.t('Progress is not kept: this browser lets the page store nothing here.')}</p>
      )}
      <p>{l10n.t('This page records your moves and time, on this device only. Nothing is sent anywhere.')}</p>
    </div>
  );
}
