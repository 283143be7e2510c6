import * as vscode from 'vscode';
import { loadCampaign } from '../../game/campaign';
import { CODEX } from '../../game/codex';
import { runConsole } from '../../game/console';
import type { ProgressStore } from '../../game/progress-store';
import { GameSession, NotAllowed } from '../../game/session';
import type { Round } from '../../game/view';
import { JobCancelled } from '../../jobs/pool';
import { checkGameMessage, type FromGame, type ToGame } from '../../protocol/game';
import { createLevel } from '../commands/new-level';
import { reportFailure } from '../workbench/failures';
import { readText } from '../workbench/files';
import { loadPage, tabIcon } from '../grid/page';
import type { Services } from '../services';
import { pageSettings, PLAY_SECTION } from '../workbench/settings';
import { exportProgress, importProgress } from './saved-progress';
import { PanelWorld } from './world';

/** The extension's side of the game's page. It carries messages; the rules are the session's. */
export class GamePanel {
  private readonly world: PanelWorld;
  private loading?: Promise<GameSession>;
  /** Set once the page has all that it needs. */
  private session?: GameSession;
  private waitingCodex?: ToGame;
  private isDisposed = false;

  constructor(
    private readonly services: Services,
    private readonly store: ProgressStore,
    readonly panel: vscode.WebviewPanel,
  ) {
    this.world = new PanelWorld(services.pool);
    const subscriptions = vscode.Disposable.from(
      this.world,
      store.onChange(() => this.postView()),
      panel.webview.onDidReceiveMessage((message: unknown) => void this.receive(message)),
      // The date may have changed while nobody was looking.
      panel.onDidChangeViewState(() => this.postView()),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.postView()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(PLAY_SECTION)) this.post({ type: 'settings', settings: pageSettings() });
      }),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
    });
    panel.iconPath = tabIcon(services.extensionUri);
    loadPage(panel.webview, services.extensionUri, { bundle: 'game', title: 'Grainfall' });
  }

  showCodex(page?: string): void {
    const message = { type: 'showCodex', page: CODEX.find(({ id }) => id === page)?.id } as const;
    if (this.session) this.post(message);
    else this.waitingCodex = message;
  }

  private post(message: ToGame): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private postView(): void {
    if (this.session) this.post({ type: 'view', view: this.session.view });
  }

  private read(path: string): Promise<string> {
    return readText(vscode.Uri.joinPath(this.services.extensionUri, 'levels', path));
  }

  private async receive(received: unknown): Promise<void> {
    let message: FromGame | undefined;
    try {
      message = checkGameMessage(received);
      this.loading ??= loadCampaign((path) => this.read(`campaign/${path}`)).then(
        (chapters) => new GameSession(chapters, this.store, this.world),
      );
      await this.handle(message, await this.loading);
    } catch (error) {
      if (error instanceof JobCancelled) return;
      const words = error instanceof NotAllowed ? error.message : reportFailure(this.services.log, 'The game', error);
      this.post(
        message?.type.startsWith('start') ? { type: 'noRound', reason: words } : { type: 'notice', text: words },
      );
    }
  }

  private async handle(message: FromGame, session: GameSession): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.greet(session);
      case 'startLevel':
        return this.start(session.startLevel(message.id));
      case 'startDaily':
        return this.start(await session.startDaily());
      case 'startTower':
        return this.start(await session.startTower());
      case 'startNext':
        return this.start(await session.startNext());
      case 'leave':
        session.leave();
        this.world.dropFloor();
        return this.postView();
      case 'ended': {
        const result = session.end(message.moves, message.undos, message.restarts);
        return result && this.post({ type: 'result', result });
      }
      case 'hint': {
        const advice = await session.hint(message.moves);
        return advice && this.post({ type: 'hint', advice });
      }
      case 'console': {
        const { text, demo, result } = await runConsole(session, message.word);
        this.post({ type: 'consoleReply', text });
        if (demo) this.post({ type: 'demo', moves: demo });
        return result && this.post({ type: 'result', result });
      }
      case 'readCodex':
        return session.read(message.page).forEach((text) => this.post({ type: 'notice', text }));
      case 'openInEditor': {
        const { puzzle } = session;
        if (!puzzle) throw new NotAllowed('No level is being played.');
        return void (await createLevel(`${puzzle.id.split('/').at(-1)}.gfl`, puzzle.text));
      }
      case 'exportProgress':
        return void (await exportProgress(this.store));
      case 'importProgress':
        return void (await importProgress(this.store));
      case 'failure':
        return this.services.log.error(`The game's page failed: ${message.message}`);
    }
  }

  private start(round: Round | undefined): void {
    if (round) this.post({ type: 'round', round });
  }

  private async greet(session: GameSession): Promise<void> {
    session.leave();
    this.store.refresh();
    const pages = await Promise.all(CODEX.map(async ({ id }) => [id, await this.read(`codex/${id}.gfl`)] as const));
    this.session = session;
    this.post({ type: 'settings', settings: pageSettings() });
    this.post({ type: 'codex', demonstrations: Object.fromEntries(pages) });
    this.postView();
    if (this.waitingCodex) this.post(this.waitingCodex);
    this.waitingCodex = undefined;
    // Made now, so that it is there when it is asked for. A failure is met again then.
    void this.world.daily(this.world.today());
  }
}
