import type { EditMessage } from '../protocol/from-webview';

/** Shorter than the time for which a save waits, so that auto-save never leaves a tab clean while keys are held. */
const PAUSE_MILLISECONDS = 800;

/** Keys typed in one field, gathered into one step of undo. They wait here because a page can go without warning. */
export class Typing {
  /** Resolves at a pause, or at `end`. */
  readonly ended: Promise<void>;
  private resolve?: () => void;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(public latest: EditMessage) {
    this.ended = new Promise((resolve) => (this.resolve = resolve));
    this.takes(latest);
  }

  /** Whether the message goes on with this typing, and so has replaced what was held. */
  takes(message: EditMessage): boolean {
    const goesOn = message.typing === true || message.series !== undefined;
    if (!this.resolve || !goesOn || fieldOf(message) !== fieldOf(this.latest)) return false;
    this.latest = message;
    clearTimeout(this.timer);
    if (message.typing) this.timer = setTimeout(() => this.end(), PAUSE_MILLISECONDS);
    else this.end();
    return true;
  }

  end(): void {
    clearTimeout(this.timer);
    this.resolve?.();
    this.resolve = undefined;
  }
}

function fieldOf({ edits, series }: EditMessage): string {
  return [series, ...edits.map((edit) => (edit.kind === 'header' ? edit.key : edit.kind))].join();
}
