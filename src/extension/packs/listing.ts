import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { isInItself, MAX_LINKED_FOLDERS } from '../../packs/reading';
import { pathFrom } from './folders';
import { diskAt } from './pack-disk';

const CALLS_AT_ONCE = 16;

type Entry = [name: string, type: vscode.FileType];

export function isLevelName(name: string): boolean {
  return /\.gfl$/i.test(name);
}

function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Finds levels as `gfl check` does, whatever `files.exclude` hides. `findFiles` fails on a file system with no search. */
export class Listing {
  private readonly limit = pLimit(CALLS_AT_ONCE);
  private readonly entries = new Map<string, Promise<Entry[]>>();
  private linkedFolders = 0;

  constructor(
    private readonly log: vscode.LogOutputChannel,
    private readonly files: Pick<vscode.FileSystem, 'readDirectory'> = vscode.workspace.fs,
  ) {}

  /** The levels at or under a place. */
  async levelsAt(uri: vscode.Uri): Promise<vscode.Uri[]> {
    const root = vscode.workspace.getWorkspaceFolder(uri);
    const path = root && pathFrom(root.uri, uri);
    if (!root || path === undefined) return [];
    const names = path ? path.split('/') : [];
    if (names.some(isPassedOver)) return [];
    const type = await this.typeOf(root, names);
    return type === undefined ? [] : this.visit(root, names, type);
  }

  /** The levels under a folder that was asked for by name, in the workspace or not. */
  levelsIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
    const root = vscode.workspace.getWorkspaceFolder(folder) ?? { uri: folder, name: '', index: -1 };
    const path = pathFrom(root.uri, folder);
    return this.visit(root, path ? path.split('/') : [], vscode.FileType.Directory);
  }

  /** Each name is sought in its folder's listing, since on Windows and macOS `stat` also finds an old spelling. */
  private async typeOf(root: vscode.WorkspaceFolder, names: readonly string[]): Promise<vscode.FileType | undefined> {
    if (names.length === 0) return vscode.FileType.Directory;
    const above = names.slice(0, -1);
    const outer = await this.typeOf(root, above);
    if (outer === undefined || !(outer & vscode.FileType.Directory)) return undefined;
    if (outer & vscode.FileType.SymbolicLink && !(await this.canFollow(root, above))) return undefined;
    const entries = await this.entriesOf(vscode.Uri.joinPath(root.uri, ...above));
    const type = entries.find(([name]) => name === names.at(-1))?.[1];
    return type && type | (outer & vscode.FileType.SymbolicLink);
  }

  /** A link that loops, or leads too far, is refused by name when its pack is checked or published. */
  private async canFollow(root: vscode.WorkspaceFolder, names: readonly string[]): Promise<boolean> {
    if (++this.linkedFolders > MAX_LINKED_FOLDERS) return false;
    return !(await isInItself(
      diskAt(root.uri, () => Promise.resolve(undefined)),
      names.join('/'),
    ));
  }

  /** What is reached through a link counts as one. */
  private async visit(root: vscode.WorkspaceFolder, names: string[], type: vscode.FileType): Promise<vscode.Uri[]> {
    const uri = vscode.Uri.joinPath(root.uri, ...names);
    if (!(type & vscode.FileType.Directory)) return isLevelName(uri.path) ? [uri] : [];
    const linked = type & vscode.FileType.SymbolicLink;
    if (linked && !(await this.canFollow(root, names))) return [];
    const entries = await this.entriesOf(uri);
    const visits = entries
      .filter(([name, kind]) => kind & vscode.FileType.Directory || isLevelName(name))
      .filter(([name]) => !isPassedOver(name))
      .map(([name, kind]) => this.visit(root, [...names, name], kind | linked));
    return (await Promise.all(visits)).flat();
  }

  private entriesOf(folder: vscode.Uri): Promise<Entry[]> {
    const entries = this.entries.get(folder.toString()) ?? this.read(folder);
    this.entries.set(folder.toString(), entries);
    return entries;
  }

  /** One folder that cannot be read must not hide the rest. */
  private async read(folder: vscode.Uri): Promise<Entry[]> {
    try {
      return await this.limit(() => this.files.readDirectory(folder));
    } catch (error) {
      const isGone = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
      if (!isGone) this.log.warn('Could not look for levels.', error);
      return [];
    }
  }
}
