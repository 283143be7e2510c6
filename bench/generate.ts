// One thread's seconds for a level of each rare trick, and how varied each chapter's batch is.
// npm run bench -- generate [COUNT of levels for each trick]
import { LevelAnalysis } from '../src/analysis/level-analysis';
import type { Level } from '../src/core/level';
import { RARE_TRICKS } from '../src/core/tricks';
import { finish } from '../src/core/work';
import { generate } from '../src/design/generate/generate';
import { CHAPTER_NAMES } from '../src/design/generate/mechanisms';
import type { GenerateOptions } from '../src/design/generate/request';
import { rounded } from './statistics';

const TARGET_SECONDS = 10;
const BATCH = 10;

function batchOf(options: GenerateOptions, count: number) {
  const started = performance.now();
  const made = Array.from({ length: count }, (_, at) => finish(generate({ ...options, seed: 'bench', index: at + 1 })));
  const levels = made.flatMap(({ level }): Level[] => (level ? [level] : []));
  return { levels, seconds: (performance.now() - started) / 1000 / levels.length };
}

export function run([count = '5']: string[]) {
  const byTrick = RARE_TRICKS.map((trick) => {
    const { levels, seconds } = batchOf({ tricks: [trick], without: trick === 'wait' ? [] : ['wait'] }, Number(count));
    return [
      trick,
      {
        made: `${levels.length} of ${count}`,
        'seconds a level': rounded(seconds),
        [`under ${TARGET_SECONDS}`]: seconds < TARGET_SECONDS,
      },
    ];
  });
  console.table(Object.fromEntries(byTrick));
  const byChapter = CHAPTER_NAMES.map((name, at) => {
    const { levels, seconds } = batchOf({ chapter: at + 1 }, BATCH);
    const sets = levels.map((level) => finish(new LevelAnalysis(level).tricks()).found);
    const row = {
      made: `${levels.length} of ${BATCH}`,
      'seconds a level': rounded(seconds),
      'wait (at most 4)': sets.filter((set) => set.includes('wait')).length,
      'footstool (at most 5)': sets.filter((set) => set.includes('footstool')).length,
      'sets (at least 5)': new Set(sets.map(String)).size,
    };
    return [`${at + 1} ${name}`, row];
  });
  console.table(Object.fromEntries(byChapter));
}
