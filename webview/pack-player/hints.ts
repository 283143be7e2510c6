import { computed, signal, type Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Advice } from '../../src/analysis/playback/types';
import { NotAllowed, type PackSession } from '../../src/game/pack-session';
import { hintedMove, hintWords } from '../player/hint';
import type { Attempt } from './attempt';
import { seekHint } from './hint-search';

/** A hint that comes sooner needs no word of waiting. */
const PATIENCE_MILLISECONDS = 250;

/** What a player is told in one level: first the designer's words, and only then a move. */
export class Hints {
  /** False once the player has put them away. */
  readonly isShown = signal(true);
  readonly showsWords: Signal<boolean>;
  /** These two are for the position on the board. */
  readonly advice = signal<Advice | undefined>(undefined);
  readonly message = signal('');
  readonly move = computed(() => hintedMove(this.advice.value));
  private stopSearch?: () => void;

  /** `counted` is told of each hint that is news. */
  constructor(
    private readonly attempt: Attempt,
    private readonly session: PackSession,
    private readonly counted: () => void,
  ) {
    // The campaign's words teach the rules, so they are there from the start.
    this.showsWords = signal(session.pack.isCampaign === true);
  }

  /** Returns a function that stops it. */
  follow(): () => void {
    const stop = this.attempt.player.moves.subscribe(() => this.forgetPosition());
    return () => {
      stop();
      this.forgetPosition();
    };
  }

  ask(): void {
    const { attempt } = this;
    if (attempt.isDemo.value) return;
    this.isShown.value = true;
    if (!attempt.isForgiving) return void (this.message.value = l10n.t('The tower gives no hints.'));
    if (attempt.puzzle.level.hint && !this.showsWords.value) {
      this.showsWords.value = true;
      return this.counted();
    }
    attempt.player.act(() => attempt.takesMoves.value && !this.advice.value && this.seek());
  }

  private seek(): void {
    if (this.stopSearch) return;
    const timer = setTimeout(() => (this.message.value = l10n.t('Looking for a hint…')), PATIENCE_MILLISECONDS);
    const stop = seekHint(this.attempt.puzzle, this.attempt.moves, (advice) => {
      this.forgetPosition();
      try {
        this.session.payFor(advice);
      } catch (error) {
        if (error instanceof NotAllowed) return void (this.message.value = error.message);
        throw error;
      }
      this.counted();
      this.advice.value = advice;
      this.message.value = hintWords(advice);
    });
    this.stopSearch = () => {
      clearTimeout(timer);
      stop();
    };
  }

  private forgetPosition(): void {
    this.stopSearch?.();
    this.stopSearch = this.advice.value = undefined;
    this.message.value = '';
  }
}
