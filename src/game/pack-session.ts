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

function isRequired({ level }: Puzzle): boolean {
  return level.role !== 'bonus';
}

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

  /** The first that stands between the player and the ending. */
  get firstUnwon(): PackPuzzle | undefined {
    return this.puzzles.find((puzzle) => isRequired(puzzle) && !this.isWon(puzzle));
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

  /** With a star, or past its limit. */
  isWon(puzzle: Puzzle): boolean {
    return this.starsOf(puzzle) > 0 || this.store.current.finished.includes(puzzle.key);
  }

  /** Where chapters open in turn, one opens once more than half of the one before is won. */
  winsNeeded(chapter: number, isWon = (puzzle: Puzzle): boolean => this.isWon(puzzle)): number {
    if (chapter === 0 || this.store.current.unlocked || !this.pack.chaptersOpenInTurn) return 0;
    const [before, own] = [this.chapters[chapter - 1].puzzles.filter(isRequired), this.chapters[chapter].puzzles];
    if (2 * own.filter((puzzle) => this.wasOpen(puzzle)).length >= own.length) return 0;
    // A chapter of bonus levels alone holds nothing back, and lets nobody past either.
    if (before.length === 0) return this.winsNeeded(chapter - 1, isWon);
    return Math.max(0, Math.floor(before.length / 2) + 1 - before.filter(isWon).length);
  }

  isOpen(puzzle: PackPuzzle): boolean {
    return this.isWon(puzzle) || this.wasOpen(puzzle) || this.isReached(puzzle);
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
    const isInTime = moves.length <= play.puzzle.limit || this.pack.playOn === true;
    const isWon = isInTime && restAfter(play.puzzle.level.board, moves).outcome === 'won';
    return isWon ? this.pass(play, starsFor(play.puzzle, moves.length)) : LOSS;
  }

  /** A round that was won keeps the stars of that win. */
  skip(): RoundResult | undefined {
    return this.play && this.pass(this.play, this.play.stars || 1);
  }

  /** Throws `NotAllowed` if the player may not be told this move. In a pack every hint is free. */
  payFor(_advice: Advice): void {}

  protected pass(play: Play, stars: Stars): RoundResult {
    this.store.refresh();
    const shut = this.chapters.filter((_, index) => this.winsNeeded(index) > 0);
    play.stars = stars;
    this.store.add(stars ? { stars: { [play.puzzle.key]: stars } } : { finished: [play.puzzle.key] });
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

  private isReached({ number, chapter }: PackPuzzle, isWon = (puzzle: Puzzle): boolean => this.isWon(puzzle)): boolean {
    const { openLevels } = this.pack;
    if (this.winsNeeded(chapter, isWon) > 0) return false;
    if (!openLevels || this.store.current.unlocked) return true;
    return (
      this.puzzles.slice(0, number - 1).filter((puzzle) => isRequired(puzzle) && !isWon(puzzle)).length < openLevels
    );
  }

  private keepOpen(isWon?: (puzzle: Puzzle) => boolean): void {
    if (!this.pack.chaptersOpenInTurn && !this.pack.openLevels) return;
    const open = this.puzzles.filter((puzzle) => this.isReached(puzzle, isWon));
    this.store.add({ opened: open.flatMap(({ key, path }) => [key, path]) });
  }
}
