import * as v from 'valibot';
import * as vscode from 'vscode';
import { fileName, folderOf, statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';
import { openGrid } from '../documents/tabs';
import { converting, existsAlready, locate, optionsIn, tiledText } from './converting';
import { createLevel } from './new-level';

/** True replaces a level of the same name and false keeps both, neither with a question. */
const OPTIONS = v.object({ force: v.optional(v.boolean()) });

async function askForMap(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: 'Import Tiled Map',
    openLabel: 'Import',
    filters: { 'Tiled map': ['tmx', 'tmj', 'json'], 'All files': ['*'] },
  });
  return picked?.at(0);
}

async function askToReplace(level: vscode.Uri): Promise<boolean | undefined> {
  const detail = 'Replace it with the level in the map, or write a new file beside it? A replacement can be undone.';
  const message = plainText(existsAlready(level));
  const chosen = await vscode.window.showWarningMessage(message, { modal: true, detail }, 'Keep Both', 'Replace');
  return chosen && chosen === 'Replace';
}

/** As one step of undo, which is left unsaved like any other edit. */
async function replaceLevel({ edits }: Services, uri: vscode.Uri, text: string): Promise<vscode.Uri> {
  await openGrid(uri);
  await edits.enqueue(uri, async () => {
    const document = await vscode.workspace.openTextDocument(uri);
    if (document.getText() === text) return;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), text);
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${fileName(uri)} could not be changed.`);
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
  if (imported.notes.length > 0) void vscode.window.showWarningMessage(plainText(imported.notes.join(' ')));
  return replaces && namesake
    ? replaceLevel(services, namesake, imported.text)
    : createLevel(name, imported.text, folder);
}
