import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { movedAfter } from '../../packs/arranging';
import { folderNameFor, variantOf } from '../../packs/level-edits';
import { createLevel } from '../commands/new-level';
import { STARTER_LEVEL } from '../commands/starter-level';
import { openGrid } from '../documents/tabs';
import type { Services } from '../services';
import { createLevelFile, fileName, folderName, folderOf, freeFolder, nearestFolder, statOf } from '../workbench/files';
import { askText } from '../workbench/questions';
import { inform } from '../workbench/messages';
import { currentText } from './pack-disk';
import { packFileIn } from './pack-files';

/**
 * Makes a folder with a pack file and a first level, and returns it. A given folder that has no pack file becomes the
 * pack itself; one that has gets a chapter.
 */
export async function newPack(
  { packFiles }: Services,
  target: unknown,
  givenTitle: unknown,
): Promise<vscode.Uri | undefined> {
  // A string is ignored: the view's title bar passes the focused row, which the user did not choose as the place.
  const given = target instanceof vscode.Uri ? nearestFolder(target) : undefined;
  const parent = given ?? vscode.workspace.workspaceFolders?.at(0)?.uri;
  if (!parent) return void inform(l10n.t('Open a folder to make a pack in it.'));
  const isAdopted = given !== undefined && !(await statOf(packFileIn(given)));
  const typed =
    typeof givenTitle === 'string'
      ? givenTitle
      : await askText({
          title: l10n.t('New Pack'),
          prompt: isAdopted
            ? l10n.t('The title that players see. The folder {0} becomes the pack.', folderName(parent))
            : l10n.t('The title that players see. The pack gets a new folder in {0}.', folderName(parent)),
          validateInput: (text) => (text.trim() ? undefined : l10n.t('Type a title.')),
        });
  const title = typed?.trim();
  if (!title) return undefined;
  const folder = isAdopted ? parent : await freeFolder(parent, folderNameFor(title));
  await vscode.workspace.fs.createDirectory(folder);
  await packFiles.edit(folder, { title, author: '', intro: '', ending: '' });
  if ((await packFiles.pathsIn(folder)).length === 0) await createLevel('level.gfl', STARTER_LEVEL, folder);
  else await vscode.window.showTextDocument(packFileIn(folder));
  return folder;
}

/** Copies a level as it stands in the editor, puts the copy right after it, opens it and returns it. */
export async function duplicateAsVariant(
  { packFiles, edits }: Services,
  original: vscode.Uri,
): Promise<vscode.Uri | undefined> {
  await edits.drained(original);
  const text = await currentText(original);
  if (text === undefined) throw vscode.FileSystemError.FileNotFound(original);
  const folder = folderOf(original);
  const taken = (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name);
  const variant = variantOf(fileName(original), text, taken);
  const uri = await createLevelFile(vscode.Uri.joinPath(folder, variant.name), variant.text);
  await packFiles.rearrange(folder, (order) => movedAfter(order, [fileName(uri)], fileName(original)));
  await openGrid(uri);
  return uri;
}
