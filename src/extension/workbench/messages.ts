// Notifications. Each shows its words as plain text, and gives the button that was chosen.
import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { plainText } from './plain-text';

type Notify = (message: string, ...buttons: string[]) => Thenable<string | undefined>;

export const inform: Notify = (text, ...buttons) => vscode.window.showInformationMessage(plainText(text), ...buttons);
export const warn: Notify = (text, ...buttons) => vscode.window.showWarningMessage(plainText(text), ...buttons);
export const showError: Notify = (text, ...buttons) => vscode.window.showErrorMessage(plainText(text), ...buttons);

export function warnUnchanged(name: string, reason: string, ...buttons: string[]): ReturnType<Notify> {
  return warn(l10n.t('{0} was left as it is. {1}', name, reason), ...buttons);
}

export type ProgressBar = vscode.Progress<{ message?: string; increment?: number }>;

/** Runs a task under a progress notification, whose Cancel aborts `stop`. */
export function withProgress<Result>(
  title: string,
  task: (progress: ProgressBar, stop: AbortController) => Promise<Result>,
): Thenable<Result> {
  const options = { location: vscode.ProgressLocation.Notification, title: plainText(title), cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const stop = new AbortController();
    token.onCancellationRequested(() => stop.abort());
    return task(progress, stop);
  });
}
