import { stat } from 'node:fs/promises';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { glob } from 'tinyglobby';
import { PACK_FILE } from '../format/pack-file';
import { folderIn } from '../format/pack-order';
import { LINE_BREAK, rangeOn } from '../format/text';
import { packFileProblems, type PackSource } from '../game/pack';
import { readText, Unreadable } from './files';
import { filesUnder } from './level-files';
import { Failure, FALLS_SHORT, problemLine } from './output';

export interface PackOnDisk {
  readonly source: PackSource;
  /** What the source's paths start from. */
  readonly folder: string;
  readonly isOneLevel: boolean;
}

async function readLevel(folder: string, path: string): Promise<PackSource['levels'][number]> {
  const text = await readText(join(folder, path)).catch((error: Unreadable) => error.problem);
  return typeof text === 'string' ? { path, text } : { path, text: '', fault: text.message };
}

async function levelPaths(folder: string): Promise<string[]> {
  const files = await filesUnder(folder);
  return files.map((file) => relative(folder, file).replaceAll(sep, '/'));
}

async function readPackFiles(folder: string): Promise<PackSource['packFiles']> {
  const options = { cwd: folder, followSymbolicLinks: false, onlyFiles: false, expandDirectories: false };
  const packFiles = [];
  for (const path of (await glob(`**/${PACK_FILE}`, { ...options, ignore: '**/node_modules/**' })).sort()) {
    const text = await readText(join(folder, path));
    if (typeof text !== 'string') throw new Failure([problemLine(join(folder, path), text)], FALLS_SHORT);
    packFiles.push({ folder: folderIn(path), text });
  }
  return packFiles;
}

/** A folder, searched as `gfl check` does, or one level. Throws a `Failure` if it or a pack file cannot be read. */
export async function readPack(path: string): Promise<PackOnDisk> {
  const found = await stat(path).catch((error: unknown) => {
    throw new Unreadable(path, error);
  });
  if (!found.isDirectory()) {
    const levels = [await readLevel(dirname(path), basename(path))];
    return { source: { name: parse(path).name, levels, packFiles: [] }, folder: dirname(path), isOneLevel: true };
  }
  const levels = [];
  for (const level of await levelPaths(path)) levels.push(await readLevel(path, level));
  const source = { name: basename(resolve(path)), levels, packFiles: await readPackFiles(path) };
  return { source, folder: path, isOneLevel: false };
}

/** A line for each problem of the pack files under a path. It never throws, since no verdict depends on them. */
export async function packFileLines(path: string): Promise<readonly string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [];
  try {
    const packFiles = await readPackFiles(path);
    const levels = packFiles.length > 0 ? (await levelPaths(path)).map((level) => ({ path: level })) : [];
    return packFiles.flatMap((packFile) =>
      packFileProblems({ levels, packFiles }, packFile).map(({ offset, ...problem }) => {
        const lines = packFile.text.slice(0, offset).split(LINE_BREAK);
        const range = rangeOn(lines.length - 1, lines[lines.length - 1].length);
        return problemLine(join(path, packFile.folder, PACK_FILE), { ...problem, range });
      }),
    );
  } catch (error) {
    if (error instanceof Failure) return error.lines;
    throw error;
  }
}
