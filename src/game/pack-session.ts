import * as l10n from '@vscode/l10n';
import type { Advice } from '../analysis/playback/types';
import type { Level } from '../core/level';
import { nameIn } from '../format/pack-order';
import { playthrough } from '../engine/playthrough';
import type { GameReply } from './messages';
import type { Gain } from './progress';
import type { ProgressStore } from './progress-store';
import { starsFor, winsNeeded, type Chapter, type GamePack, type Puzzle } from './puzzles';
import type { PackView, Round, RoundResult, Stars } from './view';

/** All that a pack's rules need from outside. */
export interface PackWorld {
  advise(level: Level, moves: string): Promise<Advice>;
  confirmReset(): Promise<boolean>;
}

/** What the rules do not allow. The message is for the player. */
export class NotAllowed extends Error {}

export interface Play {
  readonly kind: Round['kind'];
  readonly puzzle: Puzzle;
  readonly place: string;
  stars?: Stars;
}

/** What a word of the console adds to progress, and says of it. */
export type Grant = () => { readonly text: string; readonly gain: Gain };

export const LOSS: RoundResult = { won: false, stars: 0, clockEarned: false, hasNext: false, news: [] };

/** The rules of playing a pack through, for one page: levels, stars and free hints. */
export class PackSession {
  protected play?: Play;
  protected readonly kind: 'pack' | 'campaign' = 'pack';

  constructor(
    readonly pack: GamePack,
    readonly store: ProgressStore,
    readonly world: PackWorld,
  ) {}

  get puzzle(): Puzzle | undefined {
    return this.play?.puzzle;
  }

  get view(): PackView {
    const progress = this.store.current;
    const { title, author, intro, ending, chapters, refusals } = this.pack;
    return {
      title,
      author,
      intro,
      ending: this.isFinished() ? (ending ?? '') : undefined,
      refusals,
      chapters: chapters.map(({ name, intro, puzzles }, index) => ({
        name,
        intro,
        winsNeeded: winsNeeded(this.pack, index, progress),
        levels: puzzles.map((puzzle) => ({
          id: puzzle.id,
          title: this.titleOf(puzzle),
          text: puzzle.text,
          stars: progress.stars[puzzle.id] ?? 0,
        })),
      })),
    };
  }

  get viewMessage(): GameReply {
    return { type: 'packView', view: this.view };
  }

  get grants(): Readonly<Record<string, Grant>> {
    return {
      STARS: () => ({
        text: l10n.t('Every level has three stars.'),
        gain: { stars: Object.fromEntries(this.puzzles().map(({ id }) => [id, 3])) },
      }),
      UNLOCK: () => ({ text: l10n.t('Every level is open.'), gain: { unlocked: true } }),
    };
  }

  leave(): void {
    this.play = undefined;
  }

  startLevel(id: string): Round {
    this.leave();
    for (const { name, puzzles } of this.openChapters()) {
      const index = puzzles.findIndex((puzzle) => puzzle.id === id);
      if (index < 0) continue;
      const place = l10n.t({
        message: '{0} {1}',
        comment: ['A chapter and the number of a level in it'],
        args: [name || this.pack.title, name ? index + 1 : this.puzzles().indexOf(puzzles[index]) + 1],
      });
      return this.begin({ kind: this.kind, puzzle: puzzles[index], place });
    }
    throw new NotAllowed(l10n.t('That level is not open yet.'));
  }

  async startNext(): Promise<Round | undefined> {
    const next = this.play && this.levelAfter(this.play.puzzle);
    if (!next) throw new NotAllowed(l10n.t('No next level is open.'));
    return Promise.resolve(this.startLevel(next.id));
  }

  /** The moves are replayed, and only what the engine finds counts. Undefined where no round is waiting to end. */
  end(moves: string): RoundResult | undefined {
    const { play } = this;
    if (!play) return undefined;
    const game = playthrough(play.puzzle.level.board, moves.slice(0, play.puzzle.limit));
    return game.outcome === 'won' ? this.pass(play, starsFor(play.puzzle, game.moves.length)) : LOSS;
  }

  /** A round that was won keeps the stars of that win. */
  skip(): RoundResult | undefined {
    return this.play && this.pass(this.play, this.play.stars ?? 1);
  }

  /** Undefined if the round is over before the solver answers. */
  async hint(moves: string): Promise<Advice | undefined> {
    const { play } = this;
    const advice = play && (await this.world.advise(play.puzzle.level, moves));
    return play === this.play ? advice : undefined;
  }

  protected titleOf({ id, level }: Puzzle): string {
    return level.title ?? nameIn(id).replace(/\.gfl$/i, '');
  }

  protected begin(play: Play): Round {
    this.play = play;
    const { text, solution, limit } = play.puzzle;
    return { kind: play.kind, place: play.place, text, par: solution.length, limit };
  }

  protected pass(play: Play, stars: Stars): RoundResult {
    this.store.refresh();
    const [wereOpen, wasFinished] = [this.openChapters(), this.isFinished()];
    play.stars = stars;
    this.store.add({ stars: { [play.puzzle.id]: stars || 1 } });
    const opened = this.openChapters().filter((chapter) => chapter.name && !wereOpen.includes(chapter));
    const news = opened.map(({ name }) =>
      l10n.t({ message: '{0} is open.', comment: ['A chapter of the campaign'], args: [name] }),
    );
    const finishes = this.isFinished() && !wasFinished;
    const hasNext = !finishes && this.levelAfter(play.puzzle) !== undefined;
    return { won: true, stars, clockEarned: false, hasNext, news: finishes ? [l10n.t('Every level is won.')] : news };
  }

  private puzzles(): Puzzle[] {
    return this.pack.chapters.flatMap(({ puzzles }) => puzzles);
  }

  private isFinished(): boolean {
    return this.pack.chapters.length > 0 && this.puzzles().every(({ id }) => this.store.current.stars[id]);
  }

  private openChapters(): Chapter[] {
    return this.pack.chapters.filter((_, index) => winsNeeded(this.pack, index, this.store.current) === 0);
  }

  private levelAfter(puzzle: Puzzle): Puzzle | undefined {
    const all = this.puzzles();
    const next = all.find((_, index) => all[index - 1] === puzzle);
    return next && this.openChapters().some(({ puzzles }) => puzzles.includes(next)) ? next : undefined;
  }
}
