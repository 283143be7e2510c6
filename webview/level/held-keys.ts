import { isTextField } from '../host/focus';
import type { Outbox } from './outbox';

function mustWait({ ctrlKey, metaKey, altKey, key, code, target }: KeyboardEvent, outbox: Outbox): boolean {
  if (!(ctrlKey || metaKey) || altKey) return false;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'S' || letter === 'W') return outbox.isHolding;
  return (letter === 'Z' || letter === 'Y') && outbox.isWriting && !isTextField(target);
}

/** Keeps undo, redo, save and close from overtaking the strokes before them. */
export function holdKeysBehindStrokes(outbox: Outbox): void {
  document.addEventListener('keydown', (event) => {
    if (!mustWait(event, outbox)) return;
    event.preventDefault();
    event.stopPropagation();
    // The window is where VS Code listens.
    outbox.hold(() => window.dispatchEvent(new KeyboardEvent('keydown', event)));
  });
  window.addEventListener('blur', () => outbox.dropHeldKeys());
}
