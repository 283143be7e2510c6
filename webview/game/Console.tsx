import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePart } from '../host/context';
import { isTextField } from '../host/focus';
import { Dialog } from '../ui/Dialog';
import { Game } from './game';

const DOUBLE_PRESS_MILLISECONDS = 500;

/** Returns a function that stops it. */
function openOnDoubleShift(game: Game): () => void {
  let lastShift = -Infinity;
  const listener = ({ key, repeat, timeStamp, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    const isBareShift = key === 'Shift' && !repeat && !ctrlKey && !metaKey && !altKey && !isTextField(target);
    if (isBareShift && timeStamp - lastShift < DOUBLE_PRESS_MILLISECONDS) {
      game.consoleReply.value = '';
      game.consoleOpen.value = true;
    }
    lastShift = isBareShift ? timeStamp : -Infinity;
  };
  window.addEventListener('keydown', listener, { capture: true });
  return () => window.removeEventListener('keydown', listener, { capture: true });
}

export function Console(): JSX.Element | null {
  const game = usePart(Game);
  useLayoutEffect(() => openOnDoubleShift(game), [game]);
  if (!game.consoleOpen.value) return null;
  return (
    <Dialog title={l10n.t('Console')} onClose={() => (game.consoleOpen.value = false)}>
      <input
        type="text"
        aria-label={l10n.t({ message: 'Word', comment: ['What is typed into the console'] })}
        autofocus
        maxLength={100}
        spellcheck={false}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== 'Enter' || isComposing) return;
          game.post({ type: 'console', word: currentTarget.value });
          currentTarget.value = '';
        }}
      />
      <p class="console-reply" role="status">
        {game.consoleReply.value ||
          (game.packView.value
            ? l10n.t('DEMO, STARS, UNLOCK, SKIP or RESET')
            : l10n.t('DEMO, STARS, UNLOCK, ACHV, SAND, SKIP or RESET'))}
      </p>
    </Dialog>
  );
}
