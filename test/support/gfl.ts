import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, scratchFolder } from '../../scripts/lib/system.mjs';

export const CLI = join(root, 'dist', 'cli.js');

/** A new folder that holds these files, and the built command to run in it. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratchFolder('gfl');
  const path = (name: string) => join(folder, name);
  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const run = (words: string[], input = '') =>
    spawnSync(process.execPath, [CLI, ...words], { cwd: folder, encoding: 'utf8', input });
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    list: (name = '.') => readdirSync(path(name)).sort(),
    run,
    gfl: (...words: string[]) => run(words),
  };
}
