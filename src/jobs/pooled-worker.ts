import { expose, wrap, type Remote } from 'comlink';
import { spokenLanguage } from '../core/language';
import type { JobOrder, PoolApi, Thread, WorkerAdapter, WorkerApi } from './types';

export interface PooledJob {
  readonly order: JobOrder;
  readonly onProgress?: (progress: unknown) => void;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** One place in a pool. Its thread starts with its first job, and again with the first job after a crash. */
export class PooledWorker {
  private readonly jobs = new Map<number, PooledJob>();
  private connection?: Promise<{ thread: Thread; api: Remote<WorkerApi> }>;

  constructor(private readonly adapter: WorkerAdapter) {}

  get isStarted(): boolean {
    return this.connection !== undefined;
  }

  /** How many of its jobs are at least as urgent as this rank. */
  load(rank = Infinity): number {
    return [...this.jobs.values()].filter((job) => job.order.rank <= rank).length;
  }

  run(job: PooledJob): void {
    const { id } = job.order;
    this.jobs.set(id, job);
    (this.connection ?? this.connect())
      .then(({ api }) => (this.jobs.has(id) ? api.run(job.order) : undefined))
      .then(
        (result) => this.take(id)?.resolve(result),
        (error: unknown) => this.take(id)?.reject(error),
      );
  }

  cancel(id: number): void {
    // Nobody waits for a cancelled job, so a failure here has no one to go to.
    if (this.take(id)) this.connection?.then(({ api }) => api.cancel(id)).catch(() => undefined);
  }

  release(affinity: string): void {
    // A thread that has failed keeps nothing.
    this.connection?.then(({ api }) => api.release(affinity)).catch(() => undefined);
  }

  /** Ends the thread and fails its jobs. */
  stop(reason: unknown): void {
    // A thread that never started needs no ending.
    this.connection?.then(({ thread }) => thread.terminate()).catch(() => undefined);
    this.connection = undefined;
    const jobs = [...this.jobs.values()];
    this.jobs.clear();
    for (const job of jobs) job.reject(reason);
  }

  private take(id: number): PooledJob | undefined {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    return job;
  }

  private connect(): NonNullable<PooledWorker['connection']> {
    const onCrash = (error: unknown): void => {
      if (this.connection === connection) this.stop(error);
    };
    const connection = this.adapter.start(onCrash).then((thread) => {
      const pool: PoolApi = { progress: (id, progress) => void this.jobs.get(id)?.onProgress?.(progress) };
      expose(pool, thread.endpoint);
      const api = wrap<WorkerApi>(thread.endpoint);
      // Messages keep their order, so this arrives before any job. A thread that has failed is found out by that job.
      api.speak(spokenLanguage()).catch(() => undefined);
      return { thread, api };
    });
    connection.catch(onCrash);
    return (this.connection = connection);
  }
}
