import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { PACK_FILE } from '../format/pack-file';
import { foldersAbove } from '../format/pack-order';
import type { PackSource } from '../game/pack';
import { PLAYTESTS_FOLDER } from '../playtests/kept';

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** All but hidden files and a pack's own. */
export async function filesIn(folder: string): Promise<string[]> {
  const ignore = ['**/node_modules/**', '**/*.gfl', `**/${PACK_FILE}`];
  return (await glob('**/*', { cwd: folder, ignore })).sort().map((name) => join(folder, name));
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
