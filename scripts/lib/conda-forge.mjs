import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, succeeds } from './system.mjs';

/** Installs a program from conda-forge in the user's cache, unless it is there. Gives the folder that holds its `bin`. */
export function fromCondaForge(name, version) {
  const home = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'grainfall', `${name}-${version}`);
  if (existsSync(join(home, 'bin', name))) return home;
  const micromamba = findProgram('micromamba');
  if (!micromamba)
    throw new Error(`This needs ${name}. Install micromamba (on Windows, inside WSL), which will fetch it.`);
  console.log(`Installing ${name} ${version} in ${home}…`);
  const args = ['create', '--yes', '--quiet', '--prefix', home, '-c', 'conda-forge', `${name}=${version}`];
  if (!succeeds(micromamba, args)) throw new Error(`micromamba could not install ${name}.`);
  return home;
}
