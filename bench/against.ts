// npm run bench -- against [CHECKOUT or COMMIT]: the heat map, Repair and the generator, side by side with another version.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { scratchFolder } from '../scripts/lib/system.mjs';
import { scribbles } from './scribbles';
import { rounded } from './statistics';

const ROUNDS = 3;

type Workloads = typeof import('./workloads');

export function checkoutOf(version: string, folder: string) {
  if (existsSync(join(version, 'src'))) return resolve(version);
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', version, 'src'], { maxBuffer: Infinity }),
  });
  return folder;
}

export function workloadsOf(checkout: string, outfile: string): Workloads {
  const contents = readFileSync('bench/workloads.ts', 'utf8').replaceAll("'../src/", "'./src/");
  buildSync({
    stdin: { contents, loader: 'ts', resolveDir: checkout },
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    nodePaths: [resolve('node_modules')],
    tsconfig: 'tsconfig.json',
    outfile,
  });
  return createRequire(__filename)(outfile);
}

function timed(action: () => unknown) {
  const start = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

export async function run([version = 'HEAD']: string[]) {
  const folder = scratchFolder('against');
  const theirs = workloadsOf(checkoutOf(version, folder), join(folder, 'theirs.cjs'));
  const ours = workloadsOf(resolve(), join(folder, 'ours.cjs'));

  function compare(name: string, task: (workloads: Workloads) => unknown) {
    const rounds = Array.from({ length: ROUNDS }, () => [theirs, ours].map((side) => timed(() => task(side))));
    assert.deepEqual(rounds[0][1].result, rounds[0][0].result, `${name}: the results differ.`);
    const [before, after] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side].ms)));
    return [
      name,
      { 'theirs, ms': rounded(before), 'ours, ms': rounded(after), 'times as fast': rounded(before / after) },
    ];
  }

  const levels = [...scribbles('weak', 30), ...scribbles('unsolvable', 10)];
  console.table(
    Object.fromEntries([
      compare('heat map', ({ heatMap }) => levels.map(heatMap)),
      compare('Repair, first proposal', ({ firstProposal }) => levels.slice(0, 5).forEach(firstProposal)),
      // Another version of the generator makes other levels.
      ...(theirs.GENERATOR_VERSION === ours.GENERATOR_VERSION
        ? [compare('generator', ({ generated }) => [2, 3, 4, 5, 6, 7, 8, 9, 10].map(generated))]
        : []),
    ]),
  );
}
