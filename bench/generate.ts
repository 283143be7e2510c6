// One thread's seconds for a level of each rare trick, and how varied each chapter's batch is.
// npm run bench -- generate [COUNT of levels for each trick]
import { join } from 'node:path';
import { build, root } from '../scripts/lib/system.mjs';
import { LevelAnalysis } from '../src/analysis/level-analysis';
import type { Level } from '../src/core/level';
import { RARE_TRICKS } from '../src/core/tricks';
import { finish } from '../src/core/work';
import { CHAPTER_NAMES } from '../src/design/generate/mechanisms';
import type { GenerateOptions } from '../src/design/generate/request';
import { generateBatch } from '../src/jobs/generate-batch';
import { nodeAdapter } from '../src/jobs/node-adapter';
import { Pool } from '../src/jobs/pool';
import { rounded } from './statistics';

const TARGET_SECONDS = 10;
const BATCH = 10;

/** On the built worker, as users run it. */
async function batchOf(pool: Pool, options: GenerateOptions, count: number) {
  const started = performance.now();
  const levels: Level[] = [];
  for await (const { generated } of generateBatch(pool, { ...options, seed: 'bench', start: 1, count }))
    if (generated.level) levels.push(generated.level);
  return { levels, seconds: (performance.now() - started) / 1000 / levels.length };
}

async function measure(pool: Pool, count: number) {
  const byTrick: [string, object][] = [];
  for (const trick of RARE_TRICKS) {
    const { levels, seconds } = await batchOf(
      pool,
      { tricks: [trick], without: trick === 'wait' ? [] : ['wait'] },
      count,
    );
    byTrick.push([
      trick,
      {
        made: `${levels.length} of ${count}`,
        'seconds a level': rounded(seconds),
        [`under ${TARGET_SECONDS}`]: seconds < TARGET_SECONDS,
      },
    ]);
  }
  console.table(Object.fromEntries(byTrick));
  const byChapter: [string, object][] = [];
  for (const [at, name] of CHAPTER_NAMES.entries()) {
    const { levels, seconds } = await batchOf(pool, { chapter: at + 1 }, BATCH);
    const sets = levels.map((level) => finish(new LevelAnalysis(level).tricks()).found);
    const row = {
      made: `${levels.length} of ${BATCH}`,
      'seconds a level': rounded(seconds),
      'wait (at most 4)': sets.filter((set) => set.includes('wait')).length,
      'footstool (at most 5)': sets.filter((set) => set.includes('footstool')).length,
      'sets (at least 5)': new Set(sets.map(String)).size,
    };
    byChapter.push([`${at + 1} ${name}`, row]);
  }
  console.table(Object.fromEntries(byChapter));
}

export async function run([count = '5']: string[]) {
  if (!build()) throw new Error('The worker could not be built.');
  const pool = new Pool(nodeAdapter(join(root, 'dist', 'worker.js')), 1);
  await measure(pool, Number(count)).finally(() => pool.dispose());
}
