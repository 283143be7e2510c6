import * as vscode from 'vscode';
import { readProgressFile } from '../../game/progress';
import { ProgressStore, type ProgressStorage } from '../../game/progress-store';
import { defaultFolder } from '../commands/new-level';
import { reportFailure } from '../../editing/failures';
import { fileName, readText, statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';

/** A lifetime of dailies and hints is a small part of this. */
const MAX_FILE_MIB = 16;
const FILTERS = { 'Grainfall progress': ['json'] };

function jsonOf(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

async function tellKeptAside(fault: string, stored: unknown): Promise<void> {
  const message = `Saved Grainfall progress ${fault}. It is kept aside as it is, and new progress is saved apart from it.`;
  if (!(await vscode.window.showWarningMessage(message, 'Show It'))) return;
  await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: 'json', content: jsonOf(stored) }),
  );
}

export function openStore(globalState: ProgressStorage, log: vscode.LogOutputChannel): ProgressStore {
  return new ProgressStore(globalState, {
    keptAside: (fault, stored) => void tellKeptAside(fault, stored),
    saveFailed: (error) => void vscode.window.showErrorMessage(plainText(reportFailure(log, 'Saving progress', error))),
  });
}

export async function confirmReset(): Promise<boolean> {
  const detail = 'Stars, sand-clocks, dailies, the best floor and achievements go, on every machine that syncs.';
  const question = 'Clear all Grainfall progress?';
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Clear Progress')) !== undefined;
}

/** Returns the file. */
export async function exportProgress(store: ProgressStore, given?: unknown): Promise<vscode.Uri | undefined> {
  const folder = defaultFolder();
  const defaultUri = folder && vscode.Uri.joinPath(folder, 'grainfall-progress.json');
  const uri =
    given instanceof vscode.Uri
      ? given
      : await vscode.window.showSaveDialog({ title: 'Export Progress', defaultUri, filters: FILTERS });
  if (!uri) return undefined;
  store.refresh();
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(jsonOf(store.current)));
  void vscode.window.showInformationMessage(plainText(`Exported your progress to ${fileName(uri)}.`));
  return uri;
}

/** Returns whether the file was merged in. */
export async function importProgress(store: ProgressStore, given?: unknown): Promise<boolean> {
  const uri =
    given instanceof vscode.Uri
      ? given
      : (await vscode.window.showOpenDialog({ title: 'Import Progress', filters: FILTERS }))?.[0];
  if (!uri) return false;
  const isTooLarge = ((await statOf(uri))?.size ?? 0) > MAX_FILE_MIB * 2 ** 20;
  const reading = isTooLarge ? { fault: `is over ${MAX_FILE_MIB} MiB` } : readProgressFile(await readText(uri));
  if ('fault' in reading) {
    void vscode.window.showErrorMessage(
      plainText(`Nothing was imported. The progress in ${fileName(uri)} ${reading.fault}.`),
    );
    return false;
  }
  store.add(reading.progress);
  void vscode.window.showInformationMessage(plainText(`Merged ${fileName(uri)} into your progress.`));
  return true;
}
