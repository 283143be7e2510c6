// npm run bench -- repair [COUNT]: Repair on seeded weak levels that draw on every kind of tile.
import { DEFAULT_BUDGET } from '../src/analysis/verdict/types';
import { tileIn } from '../src/core/cells';
import type { Level } from '../src/core/level';
import { kindOf, TILE_KINDS } from '../src/core/tiles';
import { repair } from '../src/design/repair';
import { weakWithEveryTile } from './scribbles';
import { median, quantile, rounded } from './statistics';

function mend(aid: typeof repair, level: Level) {
  const start = performance.now();
  const work = aid(level, DEFAULT_BUDGET);
  for (let firstMs: number | undefined; ;) {
    const { done, value } = work.next();
    if (!done && !value?.proposals.length) continue;
    const ms = performance.now() - start;
    firstMs ??= ms;
    if (done) return { cells: value.proposals.at(0)?.changedCells, firstMs, ms };
  }
}

export function mending(aid: typeof repair, levels: Level[]) {
  const runs = levels.map((level) => mend(aid, level));
  const within = (most: number) => runs.filter(({ cells }) => cells !== undefined && cells <= most).length;
  const times = runs.map(({ ms }) => ms);
  return {
    levels: levels.length,
    '1 cell': within(1),
    '≤ 2': within(2),
    '≤ 3': within(3),
    '≤ 4': within(4),
    any: within(Infinity),
    'median ms to the first': rounded(median(runs.map(({ firstMs }) => firstMs))),
    'median ms': rounded(median(times)),
    'worst ms': rounded(quantile(times, 1)),
  };
}

export async function run([count = '100']: string[]) {
  const levels = weakWithEveryTile(Number(count));
  const kinds = new Set(levels.flatMap(({ board }) => Array.from(board.cells, (cell) => kindOf(tileIn(cell)))));
  console.log(`The levels have ${kinds.size} of the ${TILE_KINDS.length} kinds of tile.`);
  console.table({ 'Repair, weak': mending(repair, levels) });
}
