import type { Endpoint } from 'comlink';
import type { Language } from '../core/language';
import type { Work } from '../core/work';

/** The most urgent first. */
export const PRIORITIES = ['verdict', 'interactive', 'aid', 'background'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** What each kind of job takes, reports and gives. */
export type JobTable<Table> = { [Kind in keyof Table]: { input: unknown; progress: unknown; result: unknown } };

export type Handlers<Table extends JobTable<Table>> = {
  readonly [Kind in keyof Table]: (
    input: Table[Kind]['input'],
    affinity?: string,
  ) => Work<Table[Kind]['result'], Table[Kind]['progress']>;
};

export interface JobOrder {
  readonly id: number;
  readonly kind: PropertyKey;
  readonly input: unknown;
  /** Its priority's place in `PRIORITIES`. */
  readonly rank: number;
  readonly affinity?: string;
}

/** What a pool calls in a worker. */
export interface WorkerApi {
  /** A cancelled job gives undefined. */
  run(order: JobOrder): Promise<unknown>;
  cancel(id: number): void;
  speak(language: Language): void;
  /** Drops whatever jobs have kept under this key. */
  release(affinity: string): void;
}

/** What a worker calls in its pool. It shares the results' channel, so progress never arrives after the result. */
export interface PoolApi {
  progress(id: number, progress: unknown): void;
}

export interface Thread {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** How one platform makes workers. */
export interface WorkerAdapter {
  readonly cores: number;
  start(onCrash: (error: Error) => void): Promise<Thread>;
}
