// Levels a second in every chapter on two workers.
// Then the share of levels with a lure or a tool: npm run bench -- generate [COUNT] [CHECKOUT or COMMIT to compare].
import { join } from 'node:path';
import { build, root, scratchFolder } from '../scripts/lib/system.mjs';
import { ideaOf } from '../src/analysis/idea/idea';
import { finish } from '../src/core/work';
import { CHAPTER_NAMES } from '../src/design/generate/mechanisms';
import type { GenerateOptions } from '../src/design/generate/request';
import { parseLevel } from '../src/format/parse';
import { generateBatch } from '../src/jobs/generate-batch';
import { nodeAdapter } from '../src/jobs/node-adapter';
import { Pool } from '../src/jobs/pool';
import { checkoutOf, workloadsOf } from './against';
import { rounded } from './statistics';
import * as ours from './workloads';

const TARGET = 1;

async function levelsPerSecond(pool: Pool, options: GenerateOptions, count: number, seed = 'bench') {
  const started = performance.now();
  let made = 0;
  for await (const { generated } of generateBatch(pool, { ...options, seed, start: 1, count }))
    made += generated.level ? 1 : 0;
  return { made: `${made} of ${count}`, rate: (1000 * made) / (performance.now() - started) };
}

/** Either version's levels are judged by this one's analysis. */
function ideasOf({ generated }: typeof ours, count: number) {
  const ideas = CHAPTER_NAMES.flatMap((_, at) =>
    Array.from({ length: count }, (_, index) =>
      finish(ideaOf(parseLevel(generated(at + 1, index + 1).result.text).level)),
    ),
  ).map(({ lureCount, pieces }) => ({ lure: Boolean(lureCount), tool: pieces.some(({ part }) => part === 'tool') }));
  const share = (test: (idea: (typeof ideas)[number]) => boolean) => rounded(ideas.filter(test).length / ideas.length);
  return {
    levels: ideas.length,
    'a lure': share(({ lure }) => lure),
    'a tool': share(({ tool }) => tool),
    both: share(({ lure, tool }) => lure && tool),
    'either (at least 0.75)': share(({ lure, tool }) => lure || tool),
  };
}

function compareIdeas(count: number, version?: string) {
  const folder = scratchFolder('generate');
  const theirs = version && workloadsOf(checkoutOf(version, folder), join(folder, 'theirs.cjs'));
  console.table({ ...(theirs && { [version]: ideasOf(theirs, count) }), now: ideasOf(ours, count) });
}

export async function run([count = '30', version]: string[]) {
  if (!build()) throw new Error('The worker could not be built.');
  const pool = new Pool(nodeAdapter(join(root, 'dist', 'worker.js')), 2);
  try {
    await levelsPerSecond(pool, { chapter: 4 }, 6, 'warm-up');
    const rows = {};
    for (const [index, name] of CHAPTER_NAMES.entries()) {
      const chapter = index + 1;
      const { made, rate } = await levelsPerSecond(pool, { chapter }, Number(count));
      Object.assign(rows, {
        [`${chapter} ${name}`]: {
          made,
          'a second, two workers': rounded(rate),
          [`at least ${TARGET}`]: rate >= TARGET,
        },
      });
    }
    console.table(rows);
    const long = await levelsPerSecond(pool, { chapter: 5, par: { min: 15, max: 25 } }, 10);
    console.log(`Par 15 to 25 in chapter 5: ${long.made}, at ${rounded(long.rate)} a second.`);
  } finally {
    pool.dispose();
  }
  compareIdeas(Number(count), version);
}
