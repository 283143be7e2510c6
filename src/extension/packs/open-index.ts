import * as vscode from 'vscode';
import { reportFailure } from '../../editing/failures';
import type { Pool } from '../../jobs/pool';
import type { LevelSource } from '../../workspace/checker';
import { WorkspaceIndex } from '../../workspace/workspace-index';
import type { OpenLevels } from '../documents/open-levels';
import { budgetFor, SOLVER_SECTION } from '../workbench/settings';
import { pathFrom } from './folders';
import { diskAt, savedText } from './pack-disk';
import type { FileWatcher } from './watcher';

export type LevelIndex = WorkspaceIndex<vscode.Uri>;

/** A level in a tab is taken as it stands there, with the verdict of its own search. Any other is read from its file. */
async function sourceOf(levels: OpenLevels, uri: vscode.Uri): Promise<LevelSource> {
  const [budget, open] = [budgetFor(uri), levels.find(uri)];
  if (!open || !levels.inTabs.includes(open)) {
    const text = await savedText(uri, await vscode.workspace.fs.stat(uri));
    return typeof text === 'string' ? { text, budget } : { problem: text };
  }
  if (open.isConcealed) return { state: 'concealed' };
  if (open.isSolving) return { state: 'solving' };
  return open.stopped === undefined
    ? { text: open.parsed.text, budget, analysis: open.analysis }
    : { state: 'stopped' };
}

/** Makes the index of the workspace, and has it follow files, open levels and settings. */
export function openIndex(
  {
    pool,
    levels,
    log,
    watcher,
  }: { pool: Pool; levels: OpenLevels; log: vscode.LogOutputChannel; watcher: FileWatcher },
  subscriptions: vscode.Disposable[],
): LevelIndex {
  const index: LevelIndex = new WorkspaceIndex<vscode.Uri>({
    pool,
    diskAt,
    pathFrom,
    roots: () => vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [],
    join: (folder, path) => vscode.Uri.joinPath(folder, path),
    read: (key) => sourceOf(levels, index.all.get(key) ?? vscode.Uri.parse(key)),
    watch: () => watcher.start(),
    later: (milliseconds, run) => void setTimeout(run, milliseconds),
    failed: (error) => reportFailure(log, 'The search', error),
    listingFailed: (cause) => log.warn('Could not look for levels.', cause),
  });
  subscriptions.push(
    index,
    watcher.onDidChange(({ uri, kind }) => kind !== 'typed' && index.touch(uri, kind === 'created')),
    levels.onDidChange(({ document }) => index.reread(document.uri.toString())),
    vscode.workspace.onDidChangeWorkspaceFolders(() => index.rootsChanged()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (![SOLVER_SECTION, 'files.encoding'].some((section) => event.affectsConfiguration(section))) return;
      for (const key of index.all.keys()) index.reread(key);
    }),
  );
  return index;
}
