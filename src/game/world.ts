import type { Advice } from '../analysis/playback/types';
import type { Analysis } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { dateAt } from './daily';
import type { World } from './session';

/** Work that runs elsewhere. Cancelling it rejects its result. */
export interface Job<Result> {
  readonly result: Promise<Result>;
  cancel(): void;
}

export interface GameJobs {
  advise(level: Level, moves: string): Job<Advice>;
  solve(text: string): Job<Analysis>;
  /** These two give a level's text. */
  daily(date: string): Job<string>;
  floor(seed: string, floor: number): Job<string>;
}

/** What a host lends the rules. */
export interface WorldParts {
  readonly jobs: GameJobs;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly uniqueId: () => string;
  readonly confirmReset: () => Promise<boolean>;
}

/** One page's world. It makes a date's daily once, and cancels the jobs that nobody waits for. */
export class PageWorld implements World {
  private readonly running = new Set<Job<unknown>>();
  private floorJob?: Job<string>;
  private lastDaily?: { readonly date: string; readonly text: Promise<string> };
  private isDisposed = false;

  constructor(private readonly parts: WorldParts) {}

  today(): string {
    return dateAt(this.parts.now());
  }

  uniqueId(): string {
    return this.parts.uniqueId();
  }

  daily(date: string): Promise<string> {
    if (this.lastDaily?.date !== date) {
      const text = this.follow(this.parts.jobs.daily(date));
      text.catch(() => (this.lastDaily = undefined));
      this.lastDaily = { date, text };
    }
    return this.lastDaily.text;
  }

  floor(seed: string, floor: number): Promise<string> {
    this.dropFloor();
    return this.follow((this.floorJob = this.parts.jobs.floor(seed, floor)));
  }

  dropFloor(): void {
    this.floorJob?.cancel();
  }

  advise(level: Level, moves: string): Promise<Advice> {
    return this.follow(this.parts.jobs.advise(level, moves));
  }

  solve(text: string): Promise<Analysis> {
    return this.follow(this.parts.jobs.solve(text));
  }

  confirmReset(): Promise<boolean> {
    return this.parts.confirmReset();
  }

  dispose(): void {
    this.isDisposed = true;
    for (const job of this.running) job.cancel();
  }

  private follow<Result>(job: Job<Result>): Promise<Result> {
    this.running.add(job);
    // The page may be closed while its levels are still being read.
    if (this.isDisposed) job.cancel();
    return job.result.finally(() => this.running.delete(job));
  }
}
