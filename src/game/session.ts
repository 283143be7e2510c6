import * as l10n from '@vscode/l10n';
import type { Advice } from '../analysis/playback/types';
import type { Analysis } from '../analysis/verdict/types';
import { amount } from '../core/amounts';
import { playthrough } from '../engine/playthrough';
import { achievementNews, ACHIEVEMENTS, award } from './achievements';
import { CODEX } from './codex';
import { streakOn } from './daily';
import { pointsToWin, receiptFor } from './hints';
import { builtInWords } from './level-words';
import type { GameReply } from './messages';
import { LOSS, NotAllowed, PackSession, type Grant, type PackWorld, type Play } from './pack-session';
import { clocksOf } from './progress';
import type { ProgressStore } from './progress-store';
import { puzzleOf, starsFor, type GamePack, type Puzzle } from './puzzles';
import type { GameView, Round, RoundResult, Stars } from './view';

/** All that the rules need from outside. */
export interface World extends PackWorld {
  /** The UTC date. */
  today(): string;
  uniqueId(): string;
  daily(date: string): Promise<string>;
  /** A floor that is asked for makes any earlier one needless. */
  floor(seed: string, floor: number): Promise<string>;
  solve(text: string): Promise<Analysis>;
}

type GamePlay = Play & { hinted?: boolean } & (
    | { readonly kind: 'campaign' }
    | { readonly kind: 'daily'; readonly date: string }
    | { readonly kind: 'tower'; readonly seed: string; readonly floor: number; next: Promise<string>; isWon?: boolean }
  );

const SAND_CLOCKS = 10;

/**
 * The campaign, with what only it has: sand-clocks, the daily, the tower and achievements. A start gives undefined if
 * the player has gone elsewhere in the meantime.
 */
export class GameSession extends PackSession {
  declare protected play?: GamePlay;
  protected override readonly kind = 'campaign';
  private departures = 0;

  constructor(
    pack: GamePack,
    store: ProgressStore,
    override readonly world: World,
  ) {
    super(pack, store, world);
  }

  override get view(): GameView {
    const progress = this.store.current;
    const { dailies, bestFloor, achievements } = progress;
    const date = this.world.today();
    return {
      ...super.view,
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

  override get viewMessage(): GameReply {
    return { type: 'view', view: this.view };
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

  startDaily(): Promise<Round | undefined> {
    const date = this.world.today();
    return this.beginWith(`daily-${date}`, this.world.daily(date), (puzzle) => ({
      kind: 'daily',
      date,
      place: l10n.t('Daily {0}', date),
      puzzle,
    }));
  }

  startTower(): Promise<Round | undefined> {
    const seed = this.world.uniqueId();
    return this.climb(seed, 1, this.world.floor(seed, 1));
  }

  override startNext(): Promise<Round | undefined> {
    const { play } = this;
    return play?.kind === 'tower' && play.isWon ? this.climb(play.seed, play.floor + 1, play.next) : super.startNext();
  }

  override end(moves: string, undos = 0, restarts = 0): RoundResult | undefined {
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
    const earned = award(this.store, { type: 'win', ...win, chapters: this.pack.chapters });
    return { ...result, news: [...result.news, ...earned.map(achievementNews)] };
  }

  override skip(): RoundResult | undefined {
    return this.unfinished() && super.skip();
  }

  /** One that comes after the round is over costs nothing. */
  override async hint(moves: string): Promise<Advice | undefined> {
    const { play, store } = this;
    if (play?.kind === 'tower') throw new NotAllowed(l10n.t('The tower gives no hints.'));
    const advice = await super.hint(moves);
    if (!play || !advice || !pointsToWin(play.puzzle, advice)) return advice;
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

  protected override titleOf(puzzle: Puzzle): string {
    return builtInWords('title', super.titleOf(puzzle));
  }

  protected override pass(play: GamePlay, stars: Stars): RoundResult {
    const { store } = this;
    store.refresh();
    const before = store.current;
    const { id } = play.puzzle;
    play.stars = stars;
    if (play.kind === 'tower') {
      play.isWon = true;
      store.add({ bestFloor: play.floor });
      const news = play.floor > before.bestFloor ? [l10n.t('Floor {0} is your best yet.', play.floor)] : [];
      return { won: true, stars, clockEarned: false, hasNext: true, news };
    }
    const clockEarned = stars === 3 && !before.clocksEarned.includes(id);
    store.add({ clocksEarned: clockEarned ? [id] : [], dailies: play.kind === 'daily' ? [play.date] : [] });
    if (play.kind === 'campaign') return { ...super.pass(play, stars), clockEarned };
    const news = [l10n.t('Your streak is {0}.', amount.days(streakOn(play.date, store.current.dailies)))];
    return { won: true, stars, clockEarned, hasNext: false, news };
  }

  private unfinished(): GamePlay | undefined {
    return this.play?.kind === 'tower' && this.play.isWon ? undefined : this.play;
  }

  private async beginWith(
    id: string,
    coming: Promise<string>,
    playOf: (puzzle: Puzzle) => GamePlay,
  ): Promise<Round | undefined> {
    this.leave();
    const { departures } = this;
    const text = await coming;
    const puzzle = puzzleOf(id, text, await this.world.solve(text));
    return departures === this.departures ? this.begin(playOf(puzzle)) : undefined;
  }

  private climb(seed: string, floor: number, coming: Promise<string>): Promise<Round | undefined> {
    return this.beginWith(`floor-${floor}`, coming, (puzzle) => {
      const next = this.world.floor(seed, floor + 1);
      // A failure is reported when its turn comes.
      next.catch(() => undefined);
      return { kind: 'tower', seed, floor, next, place: l10n.t('Floor {0}', floor), puzzle };
    });
  }
}
