import { findProgram, succeeds } from './system.mjs';

/**
 * The path of the first of `names` that is installed. With none, it installs the packages where nobody has to be
 * asked for a password: as root, or in CI.
 */
export function fromDebian(names, packages) {
  const isRoot = process.getuid?.() === 0;
  if (!findProgram(...names) && findProgram('apt-get') && (isRoot || process.env.CI)) {
    console.log(`Installing ${packages.join(' and ')} with apt…`);
    const [program, ...apt] = [...(isRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
    const quiet = { stdio: ['ignore', 'ignore', 'inherit'] };
    // Another suite may be installing too: then it has fetched the lists, and this waits its turn.
    succeeds(program, [...apt, 'update'], quiet);
    const flags = ['--yes', '--no-install-recommends', '--option', 'DPkg::Lock::Timeout=600'];
    succeeds(program, [...apt, 'install', ...flags, ...packages], quiet);
  }
  const path = findProgram(...names);
  if (path) return path;
  throw new Error(`These tests need ${names[0]}. On Debian: \`sudo apt-get install ${packages.join(' ')}\`.`);
}
