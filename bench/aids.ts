// npm run bench -- aids [COUNT]: Repair, Make Harder and What if on seeded scribbles.
import { measure } from '../src/analysis/verdict/verdict-search';
import { DEFAULT_BUDGET } from '../src/analysis/verdict/types';
import type { Level } from '../src/core/level';
import { Random } from '../src/core/random';
import { WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { harder, repair } from '../src/design/repair';
import { assess } from '../src/design/shortfall';
import { whatIf } from '../src/design/what-if';
import { followHeat, scribble, scribbles } from './scribbles';
import { median, quantile, rounded } from './statistics';

const FRAME_MS = 1000 / 60;

function timed<Result>(action: () => Result) {
  const start = performance.now();
  return { result: action(), ms: performance.now() - start };
}

function mending(aid: typeof repair, levels: Level[]) {
  const runs = levels.map((level) => timed(() => finish(aid(level, DEFAULT_BUDGET)).proposals.at(0)?.changedCells));
  const within = (cells: number) => runs.filter(({ result }) => result !== undefined && result <= cells).length;
  const times = runs.map(({ ms }) => ms);
  return {
    levels: levels.length,
    '1 cell': within(1),
    '≤ 2': within(2),
    '≤ 3': within(3),
    any: within(Infinity),
    'median ms': rounded(median(times)),
    'worst ms': rounded(quantile(times, 1)),
  };
}

function following(levels: Level[]) {
  const ends = levels.map((level) => followHeat(level));
  const solved = ends.filter(({ level }) => finish(measure(level)).verdict === 'puzzle');
  const row = {
    levels: levels.length,
    puzzles: solved.length,
    'median clicks': median(solved.map((end) => end.clicks)),
  };
  return { row, puzzles: solved.map(({ level }) => level) };
}

/** The whole map for a wall, on weak 9 × 9 levels whose verdict takes 200 to 600 positions. */
function mapping() {
  const random = new Random('maps');
  const maps: number[] = [];
  const ratios: number[] = [];
  while (maps.length < 20) {
    const level = scribble(random, 9, 9);
    const { figures, positions } = finish(assess(level, DEFAULT_BUDGET));
    if (figures.verdict !== 'weak' || positions < 200 || positions > 600) continue;
    const typical = (action: () => unknown) => median([1, 2, 3].map(() => timed(action).ms));
    const map = typical(() => finish(whatIf(level, WALL, { x: 0, y: 0, width: 9, height: 9 }, DEFAULT_BUDGET)));
    maps.push(map);
    ratios.push(map / typical(() => finish(measure(level))));
  }
  const ms = median(maps);
  return { 'median ms': rounded(ms), '60 Hz frames': rounded(ms / FRAME_MS), verdicts: rounded(median(ratios)) };
}

export async function run([typed = '100']: string[]) {
  const count = Number(typed);
  const few = Math.ceil(count / 5);
  const weak = scribbles('weak', count);
  const unsolvable = scribbles('unsolvable', count);
  const [fromWeak, fromUnsolvable] = [following(weak), following(unsolvable)];
  console.table({ 'hottest cell, weak': fromWeak.row, 'hottest cell, unsolvable': fromUnsolvable.row });
  console.table({ 'whole map, 9 × 9': mapping() });
  console.table({
    'Repair, weak': mending(repair, weak),
    'Repair, unsolvable': mending(repair, unsolvable.slice(0, few)),
    'Make Harder': mending(harder, fromWeak.puzzles.slice(0, few)),
  });
}
