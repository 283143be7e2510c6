import * as vscode from 'vscode';
import { RefusedEdit, type LevelEdit } from '../../core/edits';
import { checkMessage, type FromWebview } from '../../protocol/from-webview';
import type { GridAction, ToWebview } from '../../protocol/to-webview';
import { importPastedCode } from '../commands/share-codes';
import { reportFailure } from '../workbench/failures';
import { fileName } from '../workbench/files';
import type { OpenLevel } from '../documents/open-level';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';
import { pageSettings, PLAY_SECTION } from '../workbench/settings';
import { applyGesture } from './apply-gesture';
import { GridJobs } from './grid-jobs';
import { loadPage } from './page';
import { PageFeed } from './page-feed';

/** The extension's side of one grid. Its page is destroyed whenever its tab is hidden, and says `ready` when it is back. */
export class Grid {
  readonly level: OpenLevel;
  private readonly jobs: GridJobs;
  private feed?: PageFeed;
  private isListening = false;
  private isDisposed = false;
  private readonly waitingActions: GridAction[] = [];

  constructor(
    private readonly services: Services,
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
  ) {
    const held = services.levels.hold(document);
    this.level = held.level;
    this.jobs = new GridJobs(services, this.level, (message) => {
      this.post(message);
      services.observer?.answered(this.level, message);
    });
    const subscriptions = vscode.Disposable.from(
      this.level.onDidChange(() => this.update()),
      panel.webview.onDidReceiveMessage((message: unknown) => void this.receive(message)),
      panel.onDidChangeViewState(() => this.followVisibility()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(PLAY_SECTION)) this.postSettings();
      }),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
      this.level.conceal(this, false);
      this.jobs.cancelAll();
      // Strokes still in the queue need the level.
      void services.edits.drained(document.uri).then(() => void held.dispose());
    });
    loadPage(panel.webview, services.extensionUri);
  }

  act(action: GridAction): void {
    this.waitingActions.push(action);
    this.update();
  }

  private get isVisible(): boolean {
    return !this.isDisposed && this.panel.visible;
  }

  private post(message: ToWebview): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private postSettings(): void {
    this.post({ type: 'settings', settings: pageSettings() });
  }

  private update(): void {
    if (!this.isVisible) return;
    this.feed?.update();
    if (this.isListening) for (const action of this.waitingActions.splice(0)) this.post({ type: 'action', action });
  }

  private followVisibility(): void {
    if (this.isVisible) return this.update();
    this.isListening = false;
    this.feed?.forget();
    this.level.conceal(this, false);
  }

  private async receive(received: unknown): Promise<void> {
    try {
      const message = checkMessage(received);
      if (this.feed && this.isVisible) this.isListening = true;
      await this.handle(message);
    } catch (error) {
      reportFailure(this.services.log, 'A request from the grid', error);
    }
  }

  private handle(message: FromWebview): Promise<void> | void {
    switch (message.type) {
      case 'ready':
        this.jobs.cancelAll();
        this.feed = new PageFeed(this.level, (update) => this.post(update));
        this.isListening = true;
        this.postSettings();
        return this.update();
      case 'edit':
        return this.edit(message.id, message.edits);
      case 'startJob':
        this.services.observer?.startedJob(this.level, message.id, message.request);
        return this.jobs.start(message.id, message.request);
      case 'cancelJob':
        return this.jobs.cancel(message.id);
      case 'cancelAnalysis':
        return this.level.cancel();
      case 'restartAnalysis':
        return this.level.solve();
      case 'newMaze':
        return void vscode.commands.executeCommand('grainfall.newMaze');
      case 'searchFurther':
        return this.level.searchFurther();
      case 'openCodex':
        return void vscode.commands.executeCommand('grainfall.openCodex', message.page);
      case 'conceal':
        return this.level.conceal(this, message.concealed);
      case 'openAsText':
        return this.services.switcher.switchTo('text', this.document.uri, message.at);
      case 'importShareCode':
        return importPastedCode(this.services, this.level, message.code);
      case 'failure':
        return this.services.log.error(`The grid failed: ${message.message}`);
    }
  }

  private edit(id: number, edits: readonly LevelEdit[]): Promise<void> {
    const { feed } = this;
    if (!feed) throw new Error('An edit came before the page was ready.');
    return this.services.edits.enqueue(this.document.uri, async () => {
      await feed.settle(id, () =>
        applyGesture(this.level, edits).then(
          () => this.services.observer?.wrote(this.level, edits),
          (error: unknown) => this.refuse(feed, id, error),
        ),
      );
      this.update();
    });
  }

  private refuse(feed: PageFeed, id: number, error: unknown): void {
    const reason = error instanceof RefusedEdit ? error.message : reportFailure(this.services.log, 'The edit', error);
    if (feed === this.feed && this.isVisible) return this.post({ type: 'editRefused', id, reason });
    // The page that made the edit has gone.
    void vscode.window.showWarningMessage(
      plainText(`A change to ${fileName(this.document.uri)} was not made. ${reason}`),
    );
  }
}
