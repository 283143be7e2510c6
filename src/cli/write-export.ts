import { dirname, join } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Exported } from '../exports/types';
import { errorLine, Failure, WRONG_CALL } from './output';
import { isTaken, saveFile } from './write';

export async function refuseTaken(files: readonly string[]): Promise<void> {
  const lines: string[] = [];
  for (const file of files)
    if (await isTaken(file)) lines.push(errorLine(l10n.t('This file exists. Use --force to overwrite it.'), file));
  if (lines.length > 0) throw new Failure(lines, WRONG_CALL);
}

/** Returns the files written. `force` is for the output alone, never for a companion. */
export async function writeExport(output: string, { bytes, companions }: Exported, force = false): Promise<string[]> {
  if (!force) await refuseTaken([output]);
  const written: string[] = [];
  for (const companion of companions) {
    const file = join(dirname(output), companion.name);
    try {
      await saveFile(file, companion.bytes, false);
      written.push(file);
    } catch (error) {
      // Another export into this folder may just have written it.
      if (!(await isTaken(file))) throw error;
    }
  }
  await saveFile(output, bytes, force);
  return [...written, output];
}
