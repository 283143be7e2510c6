import * as l10n from '@vscode/l10n';
import type { Advice } from '../analysis/playback/types';
import { restAfter } from '../engine/playthrough';
import type { PlayablePack } from './pack';
import type { Gain } from './progress';
import type { ProgressStore } from './progress-store';
import { chaptersOf, starsFor, type Chapter, type PackPuzzle, type Puzzle, type Stars } from './puzzles';
import { boardInPlaceOf, boardNowAt, starsCarried, type WonAt } from './stars-by-path';

/** What the rules do not allow. The message is for the player. */
export class NotAllowed extends Error {}

/** One stay in a level. */
export interface Play {
  readonly kind: 'pack' | 'daily' | 'tower';
  readonly puzzle: Puzzle;
  /** Of its last win. */
  stars?: Stars;
}

export interface RoundResult {
  readonly won: boolean;
  readonly stars: Stars;
  /** A sentence each: a chapter opened, a sand-clock earned, a streak. */
  readonly news: readonly string[];
}

/** What a word of the console adds to progress, and says of it. */
export type Grant = () => { readonly text: string; readonly gain: Gain };

export const LOSS: RoundResult = { won: false, stars: 0, news: [] };

/** The rules of playing a pack through: which levels are open, which comes next, and what a win earns. */
export class PackSession {
  readonly chapters: readonly Chapter[];
  readonly puzzles: readonly PackPuzzle[];
  play?: Play;

  /** `wonAt` knows better than the pack which board was won under a path. */
  constructor(
    readonly pack: PlayablePack,
    readonly store: ProgressStore,
    wonAt?: WonAt,
  ) {
    this.chapters = chaptersOf(pack);
    this.puzzles = this.chapters.flatMap(({ puzzles }) => puzzles);
    const atPath = boardNowAt(this.puzzles);
    const byPath = pack.isCampaign ? boardInPlaceOf(this.puzzles) : atPath;
    // A win of a board that has since changed still opened what it opened.
    const onceWon = starsCarried(store.current, (path) => atPath(path) ?? byPath(path)).stars ?? {};
    store.add(starsCarried(store.current, (path) => wonAt?.(path) ?? atPath(path) ?? byPath(path)));
    if (Object.keys(onceWon).length > 0) this.keepOpen(({ key }) => key in onceWon || key in store.current.stars);
  }

  get firstUnwon(): PackPuzzle | undefined {
    return this.puzzles.find((puzzle) => !this.starsOf(puzzle));
  }

  /** The level after the one in play, or else one that was passed over. Undefined once no other is left. */
  get next(): PackPuzzle | undefined {
    const after = this.puzzles.find((_, index) => this.puzzles[index - 1] === this.play?.puzzle);
    return after && this.isOpen(after) ? after : this.firstUnwon;
  }

  get grants(): Readonly<Record<string, Grant>> {
    return {
      STARS: () => ({
        text: l10n.t('Every level has three stars.'),
        gain: { stars: Object.fromEntries(this.puzzles.map(({ key }) => [key, 3])) },
      }),
      UNLOCK: () => ({ text: l10n.t('Every level is open.'), gain: { unlocked: true } }),
    };
  }

  starsOf({ key }: Puzzle): Stars {
    return this.store.current.stars[key] ?? 0;
  }

  /** Where chapters open in turn, one opens once more than half of the one before is won. */
  winsNeeded(chapter: number, isWon = (puzzle: Puzzle): boolean => this.starsOf(puzzle) > 0): number {
    if (chapter === 0 || this.store.current.unlocked || !this.pack.chaptersOpenInTurn) return 0;
    const [before, own] = [this.chapters[chapter - 1].puzzles, this.chapters[chapter].puzzles];
    if (2 * own.filter((puzzle) => this.wasOpen(puzzle)).length >= own.length) return 0;
    return Math.max(0, Math.floor(before.length / 2) + 1 - before.filter(isWon).length);
  }

  isOpen(puzzle: PackPuzzle): boolean {
    return this.starsOf(puzzle) > 0 || this.wasOpen(puzzle) || this.winsNeeded(puzzle.chapter) === 0;
  }

  leave(): void {
    this.play = undefined;
  }

  start(puzzle: PackPuzzle): Play {
    this.leave();
    if (!this.isOpen(puzzle)) throw new NotAllowed(l10n.t('That level is not open yet.'));
    return (this.play = { kind: 'pack', puzzle });
  }

  /** Only what the engine finds counts. Undefined where no round is waiting to end. */
  end(moves: string, _undos = 0, _restarts = 0): RoundResult | undefined {
    const { play } = this;
    if (!play) return undefined;
    const isWon = restAfter(play.puzzle.level.board, moves).outcome === 'won' && moves.length <= play.puzzle.limit;
    return isWon ? this.pass(play, starsFor(play.puzzle, moves.length)) : LOSS;
  }

  /** A round that was won keeps the stars of that win. */
  skip(): RoundResult | undefined {
    return this.play && this.pass(this.play, this.play.stars ?? 1);
  }

  /** Throws `NotAllowed` if the player may not be told this move. In a pack every hint is free. */
  payFor(_advice: Advice): void {}

  protected pass(play: Play, stars: Stars): RoundResult {
    this.store.refresh();
    const shut = this.chapters.filter((_, index) => this.winsNeeded(index) > 0);
    play.stars = stars;
    if (stars) this.store.add({ stars: { [play.puzzle.key]: stars } });
    this.keepOpen();
    const news = this.chapters
      .filter((chapter, index) => chapter.title && shut.includes(chapter) && this.winsNeeded(index) === 0)
      .map(({ title }) => l10n.t({ message: '{0} is open.', comment: ['A chapter of the campaign'], args: [title] }));
    return { won: true, stars, news };
  }

  /** By its board if it was renamed, and by its path if its board was changed. */
  private wasOpen({ key, path }: Puzzle): boolean {
    const { opened } = this.store.current;
    return opened.includes(key) || opened.includes(path);
  }

  private keepOpen(isWon?: (puzzle: Puzzle) => boolean): void {
    if (!this.pack.chaptersOpenInTurn) return;
    const open = this.chapters.filter((_, index) => this.winsNeeded(index, isWon) === 0);
    this.store.add({ opened: open.flatMap(({ puzzles }) => puzzles.flatMap(({ key, path }) => [key, path])) });
  }
}
