import * as vscode from 'vscode';
import { compareNames } from '../../format/pack-order';
import { pathFrom } from './folders';

export interface Folder {
  readonly uri: vscode.Uri;
  /** "levels/campaign", where the first holds nothing but the second. */
  readonly label: string;
  readonly folders: readonly Folder[];
  /** The keys of its own levels. */
  readonly levels: readonly string[];
}

interface Place {
  readonly key: string;
  readonly names: readonly string[];
}

function folderAt(uri: vscode.Uri, label: string, places: readonly Place[], depth: number): Folder {
  const own: Place[] = [];
  const inner = new Map<string, Place[]>();
  for (const place of places.toSorted((first, second) => compareNames(first.names[depth], second.names[depth]))) {
    const name = place.names[depth];
    if (depth === place.names.length - 1) own.push(place);
    else if (!inner.get(name)?.push(place)) inner.set(name, [place]);
  }
  const folders = [...inner].map(([name, held]) => folderAt(vscode.Uri.joinPath(uri, name), name, held, depth + 1));
  if (depth > 0 && own.length === 0 && folders.length === 1)
    return { ...folders[0], label: `${label}/${folders[0].label}` };
  return { uri, label, folders, levels: own.map(({ key }) => key) };
}

/** The workspace's folders that have levels, each with the folders in it that do. */
export function treeOf(files: ReadonlyMap<string, vscode.Uri>): Folder[] {
  const roots = vscode.workspace.workspaceFolders ?? [];
  const places = roots.map((): Place[] => []);
  for (const [key, uri] of files) {
    // One workspace folder may be inside another.
    const root = vscode.workspace.getWorkspaceFolder(uri);
    const path = root && pathFrom(root.uri, uri);
    if (path) places[root.index].push({ key, names: path.split('/') });
  }
  return roots.flatMap(({ uri, name, index }) => (places[index].length ? [folderAt(uri, name, places[index], 0)] : []));
}

/** A folder and all that are under it. */
export function foldersOf(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersOf)];
}

export function levelsOf(folder: Folder): string[] {
  return foldersOf(folder).flatMap(({ levels }) => levels);
}
