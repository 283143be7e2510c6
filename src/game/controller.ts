import * as l10n from '@vscode/l10n';
import { loadCampaign, type Chapter } from './campaign';
import { CODEX } from './codex';
import { runConsole } from './console';
import { checkGameMessage, type FromGame, type GameReply } from './messages';
import type { ProgressStore } from './progress-store';
import { GameSession, NotAllowed } from './session';
import type { Round } from './view';
import { PageWorld, type WorldParts } from './world';

export interface GameLevels {
  chapters(): Promise<readonly Chapter[]>;
  /** The text of the level that a page of the codex plays. */
  demonstration(page: string): Promise<string>;
}

/** The campaign and the codex that come with Grainfall. `read` takes a path under the `levels` folder. */
export function shippedLevels(read: (path: string) => Promise<string>): GameLevels {
  return {
    chapters: () => loadCampaign((path) => read(`campaign/${path}`)),
    demonstration: (page) => read(`codex/${page}.gfl`),
  };
}

/** All that the game needs of what it runs in. */
export interface GameHost extends WorldParts {
  post(message: GameReply): void;
  /** The page listens from now on. */
  pageReady(): void;
  pageFailed(message: string): void;
  /** Returns words for the player, or undefined for a job that was only cancelled. */
  reportFailure(error: unknown): string | undefined;
  openInEditor(fileName: string, text: string): Promise<unknown>;
  exportProgress(): Promise<unknown>;
  importProgress(): Promise<unknown>;
}

/** The other side of one game page. It answers messages; the rules are the session's. */
export class GameController {
  private readonly world: PageWorld;
  private readonly subscription: { dispose(): void };
  private loading?: Promise<GameSession>;
  /** Set once the page has all that it needs. */
  private session?: GameSession;
  private waitingCodex?: GameReply;
  private isDisposed = false;

  constructor(
    private readonly levels: GameLevels,
    private readonly store: ProgressStore,
    private readonly host: GameHost,
  ) {
    this.world = new PageWorld(host);
    this.subscription = store.onChange(() => this.postView());
  }

  /** Never rejects: the page is told of a failure. */
  async receive(received: unknown): Promise<void> {
    let message: FromGame | undefined;
    try {
      message = checkGameMessage(received);
      this.loading ??= this.levels.chapters().then((chapters) => new GameSession(chapters, this.store, this.world));
      await this.handle(message, await this.loading);
    } catch (error) {
      const words = error instanceof NotAllowed ? error.message : this.host.reportFailure(error);
      if (words === undefined) return;
      this.post(
        message?.type.startsWith('start') ? { type: 'noRound', reason: words } : { type: 'notice', text: words },
      );
    }
  }

  showCodex(page?: string): void {
    const message = { type: 'showCodex', page: CODEX.find(({ id }) => id === page)?.id } as const;
    if (this.session) this.post(message);
    else this.waitingCodex = message;
  }

  postView(): void {
    if (this.session) this.post({ type: 'view', view: this.session.view });
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscription.dispose();
    this.world.dispose();
  }

  private post(message: GameReply): void {
    if (!this.isDisposed) this.host.post(message);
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
        return result && this.post({ type: 'result', result, moves: message.moves });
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
        if (!puzzle) throw new NotAllowed(l10n.t('No level is being played.'));
        return void (await this.host.openInEditor(`${puzzle.id.split('/').at(-1)}.gfl`, puzzle.text));
      }
      case 'exportProgress':
        return void (await this.host.exportProgress());
      case 'importProgress':
        return void (await this.host.importProgress());
      case 'failure':
        return this.host.pageFailed(message.message);
    }
  }

  private start(round: Round | undefined): void {
    if (round) this.post({ type: 'round', round });
  }

  private async greet(session: GameSession): Promise<void> {
    session.leave();
    this.store.refresh();
    const pages = await Promise.all(CODEX.map(async ({ id }) => [id, await this.levels.demonstration(id)] as const));
    if (this.isDisposed) return;
    this.session = session;
    this.host.pageReady();
    this.post({ type: 'codex', demonstrations: Object.fromEntries(pages) });
    this.postView();
    if (this.waitingCodex) this.post(this.waitingCodex);
    this.waitingCodex = undefined;
    // Made now, so that it is there when it is asked for. A failure is met again then.
    void this.world.daily(this.world.today());
  }
}
