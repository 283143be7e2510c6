import * as l10n from '@vscode/l10n';
import type { Advice } from '../analysis/playback/types';
import { amount } from '../core/amounts';
import { achievementNews, ACHIEVEMENTS, award } from './achievements';
import { CODEX } from './codex';
import { streakOn } from './dates';
import { pointsToWin, receiptFor } from './hints';
import type { PlayableLevel, PlayablePack } from './pack';
import { LOSS, NotAllowed, PackSession, type Grant, type Play, type RoundResult } from './pack-session';
import { clocksOf } from './progress';
import type { ProgressStore } from './progress-store';
import { puzzleOf, type Puzzle, type Stars } from './puzzles';

/** All that the campaign's rules need from outside. */
export interface World {
  /** The UTC date. */
  today(): string;
  uniqueId(): string;
  daily(date: string): Promise<PlayableLevel>;
  /** A floor that is asked for makes any earlier one needless. */
  floor(seed: string, floor: number): Promise<PlayableLevel>;
}

type GamePlay = Play & { hinted?: boolean } & (
    | { readonly kind: 'pack' }
    | { readonly kind: 'daily'; readonly date: string }
    | { readonly kind: 'tower'; readonly seed: string; readonly floor: number; readonly next: Promise<PlayableLevel> }
  );

const SAND_CLOCKS = 10;

/**
 * The campaign, with what only it has: sand-clocks, the daily, the tower and achievements. A start gives undefined if
 * the player has gone elsewhere in the meantime.
 */
export class GameSession extends PackSession {
  declare play?: GamePlay;
  private departures = 0;

  constructor(
    pack: PlayablePack,
    store: ProgressStore,
    readonly world: World,
  ) {
    super(pack, store);
  }

  override get grants(): Readonly<Record<string, Grant>> {
    return {
      ...super.grants,
      ACHV: () => ({
        text: l10n.t('Every achievement is granted.'),
        gain: { achievements: ACHIEVEMENTS.map(({ id }) => id) },
      }),
      SAND: () => ({
        text: l10n.t('Added {0} sand-clocks.', SAND_CLOCKS),
        gain: { clocksEarned: Array.from({ length: SAND_CLOCKS }, () => `sand ${this.world.uniqueId()}`) },
      }),
    };
  }

  override leave(): void {
    super.leave();
    this.departures++;
  }

  startDaily(): Promise<Play | undefined> {
    const date = this.world.today();
    return this.beginWith(this.world.daily(date), (puzzle) => ({
      kind: 'daily',
      date,
      puzzle: { ...puzzle, key: `daily-${date}`, title: l10n.t('Daily {0}', date) },
    }));
  }

  /** From the first floor, unless one has just been won. */
  climb(): Promise<Play | undefined> {
    const won = this.play?.kind === 'tower' && this.play.stars !== undefined ? this.play : undefined;
    const [seed, floor] = won ? [won.seed, won.floor + 1] : [this.world.uniqueId(), 1];
    return this.beginWith(won?.next ?? this.world.floor(seed, floor), (puzzle) => {
      const next = this.world.floor(seed, floor + 1);
      // A failure is reported when its turn comes.
      next.catch(() => undefined);
      return { kind: 'tower', seed, floor, next, puzzle: { ...puzzle, title: l10n.t('Floor {0}', floor) } };
    });
  }

  override end(moves: string, undos = 0, restarts = 0): RoundResult | undefined {
    const play = this.unfinished();
    if (!play) return undefined;
    const hasCheated = play.kind === 'tower' && undos + restarts > 0;
    const result = hasCheated ? LOSS : (super.end(moves) ?? LOSS);
    if (!result.won && play.kind === 'tower') {
      this.leave();
      const rule = hasCheated ? [l10n.t('The tower allows no undo and no restart.')] : [];
      return { ...LOSS, news: [...rule, l10n.t('The climb ends on floor {0}.', play.floor)] };
    }
    if (!result.won) return result;
    const { limit, solution } = play.puzzle;
    const win = { moveCount: moves.length, par: solution.length, limit, undos, restarts, hinted: play.hinted ?? false };
    const stars = this.chapters.map(({ puzzles }) => puzzles.map((puzzle) => this.starsOf(puzzle)));
    const earned = award(this.store, { type: 'win', ...win, stars });
    return { ...result, news: [...result.news, ...earned.map(achievementNews)] };
  }

  override skip(): RoundResult | undefined {
    return this.unfinished() && super.skip();
  }

  override payFor(advice: Advice): void {
    const { play, store } = this;
    if (play?.kind === 'tower') throw new NotAllowed(l10n.t('The tower gives no hints.'));
    if (!play || !pointsToWin(play.puzzle, advice)) return;
    const receipt = receiptFor(play.puzzle, advice.moves);
    store.refresh();
    if (clocksOf(store.current) === 0 && !store.current.clocksSpent.includes(receipt)) {
      throw new NotAllowed(l10n.t('A hint costs a sand-clock. A first three-star win earns one.'));
    }
    store.add({ clocksSpent: [receipt] });
    play.hinted = true;
  }

  /** Returns any news. */
  read(page: string): string[] {
    if (CODEX.some(({ id }) => id === page)) this.store.add({ codexRead: [page] });
    return award(this.store, { type: 'read' }).map(achievementNews);
  }

  protected override pass(play: GamePlay, stars: Stars): RoundResult {
    const { store } = this;
    store.refresh();
    const before = store.current;
    const { key } = play.puzzle;
    play.stars = stars;
    if (play.kind === 'tower') {
      store.add({ bestFloor: play.floor });
      const news = play.floor > before.bestFloor ? [l10n.t('Floor {0} is your best yet.', play.floor)] : [];
      return { won: true, stars, news };
    }
    const earnsClock = stars === 3 && before.stars[key] !== 3 && !before.clocksEarned.includes(key);
    store.add({ clocksEarned: earnsClock ? [key] : [], dailies: play.kind === 'daily' ? [play.date] : [] });
    const news =
      play.kind === 'pack'
        ? super.pass(play, stars).news
        : [l10n.t('Your streak is {0}.', amount.days(streakOn(play.date, store.current.dailies)))];
    return { won: true, stars, news: earnsClock ? [l10n.t('You earned a sand-clock.'), ...news] : news };
  }

  private unfinished(): GamePlay | undefined {
    return this.play?.kind === 'tower' && this.play.stars !== undefined ? undefined : this.play;
  }

  private async beginWith(
    coming: Promise<PlayableLevel>,
    playOf: (puzzle: Puzzle) => GamePlay,
  ): Promise<Play | undefined> {
    this.leave();
    const { departures } = this;
    const puzzle = puzzleOf(await coming);
    return departures === this.departures ? (this.play = playOf(puzzle)) : undefined;
  }
}
