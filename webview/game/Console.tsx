import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { listed } from '../../src/core/words';
import { usePart } from '../host/context';
import { isTextField } from '../host/focus';
import { Dialog } from '../ui/Dialog';
import { EditorGame } from './editor-game';

const DOUBLE_PRESS_MILLISECONDS = 500;

/** Returns a function that stops it. */
function openOnDoubleShift(game: EditorGame): () => void {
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
  const game = usePart(EditorGame);
  useLayoutEffect(() => openOnDoubleShift(game), [game]);
  if (!game.consoleOpen.value || !game.isLoaded.value) return null;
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
          void game.runConsole(currentTarget.value);
          currentTarget.value = '';
        }}
      />
      <p class="console-reply" role="status">
        {game.consoleReply.value || listed(['DEMO', ...Object.keys(game.session.grants), 'SKIP', 'RESET'], 'or')}
      </p>
    </Dialog>
  );
}
