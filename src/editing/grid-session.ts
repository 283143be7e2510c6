import * as l10n from '@vscode/l10n';
import { RefusedEdit, type LevelEdit } from '../core/edits';
import { sentences } from '../core/words';
import { checkMessage, type EditMessage, type FromWebview, type JobRequest } from '../protocol/from-webview';
import type { GridAction, PageSettings, ToWebview } from '../protocol/to-webview';
import { applyGesture, markUnsaved, type Series } from './apply-gesture';
import { reportFailure } from './failures';
import { GridJobs } from './grid-jobs';
import type { LevelFile } from './level-file';
import type { LiveLevel } from './live-level';
import { PageFeed } from './page-feed';
import { PlaytestFeed, type PlaytestSource } from './playtest-feed';
import { Typing } from './typing';

/** What a page asks of the workbench around it. */
export type WorkbenchRequest = Extract<
  FromWebview,
  { type: 'newMaze' | 'openCodex' | 'openAsText' | 'importShareCode' | 'saveVariation' }
>;

/** The tab that a grid's page is in. */
export interface GridTab {
  isVisible(): boolean;
  post(message: ToWebview): void;
  /** Resolves once the window has taken all that was posted. A tab that takes messages at once has none. */
  delivered?(): PromiseLike<unknown> | undefined;
  settings(): PageSettings;
  readonly playtests: PlaytestSource;
  request(request: WorkbenchRequest): Promise<void> | void;
  /** Tells the user something that the page is no longer there to say. */
  warn(words: string): void;
}

export interface GridObserver<Level> {
  wrote(level: Level, edits: readonly LevelEdit[]): void;
  startedJob(level: Level, id: number, request: JobRequest): void;
  answered(level: Level, message: ToWebview): void;
}

/** The far side of one grid. Its page is destroyed whenever its tab is hidden, and says `ready` when it is back. */
export class GridSession<Level extends LiveLevel = LiveLevel> {
  private readonly jobs: GridJobs;
  private readonly subscription: { dispose(): void };
  private readonly playtests: PlaytestFeed;
  private feed?: PageFeed;
  private typing?: Typing;
  private series?: Series & { readonly feed: PageFeed; readonly id: number };
  private isListening = false;
  private readonly waitingActions: GridAction[] = [];

  constructor(
    private readonly level: Level,
    private readonly file: LevelFile,
    private readonly tab: GridTab,
    private readonly observer?: GridObserver<Level>,
  ) {
    this.jobs = new GridJobs(level, file, (message) => {
      tab.post(message);
      observer?.answered(level, message);
      return tab.delivered?.();
    });
    this.playtests = new PlaytestFeed(level, tab.playtests, (playtests) => tab.post({ type: 'playtests', playtests }));
    this.subscription = level.onDidChange(() => this.update());
  }

  act(action: GridAction): void {
    this.waitingActions.push(action);
    this.update();
  }

  postSettings(): void {
    this.tab.post({ type: 'settings', settings: this.tab.settings() });
  }

  /** Playtests have been imported or deleted. */
  refreshPlaytests(): void {
    this.playtests.forget();
    this.update();
  }

  followVisibility(): void {
    if (this.tab.isVisible()) return this.update();
    this.typing?.end();
    this.isListening = false;
    this.feed?.forget();
    this.playtests.forget();
    this.level.conceal(this, false);
  }

  /** Takes whatever the page has sent. It never rejects: a failure goes to the log. */
  async receive(received: unknown): Promise<void> {
    try {
      const message = checkMessage(received);
      if (this.feed && this.tab.isVisible()) this.isListening = true;
      await this.handle(message);
    } catch (error) {
      reportFailure(this.level.services.log, 'A request from the grid', error);
    }
  }

  dispose(): void {
    this.typing?.end();
    this.subscription.dispose();
    this.level.conceal(this, false);
    this.jobs.cancelAll();
  }

  private update(): void {
    if (!this.tab.isVisible()) return;
    this.feed?.update();
    if (this.feed) this.playtests.update();
    if (this.isListening) for (const action of this.waitingActions.splice(0)) this.tab.post({ type: 'action', action });
  }

  private handle(message: FromWebview): Promise<void> | void {
    switch (message.type) {
      case 'ready':
        this.jobs.cancelAll();
        this.feed = new PageFeed(this.level, this.file, (update) => this.tab.post(update));
        this.playtests.forget();
        this.isListening = true;
        this.postSettings();
        return this.update();
      case 'edit':
        return this.edit(message);
      case 'startJob':
        this.observer?.startedJob(this.level, message.id, message.request);
        return this.jobs.start(message.id, message.request);
      case 'cancelJob':
        return this.jobs.cancel(message.id);
      case 'cancelAnalysis':
        return this.level.cancel();
      case 'restartAnalysis':
        return this.level.solve();
      case 'searchFurther':
        return this.level.searchFurther();
      case 'conceal':
        return this.level.conceal(this, message.concealed);
      case 'failure':
        return this.level.services.log.error(`The grid failed: ${message.message}`);
      default:
        return this.tab.request(message);
    }
  }

  private edit(message: EditMessage): Promise<void> | void {
    const { feed } = this;
    if (!feed) throw new Error('An edit came before the page was ready.');
    if (this.typing?.takes(message)) return;
    this.typing?.end();
    const typing = (this.typing = message.typing ? new Typing(message) : undefined);
    return this.file.enqueue(async () => {
      // A saved file takes the first key at once, so that its tab asks before it closes.
      if (message.halfTyped && !this.file.isUnsaved()) {
        await feed.settle(message.id, () => markUnsaved(this.level, this.file));
        this.update();
      }
      if (this.file.isUnsaved()) await typing?.ended;
      typing?.end();
      const latest = typing?.latest ?? message;
      await feed.settle(latest.id, () =>
        this.write(feed, latest).then(
          () => this.observer?.wrote(this.level, latest.edits),
          (error: unknown) => this.refuse(feed, latest.id, error),
        ),
      );
      this.update();
    });
  }

  private async write(feed: PageFeed, message: EditMessage): Promise<void> {
    const id = message.series;
    const series = this.series?.feed === feed && this.series.id === id ? this.series : undefined;
    const start = series?.start ?? this.level.parsed;
    await applyGesture(this.level, this.file, message, series);
    this.series = id === undefined ? undefined : { feed, id, start, text: this.level.parsed.text };
  }

  private refuse(feed: PageFeed, id: number, error: unknown): void {
    const { log } = this.level.services;
    const reason = error instanceof RefusedEdit ? error.message : reportFailure(log, 'The edit', error);
    if (feed === this.feed && this.tab.isVisible()) return this.tab.post({ type: 'editRefused', id, reason });
    // The page that made the edit has gone.
    this.tab.warn(sentences(l10n.t('A change to {0} was not made.', this.file.name), reason));
  }
}
