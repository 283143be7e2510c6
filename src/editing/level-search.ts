import type { Analysis } from '../analysis/verdict/types';
import type { Pool } from '../jobs/pool';
import type { JobInput } from '../protocol/jobs';

/** What an open level needs of a pool. */
export type JobRunner = Pick<Pool, 'run' | 'release'>;

/** One run of the solver. It may start before anyone is ready to hear of it. */
export class LevelSearch {
  private readonly controller = new AbortController();
  private readonly result: Promise<Analysis>;
  private progress?: Analysis;
  private listener?: (progress: Analysis) => void;

  constructor(
    pool: JobRunner,
    affinity: string,
    readonly input: JobInput<'analyse'>,
  ) {
    const onProgress = (progress: Analysis): void => {
      this.progress = progress;
      this.listener?.(progress);
    };
    this.result = pool.run('analyse', input, {
      priority: 'verdict',
      signal: this.controller.signal,
      affinity,
      onProgress,
    });
    // A failure is for `follow` to pass on, and nobody may ever call it.
    this.result.catch(() => undefined);
  }

  /** Reports the progress so far and all that comes, and gives the result. */
  follow(listener: (progress: Analysis) => void): Promise<Analysis> {
    this.listener = listener;
    if (this.progress) listener(this.progress);
    return this.result;
  }

  cancel(): void {
    this.controller.abort();
  }
}
