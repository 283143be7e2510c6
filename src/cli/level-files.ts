import { realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import * as l10n from '@vscode/l10n';
import { glob, isDynamicPattern } from 'tinyglobby';
import type { LeftOutReason } from '../format/left-out';
import { compareNames } from '../format/pack-order';
import { isLevelName, walk } from '../packs/reading';
import { STANDARD_INPUT } from './files';
import { errorLine, WRONG_CALL } from './output';
import { diskAt } from './read-pack';
import type { Terminal } from './terminal';
import { isTaken } from './write';

export interface FoundLevel {
  readonly file: string;
  /** Why it is not in the game of the folder in which it was found. */
  readonly leftOut?: LeftOutReason;
}

/** The levels at or under a path. */
type Search = (path: string) => Promise<FoundLevel[]>;

/** Undefined unless the path is a pattern. Whatever part of it exists is a plain name, such as `pack [old]`. */
async function filesMatching(path: string, search: Search): Promise<FoundLevel[] | undefined> {
  let cwd = path;
  while (cwd !== dirname(cwd) && !(await isTaken(cwd))) cwd = dirname(cwd);
  const pattern = path && relative(cwd, path).replaceAll(sep, '/');
  if (!pattern || !isDynamicPattern(pattern)) return undefined;
  const options = { cwd, onlyFiles: false, expandDirectories: false, followSymbolicLinks: false };
  const found: FoundLevel[][] = [];
  for (const match of (await glob(pattern, { ...options, ignore: '**/node_modules/**' })).sort(compareNames)) {
    const entry = join(cwd, match);
    if (isLevelName(entry) || (await stat(entry).catch(() => undefined))?.isDirectory())
      found.push(await search(entry));
  }
  return found.flat();
}

/** The files that the paths of a call name, each once. A folder or pattern with none is reported as a wrong call. */
export async function findLevels(
  terminal: Terminal,
  paths: readonly string[],
  search: Search,
  report = (path: string, message: string): void => terminal.complain([errorLine(message, path)]),
): Promise<FoundLevel[]> {
  const byRealPath = new Map<string, FoundLevel>();
  for (const path of new Set(paths)) {
    if (path === STANDARD_INPUT) {
      byRealPath.set(path, { file: path });
      continue;
    }
    const matches = await filesMatching(path, search);
    const files = matches ?? (await search(path));
    if (files.length === 0) {
      report(
        path,
        matches ? l10n.t('This pattern matches no .gfl files.') : l10n.t('This folder holds no .gfl files.'),
      );
      terminal.raiseStatus(WRONG_CALL);
    }
    for (const level of files) {
      const real = await realpath(level.file).catch(() => resolve(level.file));
      const known = byRealPath.get(real);
      if (!known || (known.leftOut && !level.leftOut)) byRealPath.set(real, level);
    }
  }
  return [...byRealPath.values()];
}

/** A file, or a folder that cannot be listed, comes back as it is, so that reading it reports any cause. */
async function levelsAt(folder: string): Promise<FoundLevel[]> {
  return (await walk(diskAt(folder), { followsLinks: false }))
    .filter(({ path, fault }) => fault !== undefined || isLevelName(path))
    .map(({ path }) => ({ file: path ? join(folder, path) : folder }));
}

/** For a command that rewrites them, and so follows no link out of a folder. */
export async function levelFiles(terminal: Terminal, paths: readonly string[]): Promise<string[]> {
  return (await findLevels(terminal, paths, levelsAt)).map(({ file }) => file);
}
