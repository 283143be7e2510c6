import { finish } from '../../src/core/work';
import type { JobRunner } from '../../src/editing/level-search';
import { dropGraph } from '../../src/jobs/graphs';
import { HANDLERS } from '../../src/jobs/handlers';
import { JobCancelled } from '../../src/jobs/pool';

/** The real jobs, in this thread. None starts until `runNext` is called, and none reports its progress. */
export class HeldJobs implements JobRunner {
  private readonly waiting = new Set<() => void>();
  readonly release = dropGraph;

  readonly run: JobRunner['run'] = (kind, input, { signal, affinity }) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) throw new JobCancelled();
      const job = () => {
        try {
          resolve(structuredClone(finish(HANDLERS[kind](structuredClone(input), affinity))));
        } catch (error) {
          reject(error);
        }
      };
      this.waiting.add(job);
      signal?.addEventListener('abort', () => {
        this.waiting.delete(job);
        reject(new JobCancelled());
      });
    });

  /** Runs the oldest job to its end, and says whether there was one. */
  runNext() {
    const [job] = this.waiting;
    this.waiting.delete(job);
    job?.();
    return job !== undefined;
  }
}
