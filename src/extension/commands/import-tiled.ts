import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import { fileName, folderOf, statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { warn } from '../workbench/messages';
import type { Services } from '../services';
import { openGrid } from '../documents/tabs';
import { converting, existsAlready, locate, optionsIn, tiledText } from './converting';
import { createLevel } from './new-level';

/** True replaces a level of the same name and false keeps both, neither with a question. */
const OPTIONS = v.object({ force: v.optional(v.boolean()) });

async function askForMap(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: l10n.t('Import Tiled Map'),
    openLabel: l10n.t('Import'),
    filters: { [l10n.t('Tiled map')]: ['tmx', 'tmj', 'json'], [l10n.t('All files')]: ['*'] },
  });
  return picked?.at(0);
}

async function askToReplace(level: vscode.Uri): Promise<boolean | undefined> {
  const detail = l10n.t(
    'Replace it with the level in the map, or write a new file beside it? A replacement can be undone.',
  );
  const message = plainText(existsAlready(level));
  const choices = [
    { title: l10n.t('Keep Both'), replaces: false },
    { title: l10n.t('Replace'), replaces: true },
  ];
  return (await vscode.window.showWarningMessage(message, { modal: true, detail }, ...choices))?.replaces;
}

/** As one step of undo, which is left unsaved like any other edit. */
async function replaceLevel({ edits }: Services, uri: vscode.Uri, text: string): Promise<vscode.Uri> {
  await openGrid(uri);
  await edits.enqueue(uri, async () => {
    const document = await vscode.workspace.openTextDocument(uri);
    if (document.getText() === text) return;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), text);
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error(l10n.t('{0} could not be changed.', fileName(uri)));
  });
  return uri;
}

/** Returns the level, which has the map's name and lies beside it if it can. */
export async function importTiledMap(
  services: Services,
  target: unknown,
  given: unknown,
): Promise<vscode.Uri | undefined> {
  const { force } = v.parse(OPTIONS, optionsIn(given));
  const named = typeof target === 'string' ? vscode.Uri.parse(target, true) : target;
  const map = named instanceof vscode.Uri ? named : await askForMap();
  if (!map) return undefined;
  const imported = await converting(services, 'import', map, async (converter) =>
    converter.importTiledMap(await tiledText(map), (path) => tiledText(locate(path, map))),
  );
  if (!imported) return undefined;

  const name = `${fileName(map).replace(/\.\w+$/, '') || 'map'}.gfl`;
  const folder = vscode.workspace.fs.isWritableFileSystem(map.scheme) ? folderOf(map) : undefined;
  const namesake = folder && vscode.Uri.joinPath(folder, name);
  const replaces = namesake && (await statOf(namesake)) ? (force ?? (await askToReplace(namesake))) : false;
  if (replaces === undefined) return undefined;
  if (imported.notes.length > 0) void warn(sentences(...imported.notes));
  return replaces && namesake
    ? replaceLevel(services, namesake, imported.text)
    : createLevel(name, imported.text, folder);
}
