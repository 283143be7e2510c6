import * as vscode from 'vscode';

/** The way from a folder to something in it, '' for the folder itself, and undefined for anything else. */
export function pathFrom(folder: vscode.Uri, uri: vscode.Uri): string | undefined {
  if (folder.scheme !== uri.scheme || folder.authority !== uri.authority) return undefined;
  // A Windows drive letter comes in either case.
  const tidy = ({ path }: vscode.Uri): string =>
    path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()).replace(/\/?$/, '/');
  const [outer, inner] = [tidy(folder), tidy(uri)];
  return inner.startsWith(outer) ? inner.slice(outer.length, -1) : undefined;
}

export function isIn(folder: vscode.Uri, uri: vscode.Uri): boolean {
  return pathFrom(folder, uri) !== undefined;
}

/** From its workspace folder. What is outside the workspace has none. */
export function pathInWorkspace(uri: vscode.Uri): string {
  const root = vscode.workspace.getWorkspaceFolder(uri);
  return (root && pathFrom(root.uri, uri)) ?? '';
}
