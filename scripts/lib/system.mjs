// This file and those that use it before `installDependencies` import nothing but Node.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve as resolvePath } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolvePath(fileURLToPath(new URL('../..', import.meta.url)));
const onWindows = process.platform === 'win32';

/** The PATH may name a file, or a folder that is closed to this user. */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is installed. Each is a name on the PATH or a full path. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = onWindows ? ['.exe', '.cmd'] : [''];
  const onPath = (name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending)));
  return names.flatMap((name) => (/[\\/]/.test(name) ? [name] : onPath(name))).find(isFile);
}

/** One word for the shell of Windows. A backslash before the closing quote would escape it, unless doubled. */
export function quotedForWindows(word) {
  return `"${word.replace(/\\+$/, '$&$&')}"`;
}

/** Runs a program on this terminal, and says whether it succeeded. */
export function succeeds(program, args, options = {}) {
  const settings = { cwd: root, stdio: 'inherit', ...options };
  // Windows starts a batch file only through its shell.
  const result = program.endsWith('.cmd')
    ? spawnSync([program, ...args].map(quotedForWindows).join(' '), { ...settings, shell: true })
    : spawnSync(program, args, settings);
  if (result.error) throw result.error;
  return result.status === 0;
}

/** Runs a program, showing its output only if it fails. */
export function runQuietly(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'], ...options });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    child.on('error', reject);
    child.on('close', (code) =>
      code === 0 ? resolve() : reject(new Error(`${[program, ...args].join(' ')} failed:\n${output}`)),
    );
  });
}

export function installDependencies() {
  // npm writes this file last, so an interrupted install is done again.
  if (existsSync(join(root, 'node_modules', '.package-lock.json'))) return;
  console.log('Installing dependencies…');
  if (!succeeds(findProgram('npm') ?? 'npm', ['ci', '--include=dev'])) throw new Error('`npm ci` failed.');
}

export function build() {
  return succeeds(process.execPath, ['esbuild.mjs']);
}

const scratchFolders = [];

function removeScratchFolders() {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A new folder, by default outside the checkout, removed when this process ends unless it is to be kept. */
export function scratchFolder(name, { keep = false, within = tmpdir() } = {}) {
  mkdirSync(within, { recursive: true });
  // Only the native call spells out the short names of Windows, such as RUNNER~1.
  const folder = realpathSync.native(mkdtempSync(join(within, `grainfall-${name}-`)));
  // Each bundled unit test has its own copy of this module, and so its own listener.
  if (!keep && scratchFolders.push(folder) === 1)
    process.setMaxListeners(process.getMaxListeners() + 1).on('exit', removeScratchFolders);
  return folder;
}

/** Makes an interruption an ordinary exit, so that servers are stopped and scratch folders removed. */
export function exitOnSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));
}
