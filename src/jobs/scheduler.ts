import { expose, wrap, type Endpoint } from 'comlink';
import { speak } from '../core/language';
import type { Work } from '../core/work';
import type { Handlers, JobOrder, JobTable, PoolApi, WorkerApi } from './types';

const SLICE_MS = 4;
const PROGRESS_INTERVAL_MS = 50;

/** Calls back once waiting messages have been read. A timer would be clamped, and idle for as long as a slice. */
type Defer = (callback: () => void) => void;

interface RunningJob {
  readonly id: number;
  readonly rank: number;
  readonly work: Work<unknown, unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  unsentProgress?: unknown;
  reportedAt: number;
}

/** Runs one worker's jobs a slice at a time: the most urgent first, and equals in turn. */
class Scheduler<Table extends JobTable<Table>> implements WorkerApi {
  private readonly jobs = new Map<number, RunningJob>();
  private sliceIsDue = false;
  readonly speak = speak;

  constructor(
    private readonly handlers: Handlers<Table>,
    private readonly pool: PoolApi,
    private readonly defer: Defer,
    readonly release: WorkerApi['release'],
  ) {}

  run({ id, kind, input, rank, affinity }: JobOrder): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const work = this.handlers[kind as keyof Table](input, affinity);
      this.jobs.set(id, { id, rank, work, resolve, reject, reportedAt: -Infinity });
      this.askForSlice();
    });
  }

  cancel(id: number): void {
    const job = this.jobs.get(id);
    if (!job) return;
    this.jobs.delete(id);
    job.resolve(undefined);
    job.work.return(undefined);
  }

  private askForSlice(): void {
    if (this.sliceIsDue || this.jobs.size === 0) return;
    this.sliceIsDue = true;
    this.defer(() => {
      this.sliceIsDue = false;
      let next: RunningJob | undefined;
      for (const job of this.jobs.values()) if (!next || job.rank < next.rank) next = job;
      if (next) this.runSlice(next);
      this.reportProgress();
      this.askForSlice();
    });
  }

  private runSlice(job: RunningJob): void {
    // Taken out and put back, so that it goes behind its equals.
    this.jobs.delete(job.id);
    const deadline = performance.now() + SLICE_MS;
    try {
      do {
        const step = job.work.next();
        if (step.done) return job.resolve(step.value);
        if (step.value !== undefined) job.unsentProgress = step.value;
      } while (performance.now() < deadline);
      this.jobs.set(job.id, job);
    } catch (error) {
      job.reject(error);
    }
  }

  /** Covers every job, since one that has been pushed aside may still have news. */
  private reportProgress(): void {
    const now = performance.now();
    for (const job of this.jobs.values()) {
      if (job.unsentProgress === undefined || now - job.reportedAt < PROGRESS_INTERVAL_MS) continue;
      this.pool.progress(job.id, job.unsentProgress);
      job.unsentProgress = undefined;
      job.reportedAt = now;
    }
  }
}

/** Makes this thread a worker of the pool at the other end. */
export function serveJobs<Table extends JobTable<Table>>(
  handlers: Handlers<Table>,
  endpoint: Endpoint,
  defer: Defer,
  release: WorkerApi['release'],
): void {
  const pool = wrap<PoolApi>(endpoint);
  expose(
    new Scheduler(handlers, { progress: (id, progress) => void pool.progress(id, progress) }, defer, release),
    endpoint,
  );
}
