import * as l10n from '@vscode/l10n';
import { CODEX } from './codex';
import { runConsole } from './console';
import { checkGameMessage, type FromGame, type GameReply } from './messages';
import { NotAllowed, type PackSession } from './pack-session';
import type { Round } from './view';

export interface PackLevels<Session extends PackSession = PackSession> {
  /** Reads the pack as it now is. */
  session(): Promise<Session>;
  /** The text of the level that a page of the codex plays. */
  demonstration(page: string): Promise<string>;
}

/** All that a pack's game needs of what it runs in. */
export interface PackHost {
  post(message: GameReply): void;
  /** The page listens from now on. */
  pageReady(): void;
  pageFailed(message: string): void;
  /** Returns words for the player, or undefined for a job that was only cancelled. */
  reportFailure(error: unknown): string | undefined;
  /** A level by its id, or a file that was refused by its path and with no text. */
  openInEditor(name: string, text: string): Promise<unknown>;
}

/** The other side of one game page. It answers messages; the rules are the session's. */
export class PackController<Session extends PackSession = PackSession> {
  private subscription?: { dispose(): void };
  private loading?: Promise<Session>;
  /** Set once the page has all that it needs. */
  private session?: Session;
  private waitingCodex?: GameReply;
  private isDisposed = false;

  constructor(
    private readonly levels: PackLevels<Session>,
    private readonly host: PackHost,
  ) {}

  /** Never rejects: the page is told of a failure. */
  async receive(received: unknown): Promise<void> {
    let message: FromGame | undefined;
    try {
      message = checkGameMessage(received);
      await this.handle(message, await (this.loading ??= this.levels.session()));
    } catch (error) {
      this.tell(error, message?.type.startsWith('start') ?? false);
    }
  }

  /** Reads the pack again. A level in play starts afresh if it has changed. Never rejects. */
  async reload(): Promise<void> {
    const before = this.session;
    if (!before) {
      this.loading = undefined;
      return this.receive({ type: 'ready' });
    }
    try {
      const session = await this.levels.session();
      if (this.session !== before) return await this.reload();
      this.loading = Promise.resolve(session);
      this.adopt(session);
      const { puzzle } = before;
      before.leave();
      if (!puzzle) return;
      const refusal = session.pack.refusals.find(({ file }) => file === puzzle.id);
      if (refusal) throw new NotAllowed(refusal.message);
      if (!session.pack.chapters.some(({ puzzles }) => puzzles.some(({ id }) => id === puzzle.id)))
        throw new NotAllowed(l10n.t('That level is no longer in the pack.'));
      const round = session.startLevel(puzzle.id);
      if (round.text !== puzzle.text) this.start(round);
    } catch (error) {
      this.tell(error, true);
    }
  }

  showCodex(page?: string): void {
    const message = { type: 'showCodex', page: CODEX.find(({ id }) => id === page)?.id } as const;
    if (this.session) this.post(message);
    else this.waitingCodex = message;
  }

  postView(): void {
    if (this.session) this.post(this.session.viewMessage);
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscription?.dispose();
  }

  protected post(message: GameReply): void {
    if (!this.isDisposed) this.host.post(message);
  }

  protected start(round: Round | undefined): void {
    if (round) this.post({ type: 'round', round });
  }

  protected async handle(message: FromGame, session: Session): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.greet(session);
      case 'startLevel':
        return this.start(session.startLevel(message.id));
      case 'startNext':
        return this.start(await session.startNext());
      case 'leave':
        session.leave();
        return this.postView();
      case 'ended': {
        const result = session.end(message.moves);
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
      case 'openInEditor': {
        const { puzzle } = session;
        if (!puzzle) throw new NotAllowed(l10n.t('No level is being played.'));
        return void (await this.host.openInEditor(puzzle.id, puzzle.text));
      }
      case 'openRefused':
        if (session.pack.refusals.some(({ file }) => file === message.file))
          await this.host.openInEditor(message.file, '');
        return;
      case 'failure':
        return this.host.pageFailed(message.message);
      case 'readCodex':
      case 'startDaily':
      case 'startTower':
      case 'exportProgress':
      case 'importProgress':
        // These are the campaign's alone.
        return;
    }
  }

  private tell(error: unknown, endsRound: boolean): void {
    const words = error instanceof NotAllowed ? error.message : this.host.reportFailure(error);
    if (words !== undefined)
      this.post(endsRound ? { type: 'noRound', reason: words } : { type: 'notice', text: words });
  }

  private adopt(session: Session): void {
    this.subscription?.dispose();
    if (this.isDisposed) return;
    this.session = session;
    this.subscription = session.store.onChange(() => this.postView());
    this.postView();
  }

  private async greet(session: Session): Promise<void> {
    session.leave();
    session.store.refresh();
    const pages = await Promise.all(CODEX.map(async ({ id }) => [id, await this.levels.demonstration(id)] as const));
    if (this.isDisposed) return;
    this.host.pageReady();
    this.post({ type: 'codex', demonstrations: Object.fromEntries(pages) });
    this.adopt(session);
    if (this.waitingCodex) this.post(this.waitingCodex);
    this.waitingCodex = undefined;
  }
}
