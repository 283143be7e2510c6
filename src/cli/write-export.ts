import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Exported } from '../exports/types';
import { Failure, WRONG_CALL } from './output';
import { isTaken, saveFile } from './write';

async function holds(file: string, bytes: Uint8Array): Promise<boolean> {
  try {
    return (await stat(file)).size === bytes.length && (await readFile(file)).equals(bytes);
  } catch {
    return false;
  }
}

export async function refuseTaken(files: readonly string[]): Promise<void> {
  const lines: string[] = [];
  for (const file of files)
    if (await isTaken(file)) lines.push(`${file}: error: This file exists. Use --force to overwrite it.`);
  if (lines.length > 0) throw new Failure(lines, WRONG_CALL);
}

/** Returns the files written. A companion that is there already, byte for byte, is left alone. */
export async function writeExport(output: string, { bytes, companions }: Exported, force = false): Promise<string[]> {
  const files = new Map<string, Uint8Array>();
  for (const companion of companions) {
    const file = join(dirname(output), companion.name);
    if (!(await holds(file, companion.bytes))) files.set(file, companion.bytes);
  }
  files.set(output, bytes);
  if (!force) await refuseTaken([...files.keys()]);
  for (const [file, content] of files) await saveFile(file, content, force);
  return [...files.keys()];
}
