import type { FromWebview, JobRequest } from '../../src/protocol/from-webview';
import type { JobProgress, JobResult } from '../../src/protocol/jobs';
import type { ToWebview } from '../../src/protocol/to-webview';
import type { Host } from '../host/host';
import { Page } from '../host/page';

export interface Listener<Result, Progress> {
  done(result: Result): void;
  progress?(progress: Progress): void;
  failed?(): void;
}

export type GridPageHost = Host<FromWebview, ToWebview>;

/** A level's page, which can also ask its host for work. */
export class GridPage extends Page<FromWebview, ToWebview> {
  private readonly running = new Map<number, Listener<unknown, unknown>>();
  private lastId = 0;

  constructor(host: GridPageHost) {
    super(host);
    this.onMessage('jobProgress', ({ id, progress }) => this.running.get(id)?.progress?.(progress));
    this.onMessage('jobDone', ({ id, result }) => this.take(id)?.done(result));
    this.onMessage('jobFailed', ({ id, reason }) => {
      const listener = this.take(id);
      listener?.failed?.();
      if (listener) this.notify(reason, 'error');
    });
  }

  /** Has the host run a job in its workers. Returns a function that cancels it; no reply follows that. */
  startJob<Request extends JobRequest>(
    request: Request,
    listener: Listener<JobResult<Request['kind']>, JobProgress<Request['kind']>>,
  ): () => void {
    const id = ++this.lastId;
    this.running.set(id, listener);
    this.post({ type: 'startJob', id, request });
    return () => {
      if (this.running.delete(id)) this.post({ type: 'cancelJob', id });
    };
  }

  private take(id: number): Listener<unknown, unknown> | undefined {
    const listener = this.running.get(id);
    this.running.delete(id);
    return listener;
  }
}

/**
 * Asks one question again and again as its subject changes. The oldest asking is left to finish, since under a moving
 * pointer each would otherwise be cancelled before its answer came; no answer follows a newer one.
 */
export class JobFollower {
  private cancels: (() => void)[] = [];

  constructor(private readonly page: GridPage) {}

  ask<Request extends JobRequest>(request: Request, answer: (result: JobResult<Request['kind']>) => unknown): void {
    for (const cancel of this.cancels.splice(1)) cancel();
    const dropUpToThis = (): void => {
      for (const older of this.cancels.splice(0, this.cancels.indexOf(cancel) + 1)) older();
    };
    const done = (result: JobResult<Request['kind']>): void => {
      dropUpToThis();
      answer(result);
    };
    const cancel = this.page.startJob(request, { done, failed: dropUpToThis });
    this.cancels.push(cancel);
  }

  stop(): void {
    for (const cancel of this.cancels.splice(0)) cancel();
  }
}
