import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { root, scratchFolder } from '../../scripts/lib/system.mjs';
import { run as runCommand } from '../../src/cli/run';
import { Terminal } from '../../src/cli/terminal';

let workers: string | undefined;

/** A thread starts only from a file, so the workers alone are bundled. */
export function folderOfWorkers() {
  if (workers) return workers;
  workers = join(scratchFolder('workers'), 'dist');
  cpSync(join(root, 'l10n'), join(workers, '..', 'l10n'), { recursive: true });
  buildSync({
    absWorkingDir: root,
    entryPoints: { worker: 'src/jobs/node-worker.ts', 'export-worker': 'src/jobs/node-export-worker.ts' },
    outdir: workers,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });
  return workers;
}

/** Calls the command line in this process. It changes the working folder meanwhile, so await one call before the next. */
export async function gflIn(
  cwd: string,
  words: string[],
  { input = '', isTTY = false, dist = folderOfWorkers() } = {},
) {
  const [stdin, stdout, stderr] = [new PassThrough().end(input), new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const terminal = new Terminal({ stdin, stdout, stderr: Object.assign(stderr, { isTTY }) });
  process.chdir(cwd);
  try {
    await runCommand(words, terminal, dist);
  } finally {
    process.chdir(root);
    stdout.end();
    stderr.end();
  }
  const [out, err] = await printed;
  return { status: terminal.status, stdout: out, stderr: err };
}

export async function statusesOf(calls: string[], gfl: (call: string) => Promise<{ status: number }>) {
  const statuses: number[] = [];
  for (const call of calls) statuses.push((await gfl(call)).status);
  return statuses;
}

/** A new folder that holds these files, and the command to run in it. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratchFolder('gfl');
  const path = (name: string) => join(folder, name);
  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    list: (name = '.') => readdirSync(path(name)).sort(),
    run: (words: string[], options?: Parameters<typeof gflIn>[2]) => gflIn(folder, words, options),
    gfl: (...words: string[]) => gflIn(folder, words),
  };
}
