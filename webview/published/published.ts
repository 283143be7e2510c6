import { batch, computed, effect, signal, untracked } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { playthrough } from '../../src/engine/playthrough';
import { starsFor, winsNeeded } from '../../src/game/puzzles';
import type { CodexPage } from '../../src/game/codex';
import type { PlayablePack } from '../../src/game/pack';
import type { FromGame, ToGame } from '../../src/protocol/game';
import { Attempt } from '../game/attempt';
import type { Host } from '../host/host';
import { Page } from '../host/page';
import { seekHint } from './hints';
import { PackProgress } from './progress';
import { Recording, type Clock } from './recording';
import { takeOver } from './former-store';
import { PackStore, type PlainStorage } from './pack-store';
import { codexOf, spokenPack, puzzlesOf, type PackPuzzle } from './pack-puzzles';

export interface PublishedHost extends Host<FromGame, ToGame>, Clock {
  /** May throw. */
  readonly storage: () => PlainStorage;
}

/** One stay in a level. */
export interface Visit {
  readonly puzzle: PackPuzzle;
  readonly attempt: Attempt;
}

type Screen = 'title' | 'levels' | 'ending' | Visit;

/** A hint that comes sooner needs no word of waiting. */
const PATIENCE_MILLISECONDS = 250;

/** All the state of a published game. With no extension behind it, it answers its attempts itself. */
export class PublishedGame extends Page<FromGame, ToGame> {
  readonly pack: PlayablePack;
  readonly puzzles: readonly PackPuzzle[];
  readonly codex: readonly CodexPage[];
  readonly store: PackStore;
  readonly progress: PackProgress;
  readonly recording: Recording;
  readonly screen = signal<Screen>('title');
  readonly playtestOpen = signal(false);
  readonly codexOpen = signal(false);
  readonly codexPage = signal('');
  readonly isHidden = signal(false);
  /** It is always open, since every level before it is won. */
  readonly firstUnwon = computed(() => this.puzzles.find(({ path }) => !this.progress.starsOf(path)));
  lastOpened?: PackPuzzle;
  private hasSeenEnding: boolean;
  private stopVisit?: () => void;
  private stopHint?: () => void;

  constructor(host: PublishedHost, pack: PlayablePack) {
    super(host);
    this.pack = spokenPack(pack);
    this.puzzles = puzzlesOf(pack);
    this.codex = codexOf(this.puzzles);
    this.store = new PackStore(host.storage, pack);
    if (pack.formerId)
      takeOver(this.store, new PackStore(host.storage, { ...pack, id: pack.formerId }), pack, this.puzzles);
    this.progress = new PackProgress(this.store);
    this.recording = new Recording(this.store, pack, host);
    this.hasSeenEnding = !this.firstUnwon.value;
    const covers = [this.isHidden, this.playtestOpen, this.codexOpen, this.helpOpen];
    effect(() => this.recording.setInSight(!covers.some(({ value }) => value)));
  }

  private get visit(): Visit | undefined {
    const screen = this.screen.peek();
    return typeof screen === 'string' ? undefined : screen;
  }

  winsNeeded(chapter: number): number {
    const chapters = this.pack.chapters.map(({ title }, index) => ({
      name: title,
      puzzles: this.puzzles.filter((puzzle) => puzzle.chapter === index),
    }));
    const won = this.puzzles.filter(({ path }) => this.progress.starsOf(path));
    return winsNeeded({ ...this.pack, chapters }, chapter, {
      unlocked: false,
      stars: Object.fromEntries(won.map(({ id }) => [id, 1])),
    });
  }

  isOpen({ chapter }: PackPuzzle): boolean {
    return this.winsNeeded(chapter) === 0;
  }

  show(screen: Screen): void {
    batch(() => {
      this.stopHint?.();
      this.stopVisit?.();
      this.stopVisit = undefined;
      this.dismissNotice();
      this.hasSeenEnding ||= screen === 'ending';
      this.screen.value = screen;
    });
  }

  open(puzzle: PackPuzzle): void {
    const { title, text, solution, limit } = (this.lastOpened = puzzle);
    const attempt = new Attempt(this, { kind: 'pack', place: title, text, par: solution.length, limit });
    this.show({ puzzle, attempt });
    const stops = [
      this.recording.follow(puzzle, attempt.player),
      attempt.begin(),
      // A hint is for one position.
      attempt.player.moves.subscribe(() => this.stopHint?.()),
    ];
    this.stopVisit = () => stops.forEach((stop) => stop());
  }

  /** What Enter does once a round is over. */
  goOn(): void {
    const { visit } = this;
    const result = visit?.attempt.result.value;
    if (!visit || !result) return;
    if (!result.won) return visit.attempt.takeBack('restart');
    const next = this.puzzleAfter(visit.puzzle);
    if (next) this.open(next);
    else this.show('ending');
  }

  /** The designer's words come before any move is given away. */
  askForHint(): void {
    const { visit } = this;
    if (!visit || visit.attempt.result.value) return;
    const { showsLevelHint } = visit.attempt;
    const wasShown = showsLevelHint.value;
    visit.attempt.askForHint();
    if (showsLevelHint.value !== wasShown) this.recording.hinted();
  }

  readCodex(page: string): void {
    this.codexPage.value = page;
    this.codexOpen.value = true;
  }

  override post(message: FromGame): void {
    const { visit } = this;
    if (visit && message.type === 'ended') untracked(() => this.judge(visit, message.moves));
    if (visit && message.type === 'hint') this.advise(visit, message.moves);
  }

  /** Undefined for the ending, which waits until every level is won. */
  private puzzleAfter({ number }: PackPuzzle): PackPuzzle | undefined {
    const [next, unwon] = [this.puzzles.at(number), this.firstUnwon.peek()];
    if (!unwon && !this.hasSeenEnding) return undefined;
    return next && this.isOpen(next) ? next : unwon;
  }

  private judge({ puzzle, attempt }: Visit, moves: string): void {
    const won = playthrough(puzzle.level.board, moves).outcome === 'won';
    const stars = won ? starsFor(puzzle, moves.length) : 0;
    if (won) this.progress.win(puzzle.path, stars);
    const hasNext = won && this.puzzleAfter(puzzle) !== undefined;
    attempt.judge({ won, stars, hasNext, clockEarned: false, news: [] }, moves);
  }

  private advise({ puzzle, attempt }: Visit, moves: string): void {
    if (this.stopHint) return;
    const waiting = l10n.t('Looking for a hint…');
    const timer = setTimeout(() => this.notify(waiting), PATIENCE_MILLISECONDS);
    const stopSearch = seekHint(puzzle, moves, (advice) => {
      this.stopHint?.();
      // To be told the same again is no further hint.
      if (!attempt.advice.value) this.recording.hinted();
      attempt.advice.value = advice;
    });
    this.stopHint = () => {
      this.stopHint = undefined;
      clearTimeout(timer);
      stopSearch();
      if (this.notice.peek()?.text === waiting) this.dismissNotice();
    };
  }
}
