import * as vscode from 'vscode';
import type { PackFile } from '../../format/pack-file';
import { foldersAbove, namesInOrder } from '../../format/pack-order';
import { pathFrom } from './folders';
import type { PackFileStore } from './pack-files';

export interface Folder {
  readonly uri: vscode.Uri;
  /** A folder that holds only one folder shares its row, as in "levels/campaign". */
  readonly label: string;
  /** What its pack file calls it. */
  readonly title?: string;
  /** The addresses of its own levels and folders, in the order of play. */
  readonly rows: readonly string[];
  readonly folders: readonly Folder[];
}

interface Place {
  readonly key: string;
  readonly names: readonly string[];
}

/** Keyed by the address of the folder. */
type PackFilesFound = ReadonlyMap<string, PackFile | undefined>;

function folderAt(
  uri: vscode.Uri,
  label: string,
  places: readonly Place[],
  depth: number,
  packs: PackFilesFound,
): Folder {
  const pack = packs.get(uri.toString());
  const held = new Map<string, Place[]>();
  for (const place of places) if (!held.get(place.names[depth])?.push(place)) held.set(place.names[depth], [place]);
  const paths = [...held].map(([, [{ names }]]) => names.slice(depth).join('/'));
  const entries = namesInOrder(pack ?? {}, paths).map((name) => {
    const inner = held.get(name) ?? [];
    if (inner[0].names.length === depth + 1) return inner[0].key;
    return folderAt(vscode.Uri.joinPath(uri, name), name, inner, depth + 1, packs);
  });
  const folders = entries.filter((entry) => typeof entry !== 'string');
  if (depth > 0 && !pack && entries.length === 1 && folders.length === 1)
    return { ...folders[0], label: `${label}/${folders[0].label}` };
  const rows = entries.map((entry) => (typeof entry === 'string' ? entry : entry.uri.toString()));
  return { uri, label, title: pack?.title, rows, folders };
}

/** The workspace's folders that have levels, each with the folders in it that do, ordered and titled by pack files. */
export async function packTreeOf(files: ReadonlyMap<string, vscode.Uri>, store: PackFileStore): Promise<Folder[]> {
  const read = foldersWith(files).map(async (uri) => [uri.toString(), (await store.files.get(uri))?.pack] as const);
  const packs = new Map(await Promise.all(read));
  const roots = vscode.workspace.workspaceFolders ?? [];
  const places = roots.map((): Place[] => []);
  for (const [key, uri] of files) {
    // One workspace folder may be inside another.
    const root = vscode.workspace.getWorkspaceFolder(uri);
    const path = root && pathFrom(root.uri, uri);
    if (path) places[root.index].push({ key, names: path.split('/') });
  }
  return roots.flatMap(({ uri, name, index }) =>
    places[index].length ? [folderAt(uri, name, places[index], 0, packs)] : [],
  );
}

/** Every folder that has levels in or under it. */
export function foldersWith(files: ReadonlyMap<string, vscode.Uri>): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? []).flatMap(({ uri: root }) =>
    foldersAbove([...files.values()].flatMap((uri) => pathFrom(root, uri) ?? [])).map((path) =>
      path ? vscode.Uri.joinPath(root, path) : root,
    ),
  );
}

/** A folder and all that are under it. */
export function foldersOf(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersOf)];
}

/** Every level in or under a folder, in the order of play. */
export function levelsOf(folder: Folder): string[] {
  const inner = new Map(folder.folders.map((each) => [each.uri.toString(), levelsOf(each)]));
  return folder.rows.flatMap((row) => inner.get(row) ?? row);
}
