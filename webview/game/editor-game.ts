import { signal } from '@preact/signals';
import { runConsole } from '../../src/game/console';
import type { PlayableLevel, PlayablePack } from '../../src/game/pack';
import { PackSession } from '../../src/game/pack-session';
import type { PackRemark } from '../../src/game/pack-source';
import type { ProgressStore } from '../../src/game/progress-store';
import { STORED_NAMES, type FromGame, type GameQuestion, type ToGame } from '../../src/protocol/game';
import type { Host } from '../host/host';
import { PackPlayer, progressIn } from '../pack-player/pack-player';

export type GamePageHost = Host<FromGame, ToGame>;
type Answer = Extract<ToGame, { type: 'answer' }>;

/** The player in the editor, which gives it a pack and storage, and where it has a console. */
export class EditorGame extends PackPlayer<FromGame, ToGame> {
  /** What cannot be played, and why. */
  readonly refusals = signal<readonly PackRemark[] | undefined>(undefined);
  readonly consoleOpen = signal(false);
  readonly consoleReply = signal('');
  private stored: Record<string, unknown> = {};
  private packText = '';
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private questions = 0;

  constructor(host: GamePageHost) {
    // Pictures are always drawn in full detail, and the styles scale them.
    super({ ...host, display: { ...host.display, isNarrow: signal(false) } });
    const folder = this.remembered<string | undefined>('folder', undefined);
    this.onMessage('pack', ({ pack, refusals, stored, folder: address }) => {
      [folder.value, this.refusals.value] = [address, refusals];
      const isSame = this.packText === JSON.stringify(pack);
      this.packText = JSON.stringify(pack);
      if (isSame) return this.takeProgress(stored.saved);
      this.stored = { ...stored };
      if (pack.chapters.length > 0) this.takePack(pack);
    });
    this.onMessage('saved', ({ value }) => this.takeProgress(value));
    this.onMessage('answer', (answer) => {
      this.waiting.get(answer.id)?.(answer);
      this.waiting.delete(answer.id);
    });
    this.onMessage('notice', ({ text }) => this.notify(text, 'error'));
  }

  async runConsole(word: string): Promise<void> {
    const confirmReset = async (): Promise<boolean> => (await this.ask({ kind: 'confirmReset' })) === true;
    const { text, demo, result } = await runConsole(this.session, word, confirmReset);
    this.consoleReply.value = text;
    // What these two do is seen on the board, which the console would hide.
    if (demo || result) this.consoleOpen.value = false;
    if (demo) this.visit?.attempt.playDemo(demo);
    if (result) this.visit?.attempt.skip(result);
  }

  protected sessionOf(pack: PlayablePack, store: ProgressStore): PackSession {
    return new PackSession(pack, store);
  }

  /** Undefined if the work was cancelled. */
  protected async ask(question: GameQuestion): Promise<PlayableLevel | boolean | undefined> {
    const id = ++this.questions;
    const { value, fault } = await new Promise<Answer>((answered) => {
      this.waiting.set(id, answered);
      this.post({ type: 'ask', id, question });
    });
    if (fault !== undefined) throw new Error(fault);
    return value;
  }

  private takePack(pack: PlayablePack): void {
    const storage = {
      isKept: signal(true),
      get: (name: string) => this.stored[name],
      set: (name: string, value: unknown) => {
        this.stored[name] = value;
        const kept = STORED_NAMES.find((each) => each === name);
        if (kept) this.post({ type: 'store', name: kept, value });
      },
    };
    this.load(this.sessionOf(pack, progressIn(storage)), storage, !pack.isCampaign);
  }

  private takeProgress(saved: unknown): void {
    this.stored.saved = saved;
    if (this.isLoaded.value) this.session.store.refresh();
  }
}
