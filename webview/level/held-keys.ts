import { holdsTyping } from '../host/focus';
import { keyName, SAVE_OR_CLOSE_KEYS, UNDO_KEYS } from '../ui/keys';
import type { Outbox } from './outbox';

function mustWait(event: KeyboardEvent, outbox: Outbox): boolean {
  const name = keyName(event);
  if (SAVE_OR_CLOSE_KEYS.test(name)) return name.endsWith('W') ? outbox.isWriting : outbox.isHolding;
  return UNDO_KEYS.test(name) && outbox.isWriting && !holdsTyping(event.target);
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
