import type { PlayableLevel, PreparedPack } from '../game/pack';
import { readProgress } from '../game/progress';
import type { ProgressStorage, ProgressStore } from '../game/progress-store';
import { JobCancelled, type Pool } from '../jobs/pool';
import { checkGameMessage, type FromGame, type GameQuestion, type ToGame } from '../protocol/game';
import { MadeLevels } from './made-levels';

/** A pack as it now is, and where its player's things are kept. */
export interface OpenedPack extends Pick<PreparedPack, 'pack' | 'refusals'> {
  readonly store: ProgressStore;
  /** For all but progress. */
  readonly storage: ProgressStorage;
  readonly folder?: string;
}

/** All that a game's page needs of the editor. */
export interface GameHost {
  readonly pool: Pick<Pool, 'run'>;
  readPack(): Promise<OpenedPack>;
  post(message: ToGame): void;
  /** The page listens from now on. */
  pageReady(): void;
  pageFailed(message: string): void;
  /** Returns words for the player. */
  reportFailure(error: unknown): string;
  confirmReset(): Promise<boolean>;
  /** A file that cannot be played has no text. */
  openInEditor(path: string, text?: string): Promise<unknown>;
  exportProgress?(): Promise<unknown>;
  importProgress?(): Promise<unknown>;
}

/** The far side of a game's page. It gives the page a pack, storage and new levels; the page has the rules. */
export class GameController {
  private readonly made: MadeLevels;
  private opened?: OpenedPack;
  private subscription?: { dispose(): void };
  private dailies: PlayableLevel[] = [];
  private waitingCodex?: ToGame;
  private readings = 0;
  private isDisposed = false;

  constructor(private readonly host: GameHost) {
    this.made = new MadeLevels(host.pool);
  }

  /** Never rejects: the page is told of a failure. */
  async receive(received: unknown): Promise<void> {
    try {
      await this.handle(checkGameMessage(received));
    } catch (error) {
      if (!(error instanceof JobCancelled)) this.post({ type: 'notice', text: this.host.reportFailure(error) });
    }
  }

  /** Sends the pack as it now is. Never rejects. */
  reload(): Promise<void> {
    return this.receive({ type: 'ready' });
  }

  showCodex(page?: string): void {
    if (this.opened) this.post({ type: 'showCodex', page });
    else this.waitingCodex = { type: 'showCodex', page };
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscription?.dispose();
    this.made.dispose();
  }

  private post(message: ToGame): void {
    if (!this.isDisposed) this.host.post(message);
  }

  private async handle(message: FromGame): Promise<unknown> {
    switch (message.type) {
      case 'ready':
        return this.sendPack();
      case 'store': {
        if (message.name !== 'saved') return this.opened?.storage.update(message.name, message.value);
        const reading = readProgress(message.value);
        if ('fault' in reading) throw new Error(reading.fault);
        return this.opened?.store.merge(reading.progress);
      }
      case 'ask':
        return this.post({ type: 'answer', id: message.id, ...(await this.answer(message.question)) });
      case 'dropFloor':
        return this.made.dropFloor();
      case 'openInEditor':
        return this.openInEditor(message.path);
      case 'exportProgress':
      case 'importProgress':
        return this.host[message.type]?.();
      case 'failure':
        return this.host.pageFailed(message.message);
    }
  }

  private async sendPack(): Promise<void> {
    const reading = ++this.readings;
    const opened = await this.host.readPack();
    if (reading !== this.readings || this.isDisposed) return;
    const { pack, refusals, store, storage, folder } = (this.opened = opened);
    store.refresh();
    this.subscription?.dispose();
    this.subscription = store.onChange(() => this.post({ type: 'saved', value: store.current }));
    this.host.pageReady();
    const stored = { saved: store.current, playtest: storage.get('playtest'), muted: storage.get('muted') };
    this.post({ type: 'pack', pack, refusals, stored, folder });
    if (this.waitingCodex) this.post(this.waitingCodex);
    this.waitingCodex = undefined;
  }

  private async answer(question: GameQuestion): Promise<{ value?: PlayableLevel | boolean; fault?: string }> {
    try {
      if (question.kind === 'confirmReset') return { value: await this.host.confirmReset() };
      const { made } = this;
      const value = await (question.kind === 'daily'
        ? made.daily(question.date)
        : made.floor(question.seed, question.floor));
      if (question.kind === 'daily') this.dailies = [...this.dailies.slice(-1), value];
      return { value };
    } catch (error) {
      return error instanceof JobCancelled ? {} : { fault: this.host.reportFailure(error) };
    }
  }

  /** Only a path that the page was given is opened. */
  private async openInEditor(path: string): Promise<unknown> {
    const { pack, refusals = [] } = this.opened ?? {};
    const levels = [...(pack?.chapters.flatMap(({ levels }) => levels) ?? []), ...this.dailies];
    const level = levels.find((each) => each.path === path);
    const isKnown = level !== undefined || refusals.some(({ file }) => file === path);
    return isKnown && this.host.openInEditor(path, level?.text);
  }
}
