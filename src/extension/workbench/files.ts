import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { isLevelName } from '../../packs/reading';

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

/** The file's name without `.gfl`. */
export function levelName(uri: vscode.Uri): string {
  return fileName(uri).replace(/\.gfl$/i, '');
}

/** The folder that holds a level, or a folder itself. */
export function nearestFolder(uri: vscode.Uri): vscode.Uri {
  return isLevelName(uri.path) ? folderOf(uri) : uri;
}

/** A command's target. A link or a row of the Levels view gives a string, and the Explorer a `Uri`. */
export function uriIn(target: unknown): vscode.Uri | undefined {
  if (typeof target === 'string') return vscode.Uri.parse(target, true);
  return target instanceof vscode.Uri ? target : undefined;
}

/** A folder as a message names it: by its path in the workspace, where it has one. */
export function folderName(folder: vscode.Uri): string {
  const root = vscode.workspace.workspaceFolders?.find(({ uri }) => sameUri(uri, folder));
  return root?.name ?? vscode.workspace.asRelativePath(folder);
}

export function sameUri(first: vscode.Uri | undefined, second: vscode.Uri): boolean {
  return first?.toString() === second.toString();
}

/** Whether it is a file as it stood in version control. */
export function isPastRevision(uri: vscode.Uri): boolean {
  return uri.scheme === 'git' || uri.scheme === 'gitlens';
}

/** Undefined where nothing has that name. */
export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  try {
    return await vscode.workspace.fs.stat(uri);
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

export async function readText(uri: vscode.Uri): Promise<string> {
  return new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
}

export async function writeText(uri: vscode.Uri, text: string): Promise<void> {
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
}

/** Undefined unless the file has unsaved changes. */
export function unsavedText(uri: vscode.Uri): string | undefined {
  return vscode.workspace.textDocuments.find((document) => document.isDirty && sameUri(document.uri, uri))?.getText();
}

/** `name` for 1, then `name-2` and so on. */
function numbered(parent: vscode.Uri, name: string, number: number, ending = ''): vscode.Uri {
  return vscode.Uri.joinPath(parent, (number === 1 ? name : `${name}-${number}`) + ending);
}

/** `name` in the parent, or `name-2` and so on if that is taken. */
export async function freeFolder(parent: vscode.Uri, name: string): Promise<vscode.Uri> {
  let number = 1;
  while (await statOf(numbered(parent, name, number))) number++;
  return numbered(parent, name, number);
}

/** One at a time, so that two calls cannot find the same name free. */
const creations = pLimit(1);

/** Writes `name.gfl`, or `name-2.gfl` and so on if that is taken, and returns where. */
export function createLevelFile(wanted: vscode.Uri, text: string): Promise<vscode.Uri> {
  return creations(async () => {
    for (let number = 1; ; number++) {
      const uri = numbered(folderOf(wanted), levelName(wanted), number, '.gfl');
      if (unsavedText(uri) !== undefined || (await statOf(uri))) continue;
      await writeText(uri, text);
      return uri;
    }
  });
}

export interface Written {
  readonly uri: vscode.Uri;
  /** False where a file already held this very level. */
  readonly isNew: boolean;
}

/** As `createLevelFile`, but makes no second copy. `textOf` is given the name's number: 1, then 2 for `name-2.gfl`. */
export async function writeOnce(wanted: vscode.Uri, textOf: (number: number) => string): Promise<Written> {
  for (let number = 1; ; number++) {
    const uri = numbered(folderOf(wanted), levelName(wanted), number, '.gfl');
    const [stat, text] = [await statOf(uri), textOf(number)];
    if (!stat) return { uri: await createLevelFile(wanted, text), isNew: true };
    // Git or an editor may have changed the line breaks since, but no copy is many times as long.
    if (!(stat.type & vscode.FileType.File) || stat.size > 4 * text.length) continue;
    if ((await readText(uri)).replaceAll('\r', '') === text.replaceAll('\r', '')) return { uri, isNew: false };
  }
}
