import * as l10n from '@vscode/l10n';
import pLimit, { type LimitFunction } from 'p-limit';
import { rangeOn } from '../format/text';
import type { Problem } from '../format/types';
import type { Pool } from '../jobs/pool';
import { refusedReport, type ReportRequest } from '../packs/level-report';
import type { LevelCheck, LevelReport } from '../packs/types';
import { digestOf, type VerdictCache } from './verdicts';

/** A file's text, why it is refused, or the state of its search in an editor. */
export type LevelSource = ReportRequest | { readonly problem: Problem } | Pick<LevelCheck, 'state'>;

export interface CheckerHost {
  readonly pool: Pick<Pool, 'run' | 'size'>;
  read(key: string): Promise<LevelSource>;
  /** A file's check has changed or been confirmed. */
  changed(key: string): void;
  /** Logs a search that crashed, and gives the message to show for it. */
  failed(error: unknown): string;
}

const READS_AT_ONCE = 16;
/** A search that pauses this often, in about half a second, is given up and run again after the quick ones. */
const PATIENCE = 150;
/** A longer text is read again when its turn comes, so that a pack of them is never in memory at once. */
const LONGEST_TEXT_TO_HOLD = 16_384;

interface Task {
  readonly controller: AbortController;
  /** Identifies the text and budget being solved. */
  readonly digest: string;
}

/** Keeps the verdicts on many files up to date, solving the quick ones first. */
export class Checker {
  private readonly checks = new Map<string, LevelCheck<LevelReport>>();
  /** The latest read of each file. An earlier one that ends later is dropped. */
  private readonly reading = new Map<string, object>();
  private readonly tasks = new Map<string, Task>();
  private readonly reads = pLimit(READS_AT_ONCE);
  private readonly quickTurns: LimitFunction;
  private readonly slowTurns: LimitFunction;
  /** Files that wait for a quick turn, in order, each with the way to take it. */
  private readonly queue = new Map<string, () => Promise<void>>();
  private preferred = new Set<string>();

  constructor(
    private readonly host: CheckerHost,
    private readonly cache: VerdictCache,
  ) {
    this.quickTurns = pLimit(2 * host.pool.size);
    // Long searches leave a worker free for the next file that changes.
    this.slowTurns = pLimit(Math.max(1, host.pool.size - 1));
  }

  get(key: string): LevelCheck<LevelReport> | undefined {
    return this.checks.get(key);
  }

  /** Whether this file's verdict is in, or is not to come. */
  isSettled(key: string): boolean {
    return !this.reading.has(key) && this.checks.get(key)?.state !== 'solving';
  }

  /** Reads a file again, and solves it if its text or budget is new. */
  refresh(key: string): void {
    const token = {};
    this.reading.set(key, token);
    const isLatest = (): boolean => this.reading.get(key) === token;
    void this.reads(async () => {
      if (!isLatest()) return;
      const source = await this.read(key);
      const digest = 'text' in source ? await digestOf(source) : '';
      if (!isLatest()) return;
      this.reading.delete(key);
      this.consider(key, source, digest);
    });
  }

  /** These go before the others that are waiting. */
  prefer(keys: readonly string[]): void {
    this.preferred = new Set(keys);
  }

  remove(key: string): void {
    this.drop(key);
    this.checks.delete(key);
    this.host.changed(key);
  }

  /** What is still unsolved stays so until it is refreshed. */
  stop(): void {
    for (const key of new Set([...this.reading.keys(), ...this.tasks.keys()])) {
      // A solved file is still read again, so that a changed one does not keep its old verdict.
      if (this.checks.get(key)?.state === 'done') continue;
      this.drop(key);
      this.setState(key, 'stopped');
    }
  }

  private async read(key: string): Promise<LevelSource> {
    try {
      return await this.host.read(key);
    } catch (error) {
      const message = l10n.t('Cannot be opened: {0}', error instanceof Error ? error.message : String(error));
      return { problem: { code: 'unreadable', severity: 'error', message, range: rangeOn(0, 0) } };
    }
  }

  private consider(key: string, source: LevelSource, digest: string): void {
    const isGiven = 'text' in source && source.analysis !== undefined;
    if (!isGiven && this.tasks.get(key)?.digest === digest) return this.host.changed(key);
    this.endTask(key);
    if ('state' in source) return this.setState(key, source.state);
    if ('problem' in source) return this.finish(key, refusedReport(source.problem));
    const known = this.cache.at(digest).report;
    if (known && !isGiven) return this.finish(key, known);

    const task = { controller: new AbortController(), digest };
    this.tasks.set(key, task);
    this.setState(key, 'solving');
    if (isGiven) return void this.solve(key, task, source, Infinity);
    const held = source.text.length <= LONGEST_TEXT_TO_HOLD ? source : undefined;
    this.enqueue(key, task, held);
  }

  private enqueue(key: string, task: Task, held: ReportRequest | undefined): void {
    this.queue.set(key, async () => {
      if (await this.solve(key, task, held, PATIENCE)) return;
      void this.slowTurns(() => this.solve(key, task, held, Infinity));
    });
    void this.quickTurns(() => this.takeTurn());
  }

  private async takeTurn(): Promise<void> {
    let [key] = this.queue.keys();
    for (const each of this.preferred) {
      if (!this.queue.has(each)) continue;
      this.preferred.delete((key = each));
      break;
    }
    const turn = this.queue.get(key);
    this.queue.delete(key);
    await turn?.();
  }

  /** False if the search was given up after `patience` pauses. */
  private async solve(key: string, task: Task, held: ReportRequest | undefined, patience: number): Promise<boolean> {
    const { signal } = task.controller;
    if (signal.aborted) return true;
    try {
      const source = held ?? (await this.read(key));
      const digest = held || !('text' in source) ? task.digest : await digestOf(source);
      if (!('text' in source) || digest !== task.digest) {
        if (!signal.aborted) this.startAgain(key);
        return true;
      }
      // A report whose verdict is given is quick, so it goes before the background searches.
      const priority = source.analysis ? 'aid' : 'background';
      // The verdict does not wait for the simulated player.
      const onProgress = (judged: LevelReport): unknown => signal.aborted || this.show(key, judged);
      const known = source.analysis ? undefined : this.cache.at(digest).report;
      const result =
        known ?? (await this.host.pool.run('levelReport', { ...source, patience }, { priority, signal, onProgress }));
      if (!result) return false;
      const entry = this.cache.at(digest);
      entry.report = result;
      if (!known && !source.analysis) entry.analysis = result.analysis;
      if (!signal.aborted) this.finish(key, result);
    } catch (error) {
      if (signal.aborted) return true;
      const message = this.host.failed(error);
      const problem = { code: 'search-failed', severity: 'error', message, range: rangeOn(0, 0) } as const;
      this.finish(key, { ...refusedReport(problem), verdict: 'unknown', headline: l10n.t('The search failed') });
    }
    return true;
  }

  private startAgain(key: string): void {
    this.endTask(key);
    this.refresh(key);
  }

  private finish(key: string, summary: LevelReport): void {
    this.tasks.delete(key);
    this.show(key, summary);
  }

  private show(key: string, summary: LevelReport): void {
    const before = this.checks.get(key);
    if (before?.state !== 'done' || before.summary !== summary) this.checks.set(key, { state: 'done', summary });
    this.host.changed(key);
  }

  private setState(key: string, state: LevelCheck['state']): void {
    const before = this.checks.get(key);
    if (before?.state !== state) this.checks.set(key, { state, summary: before?.summary });
    this.host.changed(key);
  }

  private endTask(key: string): void {
    this.tasks.get(key)?.controller.abort();
    this.tasks.delete(key);
    this.queue.delete(key);
  }

  private drop(key: string): void {
    this.reading.delete(key);
    this.endTask(key);
  }
}
