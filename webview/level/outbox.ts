import type { FromWebview } from '../../src/protocol/from-webview';
import { onMessage, post } from '../host';
import { isTextField } from '../ui/focus';
import { notify } from '../ui/notices';

// A key reaches VS Code at once, while a stroke takes a moment to be written. An undo that overtook a stroke would take
// back the wrong one, so it waits here until the strokes before it are written, and what follows it waits its turn.

type EditMessage = Extract<FromWebview, { type: 'edit' }>;

const waiting: (EditMessage | KeyboardEvent)[] = [];
let lastSent = 0;
let lastSettled = 0;

function sendWhatIsDue(): void {
  while (waiting.length) {
    const next = waiting[0];
    if (next instanceof KeyboardEvent) {
      if (lastSettled < lastSent) return;
      // The window is where VS Code listens.
      window.dispatchEvent(new KeyboardEvent('keydown', next));
    } else {
      lastSent = next.id;
      post(next);
    }
    waiting.shift();
  }
}

export function sendEdit(message: EditMessage): void {
  waiting.push(message);
  sendWhatIsDue();
}

function mustWait({ ctrlKey, metaKey, altKey, key, code, target }: KeyboardEvent): boolean {
  if (!(ctrlKey || metaKey) || altKey) return false;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'S' || letter === 'W') return waiting.length > 0;
  return (letter === 'Z' || letter === 'Y') && lastSettled < lastSent && !isTextField(target);
}

document.addEventListener('keydown', (event) => {
  if (!mustWait(event)) return;
  event.preventDefault();
  event.stopPropagation();
  waiting.push(event);
});

// From now on the keys would act on another editor, and this page may be destroyed with strokes unsent.
window.addEventListener('blur', () => {
  if (!waiting.length) return;
  for (const each of waiting.splice(0)) if (!(each instanceof KeyboardEvent)) sendEdit(each);
  notify('You left the grid while it was still writing strokes, so the last undo, redo or save was not done.', 'error');
});

onMessage('document', ({ settled }) => {
  lastSettled = settled;
  sendWhatIsDue();
});
