import * as l10n from '@vscode/l10n';
import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal';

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
