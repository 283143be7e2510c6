import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../ui/Dialog';
import { isTextField } from '../ui/focus';
import { onMessage, post } from './host';

const DOUBLE_PRESS_MILLISECONDS = 500;

const isOpen = signal(false);
const reply = signal('');
let lastShift = -Infinity;

window.addEventListener(
  'keydown',
  ({ key, repeat, timeStamp, target, ctrlKey, metaKey, altKey }) => {
    const isBareShift = key === 'Shift' && !repeat && !ctrlKey && !metaKey && !altKey && !isTextField(target);
    if (isBareShift && timeStamp - lastShift < DOUBLE_PRESS_MILLISECONDS) {
      reply.value = '';
      isOpen.value = true;
    }
    lastShift = isBareShift ? timeStamp : -Infinity;
  },
  { capture: true },
);

onMessage('consoleReply', ({ text }) => (reply.value = text));
// What these do is seen on the board, which the console would hide.
onMessage('demo', () => (isOpen.value = false));
onMessage('result', () => (isOpen.value = false));

export function Console(): JSX.Element | null {
  if (!isOpen.value) return null;
  return (
    <Dialog title="Console" onClose={() => (isOpen.value = false)}>
      <input
        type="text"
        aria-label="Word"
        autofocus
        maxLength={100}
        spellcheck={false}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter') return;
          post({ type: 'console', word: currentTarget.value });
          currentTarget.value = '';
        }}
      />
      <p class="console-reply" role="status">
        {reply.value || 'DEMO, STARS, UNLOCK, ACHV, SAND, SKIP or RESET'}
      </p>
    </Dialog>
  );
}
