/**
 * A long computation that pauses every few milliseconds of work, so that its worker can report progress, run
 * something more urgent, or drop it. It yields its progress, or undefined where there is nothing new to tell.
 */
export type Work<Result, Progress = never> = Generator<Progress | undefined, Result, void>;

/** Runs work to its end without a pause. */
export function finish<Result>(work: Work<Result, unknown>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work inside other work, keeping its pauses and dropping its progress. */
export function* quietly<Result>(work: Work<Result, unknown>): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
}
