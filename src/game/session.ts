import * as l10n from '@vscode/l10n';
import type { Advice } from '../analysis/playback/types';
import { amount } from '../core/amounts';
import type { Level } from '../core/level';
import { playthrough } from '../engine/playthrough';
import { achievementNews, ACHIEVEMENTS, award } from './achievements';
import { puzzleOf, starsFor, winsNeeded, type Chapter, type Puzzle } from './campaign';
import { CODEX } from './codex';
import { streakOn } from './daily';
import { pointsToWin, receiptFor } from './hints';
import { builtInWords } from './level-words';
import { clocksOf } from './progress';
import type { ProgressStore } from './progress-store';
import type { GameView, Round, RoundResult, Stars } from './view';

/** All that the rules need from outside. */
export interface World {
  /** The UTC date. */
  today(): string;
  uniqueId(): string;
  daily(date: string): Promise<string>;
  /** A floor that is asked for makes any earlier one needless. */
  floor(seed: string, floor: number): Promise<string>;
  advise(level: Level, moves: string): Promise<Advice>;
  confirmReset(): Promise<boolean>;
}

/** What the rules do not allow. The message is for the player. */
export class NotAllowed extends Error {}

type Play = { readonly puzzle: Puzzle; readonly place: string; hinted?: boolean; stars?: Stars } & (
  | { readonly kind: 'campaign' }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'tower'; readonly seed: string; readonly floor: number; next: Promise<string>; isWon?: boolean }
);

const LOSS: RoundResult = { won: false, stars: 0, clockEarned: false, hasNext: false, news: [] };

/** The rules of the game for one page. A start gives undefined if the player has gone elsewhere in the meantime. */
export class GameSession {
  private play?: Play;
  private departures = 0;

  constructor(
    readonly chapters: readonly Chapter[],
    readonly store: ProgressStore,
    readonly world: World,
  ) {}

  get puzzle(): Puzzle | undefined {
    return this.play?.puzzle;
  }

  get view(): GameView {
    const progress = this.store.current;
    const { stars, dailies, bestFloor, achievements } = progress;
    const date = this.world.today();
    return {
      chapters: this.chapters.map(({ name, puzzles }, index) => ({
        name,
        winsNeeded: winsNeeded(this.chapters, index, progress),
        levels: puzzles.map(({ id, level, text }) => ({
          id,
          title: builtInWords('title', level.title ?? id),
          text,
          stars: stars[id] ?? 0,
        })),
      })),
      clocks: clocksOf(progress),
      daily: { date, won: dailies.includes(date), streak: streakOn(date, dailies) },
      bestFloor,
      achievements: ACHIEVEMENTS.map(({ isEarnedBy, ...card }) => ({
        ...card,
        name: card.name(),
        description: card.description(),
        earned: achievements.includes(card.id),
      })),
    };
  }

  leave(): void {
    this.play = undefined;
    this.departures++;
  }

  startLevel(id: string): Round {
    this.leave();
    for (const { name, puzzles } of this.openChapters()) {
      const index = puzzles.findIndex((puzzle) => puzzle.id === id);
      if (index >= 0)
        return this.begin({
          kind: 'campaign',
          puzzle: puzzles[index],
          place: l10n.t({
            message: '{0} {1}',
            comment: ['A chapter and the number of a level in it'],
            args: [name, index + 1],
          }),
        });
    }
    throw new NotAllowed(l10n.t('That level is not open yet.'));
  }

  startDaily(): Promise<Round | undefined> {
    const date = this.world.today();
    return this.beginWith(this.world.daily(date), (text) => ({
      kind: 'daily',
      date,
      place: l10n.t('Daily {0}', date),
      puzzle: puzzleOf(`daily-${date}`, text),
    }));
  }

  startTower(): Promise<Round | undefined> {
    const seed = this.world.uniqueId();
    return this.climb(seed, 1, this.world.floor(seed, 1));
  }

  async startNext(): Promise<Round | undefined> {
    const { play } = this;
    if (play?.kind === 'tower' && play.isWon) return this.climb(play.seed, play.floor + 1, play.next);
    const next = play && this.levelAfter(play.puzzle);
    if (!next) throw new NotAllowed(l10n.t('No next level is open.'));
    return this.startLevel(next.id);
  }

  /** The moves are replayed, and only what the engine finds counts. Undefined where no round is waiting to end. */
  end(moves: string, undos: number, restarts: number): RoundResult | undefined {
    const play = this.unfinished();
    if (!play) return undefined;
    const { level, limit, solution } = play.puzzle;
    const game = playthrough(level.board, moves.slice(0, limit));
    if (play.kind === 'tower' && (game.outcome !== 'won' || undos + restarts > 0)) {
      this.leave();
      const rule = undos + restarts > 0 ? [l10n.t('The tower allows no undo and no restart.')] : [];
      return { ...LOSS, news: [...rule, l10n.t('The climb ends on floor {0}.', play.floor)] };
    }
    if (game.outcome !== 'won') return LOSS;
    const moveCount = game.moves.length;
    const result = this.pass(play, starsFor(play.puzzle, moveCount));
    const win = { moveCount, par: solution.length, limit, undos, restarts, hinted: play.hinted ?? false };
    const earned = award(this.store, { type: 'win', ...win, chapters: this.chapters });
    return { ...result, news: [...result.news, ...earned.map(achievementNews)] };
  }

  /** A round that was won keeps the stars of that win. */
  skip(): RoundResult | undefined {
    const play = this.unfinished();
    return play && this.pass(play, play.stars ?? 1);
  }

  /** Undefined if the round is over before the solver answers, which costs nothing. */
  async hint(moves: string): Promise<Advice | undefined> {
    const { play, store } = this;
    if (!play) return undefined;
    if (play.kind === 'tower') throw new NotAllowed(l10n.t('The tower gives no hints.'));
    const advice = await this.world.advise(play.puzzle.level, moves);
    if (play !== this.play) return undefined;
    if (!pointsToWin(play.puzzle, advice)) return advice;
    const receipt = receiptFor(play.puzzle, moves);
    store.refresh();
    if (clocksOf(store.current) === 0 && !store.current.clocksSpent.includes(receipt)) {
      throw new NotAllowed(l10n.t('A hint costs a sand-clock. A first three-star win earns one.'));
    }
    store.add({ clocksSpent: [receipt] });
    play.hinted = true;
    return advice;
  }

  /** Returns any news. */
  read(page: string): string[] {
    if (CODEX.some(({ id }) => id === page)) this.store.add({ codexRead: [page] });
    return award(this.store, { type: 'read' }).map(achievementNews);
  }

  private unfinished(): Play | undefined {
    return this.play?.kind === 'tower' && this.play.isWon ? undefined : this.play;
  }

  private openChapters(): Chapter[] {
    return this.chapters.filter((_, index) => winsNeeded(this.chapters, index, this.store.current) === 0);
  }

  private levelAfter(puzzle: Puzzle): Puzzle | undefined {
    const all = this.chapters.flatMap(({ puzzles }) => puzzles);
    const next = all.find((_, index) => all[index - 1] === puzzle);
    return next && this.openChapters().some(({ puzzles }) => puzzles.includes(next)) ? next : undefined;
  }

  private begin(play: Play): Round {
    this.play = play;
    const { text, solution, limit } = play.puzzle;
    return { kind: play.kind, place: play.place, text, par: solution.length, limit };
  }

  private async beginWith(coming: Promise<string>, playOf: (text: string) => Play): Promise<Round | undefined> {
    this.leave();
    const { departures } = this;
    const text = await coming;
    return departures === this.departures ? this.begin(playOf(text)) : undefined;
  }

  private climb(seed: string, floor: number, coming: Promise<string>): Promise<Round | undefined> {
    return this.beginWith(coming, (text) => {
      const next = this.world.floor(seed, floor + 1);
      // A failure is reported when its turn comes.
      next.catch(() => undefined);
      return {
        kind: 'tower',
        seed,
        floor,
        next,
        place: l10n.t('Floor {0}', floor),
        puzzle: puzzleOf(`floor-${floor}`, text),
      };
    });
  }

  private pass(play: Play, stars: Stars): RoundResult {
    const { store } = this;
    store.refresh();
    const [before, wereOpen] = [store.current, this.openChapters()];
    const { id } = play.puzzle;
    play.stars = stars;
    if (play.kind === 'tower') {
      play.isWon = true;
      store.add({ bestFloor: play.floor });
      const news = play.floor > before.bestFloor ? [l10n.t('Floor {0} is your best yet.', play.floor)] : [];
      return { won: true, stars, clockEarned: false, hasNext: true, news };
    }
    const clockEarned = stars === 3 && !before.clocksEarned.includes(id);
    const gain = play.kind === 'daily' ? { dailies: [play.date] } : { stars: { [id]: stars || 1 } };
    store.add({ ...gain, clocksEarned: clockEarned ? [id] : [] });
    const news =
      play.kind === 'daily'
        ? [l10n.t('Your streak is {0}.', amount.days(streakOn(play.date, store.current.dailies)))]
        : this.openChapters().flatMap((chapter) =>
            wereOpen.includes(chapter)
              ? []
              : [l10n.t({ message: '{0} is open.', comment: ['A chapter of the campaign'], args: [chapter.name] })],
          );
    return { won: true, stars, clockEarned, hasNext: this.levelAfter(play.puzzle) !== undefined, news };
  }
}
