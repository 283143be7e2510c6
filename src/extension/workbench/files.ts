import * as vscode from 'vscode';

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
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

/** `name` in the parent, or `name-2` and so on if that is taken. */
export async function freeFolder(parent: vscode.Uri, name: string): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const folder = vscode.Uri.joinPath(parent, number === 1 ? name : `${name}-${number}`);
    if (!(await statOf(folder))) return folder;
  }
}

let lastCreation: Promise<unknown> = Promise.resolve();

/** Writes `name.gfl`, or `name-2.gfl` and so on if that is taken, and returns where. */
export function createLevelFile(wanted: vscode.Uri, text: string): Promise<vscode.Uri> {
  const create = async (): Promise<vscode.Uri> => {
    const stem = fileName(wanted).replace(/\.gfl$/i, '');
    for (let number = 1; ; number++) {
      const uri = vscode.Uri.joinPath(folderOf(wanted), number === 1 ? `${stem}.gfl` : `${stem}-${number}.gfl`);
      const isOpen = vscode.workspace.textDocuments.some((document) => document.isDirty && sameUri(document.uri, uri));
      if (isOpen || (await statOf(uri))) continue;
      await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
      return uri;
    }
  };
  // One at a time, so that two calls cannot find the same name free.
  const creation = lastCreation.then(create, create);
  lastCreation = creation;
  return creation;
}
