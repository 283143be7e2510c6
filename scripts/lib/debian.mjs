import { findProgram, succeeds } from './system.mjs';

const isRoot = process.getuid?.() === 0;

/** Only where nobody has to be asked for a password: as root, or in CI. */
export function canUseApt() {
  return findProgram('apt-get') !== undefined && (isRoot || Boolean(process.env.CI));
}

export function installWithApt(packages) {
  console.log(`Installing ${packages.join(', ')} with apt…`);
  const [program, ...apt] = [...(isRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  const quiet = { stdio: ['ignore', 'ignore', 'inherit'] };
  // Another suite may be installing too: then it has fetched the lists, and this waits its turn.
  succeeds(program, [...apt, 'update'], quiet);
  const flags = ['--yes', '--no-install-recommends', '--option', 'DPkg::Lock::Timeout=600'];
  succeeds(program, [...apt, 'install', ...flags, ...packages], quiet);
}

/** The path of a program, which these packages install if it is missing. */
export function fromDebian(name, packages) {
  if (!findProgram(name) && canUseApt()) installWithApt(packages);
  const path = findProgram(name);
  if (path) return path;
  throw new Error(`These tests need ${name}. On Debian: \`sudo apt-get install ${packages.join(' ')}\`.`);
}
