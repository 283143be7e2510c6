import { DEFAULT_BUDGET } from '../analysis/verdict/types';
import type { GameJobs, Job } from '../game/world';
import type { Jobs } from '../protocol/jobs';
import type { Pool } from './pool';

export function gameJobsOn(pool: Pool): GameJobs {
  function start<Kind extends keyof Jobs>(kind: Kind, input: Jobs[Kind]['input']): Job<Jobs[Kind]['result']> {
    const stop = new AbortController();
    const result = pool.run(kind, input, { priority: 'interactive', signal: stop.signal });
    return { result, cancel: () => stop.abort() };
  }
  return {
    advise: (level, moves) => start('advise', { level, moves, budget: DEFAULT_BUDGET }),
    solve: (text) => start('solve', { text, budget: DEFAULT_BUDGET }),
    daily: (date) => start('daily', { date }),
    floor: (seed, floor) => start('towerFloor', { seed, floor }),
  };
}
