import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { nameFault } from '../../packs/arranging';
import { fileName, folderOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { askText } from '../workbench/questions';
import { warnUnchanged } from '../workbench/messages';
import { isLevelName } from '../../packs/reading';
import type { PackFileStore } from './pack-files';

async function namesBeside(uri: vscode.Uri): Promise<string[]> {
  const entries = await vscode.workspace.fs.readDirectory(folderOf(uri));
  return entries.map(([name]) => name).filter((name) => name !== fileName(uri));
}

/** As the Explorer would, so that tabs and the pack's order follow. It never overwrites, and says why it could not. */
export async function renameTo(uri: vscode.Uri, name: string): Promise<vscode.Uri | undefined> {
  const wanted = vscode.Uri.joinPath(folderOf(uri), name);
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(uri, wanted);
  const fault = nameFault(name, await namesBeside(uri));
  if (!fault && (await vscode.workspace.applyEdit(edit))) return wanted;
  void warnUnchanged(fileName(uri), fault ?? l10n.t('It could not be renamed.'));
  return undefined;
}

async function retitle(store: PackFileStore, folder: vscode.Uri, old: string): Promise<void> {
  const typed = await askText({
    title: l10n.t('Rename'),
    prompt: l10n.t('The title that players see. The folder keeps its name.'),
    value: old,
    validateInput: (text) => (text.trim() ? undefined : l10n.t('Type a title.')),
  });
  if (typed && typed.trim() !== old) await store.edit(folder, { title: typed.trim() });
}

/** Changes what a row of the Levels view shows: the title of a folder that has one, and else the name on disk. */
export async function rename(store: PackFileStore, uri: vscode.Uri, isRoot: boolean): Promise<void> {
  const isLevel = isLevelName(uri.path);
  const title = isLevel ? undefined : (await store.files.get(uri))?.pack.title;
  if (title || isRoot) return retitle(store, uri, title ?? '');
  const [old, taken] = [fileName(uri), await namesBeside(uri)];
  const nameOf = (text: string): string => text.trim() + (isLevel && !isLevelName(text.trim()) ? old.slice(-4) : '');
  const typed = await askText({
    title: l10n.t('Rename'),
    prompt: isLevel ? l10n.t('The name of the file. The level keeps its title.') : l10n.t('The name of the folder.'),
    value: isLevel ? old.slice(0, -4) : old,
    validateInput: (text) => {
      const fault = nameFault(text.trim() && nameOf(text), taken);
      return fault && plainText(fault);
    },
  });
  if (typed && nameOf(typed) !== old) await renameTo(uri, nameOf(typed));
}
