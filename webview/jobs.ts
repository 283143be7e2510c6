import type { JobRequest } from '../src/protocol/from-webview';
import type { JobProgress, JobResult } from '../src/protocol/jobs';
import { onMessage, post } from './host';
import { notify } from './ui/notices';

export interface Listener<Result, Progress> {
  done(result: Result): void;
  progress?(progress: Progress): void;
  failed?(): void;
}

const running = new Map<number, Listener<unknown, unknown>>();
let lastId = 0;

/** Has the extension run a job in its workers. Returns a function that cancels it; no reply follows that. */
export function startJob<Request extends JobRequest>(
  request: Request,
  listener: Listener<JobResult<Request['kind']>, JobProgress<Request['kind']>>,
): () => void {
  const id = ++lastId;
  running.set(id, listener);
  post({ type: 'startJob', id, request });
  return () => {
    if (running.delete(id)) post({ type: 'cancelJob', id });
  };
}

function take(id: number): Listener<unknown, unknown> | undefined {
  const listener = running.get(id);
  running.delete(id);
  return listener;
}

onMessage('jobProgress', ({ id, progress }) => running.get(id)?.progress?.(progress));
onMessage('jobDone', ({ id, result }) => take(id)?.done(result));
onMessage('jobFailed', ({ id, reason }) => {
  const listener = take(id);
  listener?.failed?.();
  if (listener) notify(reason, 'error');
});

/**
 * Asks one question again and again as its subject changes. The oldest asking is left to finish, since under a moving
 * pointer each would otherwise be cancelled before its answer came; no answer follows a newer one.
 */
export class JobFollower {
  private cancels: (() => void)[] = [];

  ask<Request extends JobRequest>(request: Request, answer: (result: JobResult<Request['kind']>) => unknown): void {
    for (const cancel of this.cancels.splice(1)) cancel();
    const dropUpToThis = (): void => {
      for (const older of this.cancels.splice(0, this.cancels.indexOf(cancel) + 1)) older();
    };
    const done = (result: JobResult<Request['kind']>): void => {
      dropUpToThis();
      answer(result);
    };
    const cancel = startJob(request, { done, failed: dropUpToThis });
    this.cancels.push(cancel);
  }

  stop(): void {
    for (const cancel of this.cancels.splice(0)) cancel();
  }
}
