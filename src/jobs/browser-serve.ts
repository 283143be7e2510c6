import { serveJobs } from './scheduler';
import type { Handlers, JobTable, WorkerApi } from './types';

/** Defers by a message, since a browser would slow a timer to four milliseconds. */
export function serveInBrowser<Table extends JobTable<Table>>(
  handlers: Handlers<Table>,
  release: WorkerApi['release'] = (): void => undefined,
): void {
  const { port1: receiver, port2: sender } = new MessageChannel();
  const defer = (callback: () => void): void => {
    receiver.onmessage = callback;
    sender.postMessage(undefined);
  };
  serveJobs(handlers, self, defer, release);
}
