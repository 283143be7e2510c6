import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import { readProgressFile } from '../../game/progress';
import { ProgressStore, type ProgressStorage, type StoreReports } from '../../game/progress-store';
import { defaultFolder } from '../commands/new-level';
import { reportFailure } from '../../editing/failures';
import { fileName, readText, statOf, writeText } from '../workbench/files';
import { inform, showError, warn } from '../workbench/messages';

/** A lifetime of dailies and hints is a small part of this. */
const MAX_FILE_MIB = 16;
const filters = (): Record<string, string[]> => ({ [l10n.t('Grainfall progress')]: ['json'] });

function jsonOf(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

async function tellKeptAside(fault: string, stored: unknown): Promise<void> {
  const message = sentences(
    l10n.t('Saved Grainfall progress is kept aside as it is, and new progress is saved apart from it.'),
    fault,
  );
  if (!(await warn(message, l10n.t('Show It')))) return;
  await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: 'json', content: jsonOf(stored) }),
  );
}

export function storeReports(log: vscode.LogOutputChannel): StoreReports {
  return {
    keptAside: (fault, stored) => void tellKeptAside(fault, stored),
    saveFailed: (error) => void showError(reportFailure(log, 'Saving progress', error)),
  };
}

export function openStore(globalState: ProgressStorage, log: vscode.LogOutputChannel): ProgressStore {
  return new ProgressStore(globalState, storeReports(log));
}

export async function confirmReset(): Promise<boolean> {
  const detail = l10n.t(
    'Stars, sand-clocks, dailies, the best floor and achievements go, on every machine that syncs.',
  );
  const question = l10n.t('Clear all Grainfall progress?');
  return (
    (await vscode.window.showWarningMessage(question, { modal: true, detail }, l10n.t('Clear Progress'))) !== undefined
  );
}

/** Returns the file. */
export async function exportProgress(store: ProgressStore, given?: unknown): Promise<vscode.Uri | undefined> {
  const folder = defaultFolder();
  const defaultUri = folder && vscode.Uri.joinPath(folder, 'grainfall-progress.json');
  const uri =
    given instanceof vscode.Uri
      ? given
      : await vscode.window.showSaveDialog({ title: l10n.t('Export Progress'), defaultUri, filters: filters() });
  if (!uri) return undefined;
  store.refresh();
  await writeText(uri, jsonOf(store.current));
  void inform(l10n.t('Exported your progress to {0}.', fileName(uri)));
  return uri;
}

/** Returns whether the file was merged in. */
export async function importProgress(store: ProgressStore, given?: unknown): Promise<boolean> {
  const uri =
    given instanceof vscode.Uri
      ? given
      : (await vscode.window.showOpenDialog({ title: l10n.t('Import Progress'), filters: filters() }))?.[0];
  if (!uri) return false;
  const isTooLarge = ((await statOf(uri))?.size ?? 0) > MAX_FILE_MIB * 2 ** 20;
  const reading = isTooLarge
    ? { fault: l10n.t('The file is over {0} MiB.', MAX_FILE_MIB) }
    : readProgressFile(await readText(uri));
  if ('fault' in reading) {
    void showError(sentences(l10n.t('Nothing was imported from {0}.', fileName(uri)), reading.fault));
    return false;
  }
  store.add(reading.progress);
  void inform(l10n.t('Merged {0} into your progress.', fileName(uri)));
  return true;
}
