// npm run bench -- solver [shallow | deep | seeded | limits ...]: whole `gfl check` processes against exhaustive C.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { analyse } from '../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../src/analysis/verdict/types';
import { Random } from '../src/core/random';
import { finish } from '../src/core/work';
import { parseLevel } from '../src/format/parse';
import { printRows } from '../src/format/print';
import { largestBoard, stonyBoard } from './solver-boards';
import { assertSameFigures, best, buildPrograms, type Run } from './solver-runs';
import { rounded } from './statistics';

const ROUNDS = 3;
const MIB = 2 ** 20;
const SEEDED = { boards: 6, leastPositions: 200_000 };
/** The memory of a verdict that needs fewer positions is lost in start-up. */
const FEWEST_TO_WEIGH = 10_000;
const PAUSES_WATCHED_MS = 10_000;

type Bench = ReturnType<typeof buildPrograms> & { write(name: string, text: string): string };

const levelIn = (file: string) => parseLevel(readFileSync(file, 'utf8')).level;

function geometricMean(values: number[]) {
  return rounded(Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length));
}

/** A grain with no route settles a level with no search, which says nothing of the solver's speed. */
function needsSearch(file: string) {
  const { findings } = finish(analyse(levelIn(file), { ...DEFAULT_BUDGET, maxPositions: 1 }));
  return !findings.some(({ code }) => code === 'no-route');
}

function keptBoards(set: string) {
  const folder = join(__dirname, 'boards', set);
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .filter(needsSearch);
}

/** The first boards of a seeded series that the C finds large, yet can finish. */
function seededBoards({ native, write }: Bench) {
  const random = new Random('stony');
  const files: string[] = [];
  while (files.length < SEEDED.boards) {
    const file = write(`${files.length + 1}.gfl`, printRows(stonyBoard(random, random.between(3, 4))));
    if (!needsSearch(file)) continue;
    const { verdict, positions } = native(file).figures;
    if (verdict !== 'unknown' && Number(positions) >= SEEDED.leastPositions) files.push(file);
  }
  return files;
}

function compare({ native, gfl }: Bench, file: string, startUp: Run) {
  const { positions } = finish(analyse(levelIn(file)));
  const few = Math.max(1, Math.round(positions / 10));
  const rounds = Array.from({ length: ROUNDS }, () => [native(file), gfl(file), gfl(file, `--max-positions=${few}`)]);
  const [theirs, ours, tenth] = [0, 1, 2].map((index) => best(rounds.map((round) => round[index])));
  assertSameFigures(ours, theirs, file);
  return {
    'C s': rounded(theirs.wall / 1000),
    'speed, wall': rounded(theirs.wall / ours.wall),
    'speed, CPU': rounded(theirs.cpu / ours.cpu),
    'C MiB': rounded(theirs.bytes / MIB),
    MiB: rounded(ours.bytes / MIB),
    positions,
    ...(positions >= FEWEST_TO_WEIGH && {
      'B each': Math.round((ours.bytes - startUp.bytes) / positions),
      'B each further': Math.round((ours.bytes - tenth.bytes) / (positions - few)),
      growth: rounded((ours.cpu - startUp.cpu) / (tenth.cpu - startUp.cpu)),
    }),
  };
}

function race(bench: Bench, files: string[]) {
  const tiny = bench.write('tiny.gfl', 'r.R\n');
  const startUp = best(Array.from({ length: ROUNDS }, () => bench.gfl(tiny)));
  const rows = files.map((file) => compare(bench, file, startUp));
  console.table(Object.fromEntries(rows.map((row, index) => [basename(files[index]), row])));
  const [wall, cpu] = (['speed, wall', 'speed, CPU'] as const).map((key) => geometricMean(rows.map((row) => row[key])));
  console.log(`The figures agree. Speed ÷ the C's, by geometric mean: ${wall} by the clock, ${cpu} by CPU time.`);
  console.log(`Start-up takes ${rounded(startUp.wall)} ms and ${rounded(startUp.bytes / MIB)} MiB.`);
}

/** A worker drops a cancelled search at its next pause, so the longest stretch without one is the slowest cancel. */
function slowestCancel(file: string) {
  const work = analyse(levelIn(file));
  const began = performance.now();
  let longest = 0;
  for (let done = false; !done && performance.now() - began < PAUSES_WATCHED_MS;) {
    const start = performance.now();
    done = work.next().done === true;
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

function limits({ gfl, write }: Bench) {
  const files = {
    'largest board': write('largest.gfl', printRows(largestBoard())),
    'longest limit': write('longest.gfl', `limit: 999\n\n${readFileSync(join(__dirname, 'boards/deep/3.gfl'))}`),
  };
  const rows = Object.entries(files).map(([name, file]) => {
    const { wall, cpu, bytes, figures } = gfl(file);
    const used = { s: rounded(wall / 1000), 'CPU s': rounded(cpu / 1000), MiB: rounded(bytes / MIB) };
    const { verdict, randomWinRate } = figures;
    return [name, { verdict, randomWinRate, ...used, 'slowest cancel, ms': rounded(slowestCancel(file)) }];
  });
  console.table(Object.fromEntries(rows));
}

const PARTS: Record<string, (bench: Bench) => void> = {
  shallow: (bench) => race(bench, keptBoards('shallow')),
  deep: (bench) => race(bench, keptBoards('deep')),
  seeded: (bench) => race(bench, seededBoards(bench)),
  limits,
};

export async function run(chosen: string[]) {
  if (!chosen.every((part) => part in PARTS)) throw new Error(`Choose from: ${Object.keys(PARTS).join(', ')}`);
  const folder = mkdtempSync(join(tmpdir(), 'grainfall-bench-'));
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  try {
    const bench = { ...buildPrograms(folder), write };
    for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
      console.log(`\n${part}`);
      PARTS[part](bench);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
