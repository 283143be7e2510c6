import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratchFolder } from '../../scripts/lib/system.mjs';

export const INSTALL_LIMIT_MS = 900_000;

/** Gives what a program prints, and fails with that unless it succeeds. */
export function run(cwd: string, program: string, ...args: string[]) {
  // npm tells its scripts where the checkout is, and a user's npm would not know.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name),
    ),
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${[program, ...args].join(' ')} failed:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

let copy: string | undefined;

/** The checkout as it is now, committed to a repository of its own. It shares only `node_modules`, which git does not see. */
export function copyOfCheckout() {
  if (copy) return copy;
  const folder = scratchFolder('checkout');
  for (const path of run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(folder, path));
  }
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '.');
  const settings = ['user.name=Test', 'user.email=', 'commit.gpgsign=false'].flatMap((setting) => ['-c', setting]);
  run(folder, 'git', ...settings, 'commit', '--quiet', '--no-verify', '--message', 'Copy');
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return (copy = folder);
}
