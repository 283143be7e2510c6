import { parentPort, threadId } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { serveJobs } from '../../../src/jobs/scheduler';

let cleanUps = 0;
const released = [];

function* spin(milliseconds) {
  for (const end = performance.now() + milliseconds; performance.now() < end;) yield;
}

serveJobs(
  {
    *thread(milliseconds = 0) {
      yield* spin(milliseconds);
      return threadId;
    },
    /** Reports each number up to the last, a millisecond apart, and then never ends. */
    *endless(last = 1) {
      try {
        for (let number = 1; number <= last; number++) {
          yield* spin(1);
          yield number;
        }
        yield* spin(Infinity);
      } finally {
        cleanUps++;
      }
    },
    *cleanUps() {
      yield;
      return cleanUps;
    },
    *keys(_, affinity) {
      yield;
      return { affinity, released };
    },
    *fail() {
      yield;
      throw new Error('no such luck');
    },
    *crash() {
      yield;
      process.exit(7);
    },
  },
  nodeEndpoint(parentPort),
  setImmediate,
  (affinity) => released.push(affinity),
);
