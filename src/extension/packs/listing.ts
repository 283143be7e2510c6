import { Minimatch } from 'minimatch';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { pathFrom } from './folders';

const CALLS_AT_ONCE = 16;

export function isLevelName(name: string): boolean {
  return /\.gfl$/i.test(name);
}

/** Finds levels as `gfl check` does, and leaves out what `files.exclude` hides. `findFiles` fails on a file system with no search. */
export class Listing {
  private readonly limit = pLimit(CALLS_AT_ONCE);
  private readonly excludes = new Map<vscode.WorkspaceFolder, Minimatch[]>();

  constructor(private readonly log: vscode.LogOutputChannel) {}

  /** The levels at or under a place. */
  async levelsAt(uri: vscode.Uri): Promise<vscode.Uri[]> {
    const root = vscode.workspace.getWorkspaceFolder(uri);
    const path = root && pathFrom(root.uri, uri);
    if (!root || path === undefined) return [];
    const names = path ? path.split('/') : [];
    if (names.some((_, depth) => this.isLeftOut(root, names.slice(0, depth + 1)))) return [];
    const stat = await this.ask(() => vscode.workspace.fs.stat(uri));
    return stat ? this.visit(root, names, path ? stat.type : vscode.FileType.Directory) : [];
  }

  private async visit(root: vscode.WorkspaceFolder, names: string[], type: vscode.FileType): Promise<vscode.Uri[]> {
    const uri = vscode.Uri.joinPath(root.uri, ...names);
    if (!(type & vscode.FileType.Directory)) return isLevelName(uri.path) ? [uri] : [];
    if (type & vscode.FileType.SymbolicLink) return [];
    const entries = (await this.ask(() => vscode.workspace.fs.readDirectory(uri))) ?? [];
    const visits = entries
      .filter(([name, kind]) => kind & vscode.FileType.Directory || isLevelName(name))
      .filter(([name]) => !this.isLeftOut(root, [...names, name]))
      .map(([name, kind]) => this.visit(root, [...names, name], kind));
    return (await Promise.all(visits)).flat();
  }

  /** One folder that cannot be read must not hide the rest. */
  private async ask<Answer>(question: () => Thenable<Answer>): Promise<Answer | undefined> {
    try {
      return await this.limit(question);
    } catch (error) {
      const isGone = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
      if (!isGone) this.log.warn('Could not look for levels.', error);
      return undefined;
    }
  }

  private isLeftOut(root: vscode.WorkspaceFolder, names: readonly string[]): boolean {
    const name = names[names.length - 1];
    if (name.startsWith('.') || name === 'node_modules') return true;
    let patterns = this.excludes.get(root);
    if (!patterns) {
      const setting = vscode.workspace.getConfiguration('files', root).get<object>('exclude') ?? {};
      patterns = Object.entries(setting)
        .filter(([, isOn]) => isOn === true)
        .map(([glob]) => new Minimatch(glob.replace(/\/$/, ''), { nonegate: true, nocomment: true }));
      this.excludes.set(root, patterns);
    }
    return patterns.some((pattern) => pattern.match(names.join('/')));
  }
}
