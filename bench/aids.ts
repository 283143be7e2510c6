// npm run bench -- aids [COUNT]: Make Harder, What if, and Repair of unsolvable levels, on seeded scribbles.
import assert from 'node:assert/strict';
import { measure } from '../src/analysis/level-analysis';
import { DEFAULT_BUDGET } from '../src/analysis/verdict/types';
import type { Level } from '../src/core/level';
import { Random } from '../src/core/random';
import { WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { harder, repair } from '../src/design/repair';
import { assess, exploring } from '../src/design/assessment';
import { whatIf } from '../src/design/what-if';
import { mending } from './repair';
import { followHeat, scribble, scribbles } from './scribbles';
import { median, rounded } from './statistics';

const FRAME_MS = 1000 / 60;

function timed<Result>(action: () => Result) {
  const start = performance.now();
  return { result: action(), ms: performance.now() - start };
}

function following(levels: Level[], pieces?: number[]) {
  const ends = levels.map((level) => followHeat(level, pieces));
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
    const { figures, positions } = finish(assess(exploring(level, DEFAULT_BUDGET)));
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
  console.table({
    'hottest cell of three maps, weak': fromWeak.row,
    'hottest cell of three maps, unsolvable': fromUnsolvable.row,
    'hottest cell of the wall map, weak': following(weak, [WALL]).row,
    'hottest cell of the wall map, unsolvable': following(unsolvable, [WALL]).row,
  });
  console.table({ 'whole map, 9 × 9': mapping() });
  console.table({
    'Repair, unsolvable': mending(repair, unsolvable.slice(0, few)),
    'Make Harder': mending(harder, fromWeak.puzzles.slice(0, few)),
  });
  for (const { row } of [fromWeak, fromUnsolvable])
    assert.ok(
      row.puzzles > count / 2,
      `The hottest cell led only ${row.puzzles} of ${count} scribbles to a real puzzle.`,
    );
}
