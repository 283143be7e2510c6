// npm run bench -- against [CHECKOUT or COMMIT] [TASK...] [ROUNDS]: the aids and the generator beside another version.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { buildSync } from 'esbuild';
import { scratchFolder } from '../scripts/lib/system.mjs';
import { printLevel } from '../src/format/print';
import { scribbles } from './scribbles';
import { rounded } from './statistics';

type Workloads = typeof import('./workloads');
/** One piece of work. `scores` say how good its result is: more is better. */
type Job = (workloads: Workloads) => { result: unknown; scores: Record<string, number> };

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

function timed<Outcome>(action: () => Outcome) {
  const start = process.cpuUsage();
  const outcome = action();
  const { user, system } = process.cpuUsage(start);
  return { outcome, ms: (user + system) / 1000 };
}

function levelsIn(folder: string, pattern: RegExp) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** Half of the example pack, half of a designer's own pack, and a middling level of every other chapter. */
function designedLevels() {
  return [
    ...levelsIn('levels/not-yet', /^[135].*\.gfl$/),
    ...levelsIn('test/fixtures/one-stop', /^0[2468].*\.gfl$/),
    ...levelsIn('levels/campaign', /^\d[24680].*[\\/]03.*\.gfl$/),
  ];
}

const CHAPTERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const TASKS: Record<string, () => Job[]> = {
  harder: () => designedLevels().map((level) => (side) => side.madeHarder(level)),
  variations: () => designedLevels().map((level) => (side) => side.varied(level)),
  generator: () => CHAPTERS.map((chapter) => (side) => side.generated(chapter)),
  heat: () =>
    [...scribbles('weak', 30), ...scribbles('unsolvable', 10)]
      .map(printLevel)
      .map((level) => (side) => side.heatMap(level)),
  repair: () =>
    scribbles('weak', 5)
      .map(printLevel)
      .map((level) => (side) => side.firstRepair(level)),
};

/** The two sides take turns at each job, so that a busy machine slows both alike. Each job's best round counts. */
function compare(jobs: Job[], sides: Workloads[], rounds: number) {
  const runs = Array.from({ length: rounds }, () => jobs.map((job) => sides.map((side) => timed(() => job(side)))));
  const sum = (figure: (job: number) => number) => jobs.reduce((total, _, job) => total + figure(job), 0);
  const outcome = (job: number, side: number) => runs[0][job][side].outcome;
  const [theirs, ours] = sides.map((_, side) => {
    const scores = Object.keys(outcome(0, side).scores).map((name) => [
      name,
      rounded(sum((job) => outcome(job, side).scores[name])),
    ]);
    const ms = sum((job) => Math.min(...runs.map((round) => round[job][side].ms)));
    return { ms: Math.round(ms), ...Object.fromEntries(scores) };
  });
  const same = sum((job) => Number(isDeepStrictEqual(outcome(job, 0).result, outcome(job, 1).result)));
  console.table({ theirs, ours });
  console.log(`${rounded(theirs.ms / ours.ms)} times as fast; ${same} of ${jobs.length} results are the same.`);
}

export async function run([version = 'HEAD', ...rest]: string[]) {
  const rounds = Number(rest.find(Number) ?? 2);
  const names = rest.filter((word) => !Number(word));
  if (!names.every((name) => name in TASKS)) throw new Error(`Choose from: ${Object.keys(TASKS).join(', ')}`);
  const folder = scratchFolder('against');
  const theirs = workloadsOf(checkoutOf(version, folder), join(folder, 'theirs.cjs'));
  const ours = workloadsOf(resolve(), join(folder, 'ours.cjs'));
  for (const name of names.length > 0 ? names : Object.keys(TASKS)) {
    console.log(`\n${name}`);
    compare(TASKS[name](), [theirs, ours], rounds);
  }
}
