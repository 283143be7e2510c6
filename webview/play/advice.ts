import { computed, effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Advice } from '../../src/analysis/playback/types';
import { movesOf } from '../../src/core/moves';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import { hintedMove, showHint } from '../player/hint';
import type { PlaySession } from './session';

/** A player who follows a win that was found keeps it until a shorter is, so that hints never lead in circles. */
function withEarlierWin(advice: Advice, earlier: Advice | undefined): Advice {
  if (!earlier?.found || advice.finish !== null) return advice;
  const win = earlier.moves + earlier.found.moves;
  const rest = win.startsWith(advice.moves) ? win.slice(advice.moves.length) : '';
  const isShorter = rest !== '' && rest.length <= (advice.found?.moves.length ?? Infinity);
  return isShorter ? { ...advice, found: { ...earlier.found, moves: rest } } : advice;
}

/** The solver's ratings and hints for the game on screen. */
export class Adviser {
  private readonly latest = signal<Advice | undefined>(undefined);

  /** What the solver knows of the moves on screen. */
  readonly advice = computed(() =>
    this.latest.value?.moves === this.session.player.moves.value ? this.latest.value : undefined,
  );

  /** The ratings of the moves played, kept while newer ones are on their way. */
  readonly playedRatings = computed(() => {
    const { moves = '', played = [] } = this.latest.value ?? {};
    const differing = movesOf(moves).findIndex((move, index) => this.session.player.game.value.moves[index] !== move);
    return differing < 0 ? played : played.slice(0, differing);
  });

  /** A new object for each asking, so that asking twice is answered twice. */
  private readonly asked = signal<{ readonly moves: string } | undefined>(undefined);
  private readonly wantsHint = computed(() => this.asked.value?.moves === this.session.player.moves.value);
  private readonly wantsAdvice = computed(() => !this.session.noSpoilers.value || this.wantsHint.value);
  readonly hinted = computed(() => (this.wantsHint.value ? hintedMove(this.advice.value) : undefined));

  private toldHint?: string;
  private hintNotice: GridPage['notice']['value'];

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly session: PlaySession,
  ) {}

  /** The first asking shows the level's own hint, if it has one, and the next a move. */
  askForHint(): void {
    const { player } = this.session;
    player.act(() => {
      const hint = this.level.file.value?.header.hint;
      if (!hint || hint === this.toldHint) return void (this.asked.value = { moves: player.moves.value });
      this.toldHint = hint;
      // With no time limit, since it takes some thought.
      this.page.notice.value = this.hintNotice = { text: l10n.t('Hint: {0}', hint), tone: 'info' };
    });
  }

  /** Asks the solver about each position as it comes on screen. Returns the functions that stop it. */
  follow(): (() => void)[] {
    const tell = (known: Advice): Advice => (this.latest.value = withEarlierWin(known, this.latest.peek()));
    return [
      () => {
        this.toldHint = undefined;
        if (this.page.notice.peek() === this.hintNotice) this.page.dismissNotice();
      },
      effect(() => {
        void this.level.soundVersion.value;
        this.latest.value = this.asked.value = undefined;
      }),
      effect(() => {
        if (!this.wantsAdvice.value || this.level.soundVersion.value === undefined) return undefined;
        return this.page.startJob(
          { kind: 'advise', moves: this.session.player.moves.value },
          { done: tell, progress: tell },
        );
      }),
      effect(() => {
        if (!this.wantsHint.value) this.asked.value = undefined;
        return this.asked.value && this.advice.value && showHint(this.page, this.advice.value);
      }),
    ];
  }
}
