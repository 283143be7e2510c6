import { setTimeout } from 'node:timers/promises';

export const PATIENCE_MS = 15_000;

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
