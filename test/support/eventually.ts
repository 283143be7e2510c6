import { setTimeout } from 'node:timers/promises';

/** It only ends a test that is stuck, so it is far longer than any step takes on a busy machine. */
export const PATIENCE_MS = 60_000;

/** Tries an assertion until it stops throwing and gives its result. When time is up, its last failure is thrown. */
export async function eventually<Result>(assertion: () => Result | Promise<Result>, timeout = PATIENCE_MS) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
