import * as l10n from '@vscode/l10n';

export interface FailureLog {
  error(message: string, ...details: unknown[]): void;
}

/** By what failed, as the log names it. */
const FAILURES = {
  'The search': (cause: string) => l10n.t('The search failed: {0}', cause),
  'The edit': (cause: string) => l10n.t('The edit failed: {0}', cause),
  'The command': (cause: string) => l10n.t('The command failed: {0}', cause),
  'The game': (cause: string) => l10n.t('The game failed: {0}', cause),
  'The overview': (cause: string) => l10n.t('The overview failed: {0}', cause),
  'Saving progress': (cause: string) => l10n.t('Saving progress failed: {0}', cause),
  'Showing a change': (cause: string) => l10n.t('Showing a change failed: {0}', cause),
  'A request from the grid': (cause: string) => l10n.t('A request from the grid failed: {0}', cause),
};

/** Writes one of the extension's own failures to its log, and returns words for the user. */
export function reportFailure(log: FailureLog, what: keyof typeof FAILURES, error: unknown): string {
  log.error(`${what} failed.`, error);
  return FAILURES[what](error instanceof Error ? error.message : String(error));
}
