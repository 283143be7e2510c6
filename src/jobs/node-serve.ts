import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { serveJobs } from './scheduler';
import type { Handlers, JobTable, WorkerApi } from './types';

export function serveInNode<Table extends JobTable<Table>>(
  handlers: Handlers<Table>,
  release: WorkerApi['release'] = (): void => undefined,
): void {
  if (!parentPort) throw new Error('This script runs only as a worker.');
  serveJobs(handlers, nodeEndpoint(parentPort), setImmediate, release);
}
