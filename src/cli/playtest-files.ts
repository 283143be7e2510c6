import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { foldersAbove } from '../format/pack-order';
import type { PackSource } from '../game/pack-source';
import { otherFiles } from '../packs/reading';
import { PLAYTESTS_FOLDER } from '../playtests/kept';
import { diskAt } from './read-pack';

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** All but hidden files and a pack's own. */
export async function filesIn(folder: string): Promise<string[]> {
  return (await otherFiles(diskAt(folder))).flatMap(({ path, kind }) => (kind === 'file' ? join(folder, path) : []));
}

/** The files that a pack and its chapters keep, each with the chapter that keeps it. */
export async function keptFiles(folder: string, { levels }: PackSource): Promise<{ file: string; chapter: string }[]> {
  const found = [];
  for (const chapter of foldersAbove(levels.map(({ path }) => path))) {
    const files = await filesIn(join(folder, chapter, PLAYTESTS_FOLDER));
    found.push(...files.map((file) => ({ file, chapter })));
  }
  return found;
}
