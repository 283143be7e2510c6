import type { Generated } from '../design/generate/generate';
import type { GenerateOptions, GenerateRequest } from '../design/generate/request';
import type { Pool } from './pool';

/** Jobs in hand for each worker, so that one slow level leaves no core idle. */
const JOBS_AHEAD = 8;

export interface Batch extends GenerateOptions {
  readonly seed: string;
  /** The index of the first level. */
  readonly start: number;
  readonly count: number;
}

/** A batch's levels in the order of their indices, made on every worker. Leaving the loop cancels the rest. */
export async function* generateBatch(
  pool: Pool,
  { start, count, ...options }: Batch,
  signal?: AbortSignal,
): AsyncGenerator<{ request: GenerateRequest; generated: Generated }> {
  const jobs: { request: GenerateRequest; result: Promise<Generated>; controller: AbortController }[] = [];
  const cancel = (): void => jobs.forEach(({ controller }) => controller.abort());
  signal?.addEventListener('abort', cancel);
  try {
    for (let done = 0; done < count && !signal?.aborted; done++) {
      while (done + jobs.length < count && jobs.length < JOBS_AHEAD * pool.size) {
        const request = { ...options, index: start + done + jobs.length };
        const controller = new AbortController();
        const result = pool.run('generate', request, { priority: 'aid', signal: controller.signal });
        // A failure is reported when its turn comes.
        result.catch(() => undefined);
        jobs.push({ request, result, controller });
      }
      const generated = await jobs[0].result;
      const [{ request }] = jobs.splice(0, 1);
      yield { request, generated };
    }
  } finally {
    signal?.removeEventListener('abort', cancel);
    cancel();
  }
}
