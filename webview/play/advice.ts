import { computed, effect, signal } from '@preact/signals';
import type { Advice } from '../../src/analysis/playback/types';
import { movesOf } from '../../src/core/moves';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import { showHint } from '../player/hint';
import type { PlaySession } from './session';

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
  readonly hinted = computed(() => (this.wantsHint.value ? movesOf(this.advice.value?.finish ?? '').at(0) : undefined));

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly session: PlaySession,
  ) {}

  askForHint(): void {
    const { player } = this.session;
    player.act(() => (this.asked.value = { moves: player.moves.value }));
  }

  /** Asks the solver about each position as it comes on screen. Returns the functions that stop it. */
  follow(): (() => void)[] {
    const tell = (known: Advice): Advice => (this.latest.value = known);
    return [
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
