import * as l10n from '@vscode/l10n';
import { invalidAnalysis } from '../analysis/verdict/analyse';
import { sameChallenge } from '../analysis/verdict/filters/list';
import type { Analysis, Budget } from '../analysis/verdict/types';
import { sameBoard, type Board } from '../core/board';
import { parseLevel, type ParsedLevel } from '../format/parse';
import { JobCancelled } from '../jobs/pool';
import { doubled } from '../solver/budget';
import { reportFailure, type FailureLog } from './failures';
import { LevelSearch, type JobRunner } from './level-search';

/** A text document. Its version rises with every change. */
export interface LevelText {
  readonly version: number;
  getText(): string;
}

export interface LevelServices {
  /** Takes a job to the worker that searches this level. */
  readonly affinity: string;
  readonly pool: JobRunner;
  readonly log: FailureLog;
  /** The budget that the user's settings give now. */
  readonly budget: () => Budget;
}

/** A document's level and what is known of it. Everything here is of one version, the latest. */
export class LiveLevel<Document extends LevelText = LevelText> {
  version: number;
  parsed: ParsedLevel;
  /** Undefined until the search first reports. */
  analysis?: Analysis;
  /** Why the search ended early, in words. */
  stopped?: string;

  /** Takes the place of the settings, from a further search until the next fresh one. */
  private raisedBudget?: Budget;
  private search?: LevelSearch;
  /** The search of a board that is being written to the document. */
  private headStart?: LevelSearch;
  private readonly concealers = new Set<object>();
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly document: Document,
    readonly services: LevelServices,
  ) {
    this.version = document.version;
    this.parsed = parseLevel(document.getText());
    this.solve();
  }

  get isSolving(): boolean {
    return this.search !== undefined;
  }

  get budget(): Budget {
    return this.raisedBudget ?? this.services.budget();
  }

  /** Whether the search has ended with figures or claims that a larger budget might prove. */
  get canSearchFurther(): boolean {
    if (this.isSolving || !this.analysis) return false;
    return this.analysis.search === 'spent' || this.analysis.claims.some(({ state }) => state === 'unproved');
  }

  /** Whether some grid is playing it with no spoilers. */
  get isConcealed(): boolean {
    return this.concealers.size > 0;
  }

  onDidChange(listener: () => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  conceal(by: object, concealed: boolean): void {
    const before = this.isConcealed;
    if (concealed) this.concealers.add(by);
    else this.concealers.delete(by);
    if (before !== this.isConcealed) this.announce();
  }

  /** Catches up with the document, if it has moved. */
  refresh(): void {
    if (this.version === this.document.version) return;
    const before = this.parsed;
    this.version = this.document.version;
    this.parsed = parseLevel(this.document.getText());
    if (before.valid && this.parsed.valid && sameChallenge(before.level, this.parsed.level)) this.announce();
    else this.restart(this.takeHeadStart());
  }

  /** Searches a board while it is written to the document, which takes about as long as a small search. */
  async whileWriting<Result>(board: Board, write: () => Promise<Result>): Promise<Result> {
    const { level, valid } = this.parsed;
    if (valid && !sameBoard(board, level.board)) {
      const input = { level: { ...level, board }, budget: this.services.budget() };
      this.headStart = new LevelSearch(this.services.pool, this.services.affinity, input);
    }
    try {
      return await write();
    } finally {
      this.dropHeadStart();
    }
  }

  /** Searches afresh, dropping any search under way. */
  solve(): void {
    this.dropHeadStart();
    this.restart();
  }

  /** Goes on from where the budget ended, with twice as much. */
  searchFurther(): void {
    if (!this.canSearchFurther) return;
    this.raisedBudget = doubled(this.budget);
    this.stopped = undefined;
    void this.follow(this.newSearch());
    this.announce();
  }

  cancel(): void {
    if (this.isSolving) this.stop(l10n.t('The search was cancelled.'));
  }

  dispose(): void {
    this.endSearch();
    this.services.pool.release(this.services.affinity);
    this.listeners.clear();
  }

  /** A listener that fails keeps the news from no other. */
  private announce(): void {
    for (const listener of [...this.listeners]) {
      try {
        listener();
      } catch (error) {
        reportFailure(this.services.log, 'Showing a change', error);
      }
    }
  }

  private restart(begun?: LevelSearch): void {
    this.endSearch();
    this.stopped = this.raisedBudget = undefined;
    this.analysis = this.parsed.valid ? undefined : invalidAnalysis(this.parsed.state === 'empty');
    if (this.parsed.valid) void this.follow(begun ?? this.newSearch());
    this.announce();
  }

  /** The search that is ahead, if the document has come to its level. */
  private takeHeadStart(): LevelSearch | undefined {
    const { headStart, parsed } = this;
    if (headStart && parsed.valid && sameChallenge(headStart.input.level, parsed.level)) {
      this.headStart = undefined;
      return headStart;
    }
    this.dropHeadStart();
    return undefined;
  }

  private dropHeadStart(): void {
    this.headStart?.cancel();
    this.headStart = undefined;
  }

  private newSearch(): LevelSearch {
    const input = { level: this.parsed.level, budget: this.budget, further: this.raisedBudget !== undefined };
    return new LevelSearch(this.services.pool, this.services.affinity, input);
  }

  private async follow(search: LevelSearch): Promise<void> {
    this.search = search;
    const report = (analysis: Analysis): void => {
      this.analysis = analysis;
      this.announce();
    };
    try {
      const analysis = await search.follow(report);
      if (this.search !== search) return;
      this.search = undefined;
      report(analysis);
    } catch (error) {
      if (error instanceof JobCancelled) return;
      const reason = reportFailure(this.services.log, 'The search', error);
      if (this.search === search) this.stop(reason);
    }
  }

  private stop(reason: string): void {
    this.endSearch();
    this.stopped = reason;
    this.announce();
  }

  private endSearch(): void {
    this.search?.cancel();
    this.search = undefined;
  }
}
