import type { Jobs } from '../protocol/jobs';
import { PooledWorker, type PooledJob } from './pooled-worker';
import { PRIORITIES, type JobTable, type Priority, type WorkerAdapter } from './types';

export interface JobOptions<Progress> {
  readonly priority: Priority;
  readonly signal?: AbortSignal;
  /** Throttled: a report may be replaced by a later one or by the result, so each should stand alone. */
  readonly onProgress?: (progress: Progress) => void;
  /** Jobs with one key reach one worker, until the key is released. */
  readonly affinity?: string;
}

/** How a job fails when its signal is aborted or its pool is disposed of. */
export class JobCancelled extends Error {
  constructor() {
    super('The job was cancelled.');
  }
}

/** Someone is watching jobs this urgent, so they share a busy worker. The rest come in bulk, and wait for one. */
const LAST_RANK_TO_SHARE = PRIORITIES.indexOf('interactive');

export class Pool<Table extends JobTable<Table> = Jobs> {
  private readonly workers: readonly PooledWorker[];
  /** A queue for each rank. */
  private readonly waiting = PRIORITIES.map(() => new Set<PooledJob>());
  private readonly affinities = new Map<string, PooledWorker>();
  private lastId = 0;
  private isDisposed = false;

  /** At least two workers by default, so that one long search cannot hold up everything less urgent. */
  constructor(
    adapter: WorkerAdapter,
    readonly size = Math.max(2, adapter.cores),
  ) {
    this.workers = Array.from({ length: size }, () => new PooledWorker(adapter));
  }

  async run<Kind extends keyof Table>(
    kind: Kind,
    input: Table[Kind]['input'],
    { priority, signal, onProgress, affinity }: JobOptions<Table[Kind]['progress']>,
  ): Promise<Table[Kind]['result']> {
    if (this.isDisposed || signal?.aborted) throw new JobCancelled();
    const order = { id: ++this.lastId, kind, input, rank: PRIORITIES.indexOf(priority), affinity };
    let job: PooledJob;
    const result = new Promise((resolve, reject) => {
      job = { order, onProgress, resolve, reject };
      this.waiting[order.rank].add(job);
    });
    const cancel = (): void => {
      this.waiting[order.rank].delete(job);
      for (const worker of this.workers) worker.cancel(order.id);
      job.reject(new JobCancelled());
    };
    signal?.addEventListener('abort', cancel);
    this.dispatch();
    try {
      return await result;
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.dispatch();
    }
  }

  release(affinity: string): void {
    this.affinities.get(affinity)?.release(affinity);
    this.affinities.delete(affinity);
  }

  dispose(): void {
    this.isDisposed = true;
    for (const queue of this.waiting) {
      for (const job of queue) job.reject(new JobCancelled());
      queue.clear();
    }
    for (const worker of this.workers) worker.stop(new JobCancelled());
  }

  private dispatch(): void {
    this.waiting.forEach((queue, rank) => {
      const hasRoom = (worker: PooledWorker): boolean => rank <= LAST_RANK_TO_SHARE || worker.load(rank) === 0;
      for (const job of queue) {
        if (!this.workers.some(hasRoom)) break;
        const worker = this.workerFor(job);
        if (!hasRoom(worker)) continue;
        queue.delete(job);
        if (job.order.affinity !== undefined) this.affinities.set(job.order.affinity, worker);
        worker.run(job);
      }
    });
  }

  /** The job's own worker, else the one with least in its way, and a warm one before a cold one. */
  private workerFor({ order: { affinity, rank } }: PooledJob): PooledWorker {
    const own = affinity === undefined ? undefined : this.affinities.get(affinity);
    const compare = (first: PooledWorker, second: PooledWorker): number =>
      // Equals take turns, but a more urgent job leaves no time at all.
      first.load(rank - 1) - second.load(rank - 1) ||
      first.load(rank) - second.load(rank) ||
      first.load() - second.load() ||
      Number(second.isStarted) - Number(first.isStarted);
    return own ?? this.workers.toSorted(compare)[0];
  }
}
