import { LRUCache } from 'lru-cache';
import type { Analysis, Budget } from '../analysis/verdict/types';
import type { Nudge } from '../game/nudge';
import type { JobOptions, Pool } from '../jobs/pool';
import type { LevelReport } from '../packs/types';

const TEXTS_TO_REMEMBER = 10_000;

/** All that a verdict depends on. */
export interface TextAndBudget {
  readonly text: string;
  readonly budget: Budget;
}

/** What has been worked out about one text under one budget. */
interface Known {
  report?: LevelReport;
  /** Always from a search of this budget, whereas the one in `report` may come from Search Further. */
  analysis?: Analysis;
  /** An analysis that stopped once it had the solution and the move limit. */
  forPlay?: Analysis;
  /** Null where the level has none. */
  nudge?: Nudge | null;
  /** A search that nobody can cancel, so that callers can share it. */
  search?: Promise<Analysis>;
}

export async function digestOf({ text, budget }: TextAndBudget): Promise<string> {
  const bytes = new TextEncoder().encode(`${JSON.stringify(budget)}${text}`);
  return new Uint32Array(await crypto.subtle.digest('SHA-256', bytes)).join();
}

/** The one cache of verdicts. It goes by content, so a rename, a copy or an undone change costs no search. */
export class VerdictCache {
  private readonly entries = new LRUCache<string, Known>({ max: TEXTS_TO_REMEMBER, memoMethod: () => ({}) });

  constructor(private readonly pool: Pick<Pool, 'run'>) {}

  /** The entry for a `digestOf`, to read or add to. */
  at(digest: string): Known {
    return this.entries.memo(digest);
  }

  /** The whole analysis, searched for in the background if it is not known. */
  async analysis(level: TextAndBudget, signal?: AbortSignal): Promise<Analysis> {
    const known = this.at(await digestOf(level));
    const search = async (): Promise<Analysis> =>
      (known.analysis = (await this.pool.run('check', level, { priority: 'background', signal })).analysis);
    return known.analysis ?? (signal ? search() : (known.search ??= search().finally(() => delete known.search)));
  }

  async nudge(level: TextAndBudget, options: JobOptions<never>): Promise<Nudge | undefined> {
    const known = this.at(await digestOf(level));
    if (known.nudge === undefined) known.nudge = (await this.pool.run('nudge', level, options)) ?? null;
    return known.nudge ?? undefined;
  }

  /** Enough of an analysis to play the level, which is quicker to find. */
  async forPlay(level: TextAndBudget, options: JobOptions<never>): Promise<Analysis> {
    const known = this.at(await digestOf(level));
    return known.analysis ?? (known.forPlay ??= await this.pool.run('solve', level, options));
  }
}
