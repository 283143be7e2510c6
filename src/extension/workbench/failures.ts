import type * as vscode from 'vscode';

/** Writes one of the extension's own failures to its output channel, and returns words for the user. */
export function reportFailure(log: vscode.LogOutputChannel, what: string, error: unknown): string {
  log.error(`${what} failed.`, error);
  return `${what} failed: ${error instanceof Error ? error.message : String(error)}`;
}
