import * as l10n from '@vscode/l10n';
import { SingleBar } from 'cli-progress';
import type { Work } from '../core/work';
import { printable } from '../format/text';
import type { Terminal } from './terminal';

const FIRST_SHOWN_MS = 500;
const REDRAWN_MS = 200;
const CLEAR_LINE = '\r\x1b[K';
/** A line that wrapped could not be wiped, so the terminal is told to cut it at its edge. */
const unwrapped = (text: string): string => `\x1b[?7l${text}\x1b[?7h`;

/**
 * A line on standard error, if that is a terminal, for work that has taken a moment. It needs no timer, so it also
 * serves work that never returns to the event loop.
 */
export class ProgressLine {
  private due = Date.now() + FIRST_SHOWN_MS;
  private isShown = false;

  constructor(private readonly terminal: Terminal) {}

  /** Call it as often as you like: the words are asked for only when they are drawn. */
  show(words: () => string): void {
    const { stderr } = this.terminal.streams;
    if (!stderr.isTTY || Date.now() < this.due) return;
    stderr.write(CLEAR_LINE + unwrapped(printable(words())));
    this.due = Date.now() + REDRAWN_MS;
    this.isShown = true;
  }

  wipe(): void {
    if (this.isShown) this.terminal.streams.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}

/** Runs work to its end, with its latest progress on a `ProgressLine`. */
export function finishWithProgress<Result, Progress>(
  terminal: Terminal,
  work: Work<Result, Progress>,
  words: (progress: Progress) => string,
): Result {
  const line = new ProgressLine(terminal);
  try {
    for (let latest: Progress | undefined; ;) {
      const step = work.next();
      if (step.done) return step.value;
      const progress = (latest = step.value ?? latest);
      if (progress !== undefined) line.show(() => words(progress));
    }
  } finally {
    line.wipe();
  }
}

/** It draws on standard error, and only if that is a terminal. */
export function checkingBar(terminal: Terminal): SingleBar {
  return new SingleBar({
    stream: terminal.streams.stderr,
    format: l10n.t('Checking {0} {1} of {2}', '[{bar}]', '{value}', '{total}'),
    barsize: 30,
    clearOnComplete: true,
    // Leaves the terminal's own setting alone.
    linewrap: true,
  });
}
