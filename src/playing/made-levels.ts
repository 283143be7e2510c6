import * as l10n from '@vscode/l10n';
import { DEFAULT_BUDGET } from '../analysis/verdict/types';
import type { PlayableLevel } from '../game/pack';
import type { JobOptions, Pool } from '../jobs/pool';

function urgent({ signal }: AbortController): JobOptions<never> {
  return { priority: 'interactive', signal };
}

/** The dailies and floors of one page. It makes a date's daily once, and stops the jobs that nobody waits for. */
export class MadeLevels {
  private readonly all = new AbortController();
  private floorJob?: AbortController;
  private lastDaily?: { readonly date: string; readonly level: Promise<PlayableLevel> };

  constructor(private readonly pool: Pick<Pool, 'run'>) {}

  daily(date: string): Promise<PlayableLevel> {
    if (this.lastDaily?.date !== date) {
      const level = this.solved(`daily-${date}.gfl`, this.pool.run('daily', { date }, urgent(this.all)));
      level.catch(() => (this.lastDaily = undefined));
      this.lastDaily = { date, level };
    }
    return this.lastDaily.level;
  }

  floor(seed: string, floor: number): Promise<PlayableLevel> {
    this.dropFloor();
    this.floorJob = new AbortController();
    return this.solved(`floor-${floor}.gfl`, this.pool.run('towerFloor', { seed, floor }, urgent(this.floorJob)));
  }

  dropFloor(): void {
    this.floorJob?.abort();
  }

  dispose(): void {
    this.dropFloor();
    this.all.abort();
  }

  private async solved(path: string, coming: Promise<string>): Promise<PlayableLevel> {
    const text = await coming;
    const { solution, limit } = await this.pool.run('solve', { text, budget: DEFAULT_BUDGET }, urgent(this.all));
    if (!solution || limit === null) throw new Error(l10n.t('The solver found no way to win the level {0}.', path));
    return { path, text, solution, limit, nudge: await this.pool.run('nudge', { text }, urgent(this.all)) };
  }
}
