import * as l10n from '@vscode/l10n';
import type { EditMessage } from '../../src/protocol/from-webview';
import type { GridPage } from './grid-page';

/**
 * A key reaches VS Code at once, while a stroke takes a moment to be written. An undo that overtook a stroke would take
 * back the wrong one, so it waits here until the strokes before it are written, and what follows it waits its turn.
 */
export class Outbox {
  private readonly waiting: (EditMessage | (() => void))[] = [];
  private lastSent = 0;
  private lastSettled = 0;

  constructor(private readonly page: GridPage) {
    page.onMessage('document', ({ settled }) => {
      this.lastSettled = settled;
      this.sendWhatIsDue();
    });
  }

  get isWriting(): boolean {
    return this.lastSettled < this.lastSent;
  }

  get isHolding(): boolean {
    return this.waiting.length > 0;
  }

  send(message: EditMessage): void {
    this.waiting.push(message);
    this.sendWhatIsDue();
  }

  /** Presses a key once the strokes so far are written. */
  hold(press: () => void): void {
    this.waiting.push(press);
  }

  /** From now on the keys would act on another editor, and this page may be destroyed with strokes unsent. */
  dropHeldKeys(): void {
    if (!this.isHolding) return;
    for (const each of this.waiting.splice(0)) if (typeof each !== 'function') this.send(each);
    this.page.notify(
      l10n.t('You left the grid while it was still writing strokes, so the last undo, redo or save was not done.'),
      'error',
    );
  }

  private sendWhatIsDue(): void {
    while (this.isHolding) {
      const next = this.waiting[0];
      if (typeof next === 'function') {
        if (this.isWriting) return;
        next();
      } else {
        this.lastSent = next.id;
        this.page.post(next);
      }
      this.waiting.shift();
    }
  }
}
