import { computed, effect, signal, untracked } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Advice } from '../../src/analysis/playback/types';
import { NotAllowed, type PackSession } from '../../src/game/pack-session';
import { hintedMove, hintWords } from '../player/hint';
import type { Attempt } from './attempt';
import { seekHint } from './hint-search';
import { setbackIn, type Setback } from './setback';

/** A hint that comes sooner needs no word of waiting. */
const PATIENCE_MILLISECONDS = 250;

/** What a player is told in one level. Hints climb: the designer's words, a nudge at the trick, and only then a move. */
export class Hints {
  /** False once the player has put them away. */
  readonly isShown = signal(true);
  readonly showsWords = signal(false);
  readonly showsNudge = signal(false);
  /** These three are for the position on the board. */
  readonly advice = signal<Advice | undefined>(undefined);
  readonly message = signal('');
  /** Known only once the try has ended, or a hint was asked for. */
  readonly setback = signal<Setback | undefined>(undefined);
  readonly move = computed(() => hintedMove(this.advice.value));
  private stopSearch?: () => void;
  private wantsMove = false;

  /** `counted` is told of each hint that is news. */
  constructor(
    private readonly attempt: Attempt,
    private readonly session: PackSession,
    private readonly counted: () => void,
  ) {}

  /** Returns a function that stops it. */
  follow(): () => void {
    const { player, result } = this.attempt;
    const stops = [
      player.moves.subscribe(() => this.forgetPosition()),
      effect(() => void (result.value?.won === false && untracked(() => this.setback.value ?? this.seek()))),
      () => this.forgetPosition(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  ask(): void {
    const { attempt } = this;
    const { level, nudge } = attempt.puzzle;
    this.isShown.value = true;
    if (!attempt.isForgiving) return void (this.message.value = l10n.t('The tower gives no hints.'));
    const rung = [level.hint && this.showsWords, nudge && this.showsNudge].find((each) => each && !each.value);
    if (rung) {
      rung.value = true;
      this.counted();
    }
    // A question would stop the solution that is being shown.
    if (attempt.isDemo.value) return;
    attempt.player.act(() => {
      if (attempt.result.value?.won)
        return void (this.message.value = rung ? '' : l10n.t('The level is won. Restart to play it again.'));
      this.wantsMove ||= !rung;
      if (!this.advice.value) this.seek();
    });
  }

  private seek(): void {
    if (this.stopSearch) return;
    const timer = setTimeout(
      () => this.wantsMove && (this.message.value = l10n.t('Looking for a hint…')),
      PATIENCE_MILLISECONDS,
    );
    const stop = seekHint(this.attempt.puzzle, this.attempt.moves, (advice) => {
      const { wantsMove } = this;
      this.forgetPosition();
      const setback = (this.setback.value = setbackIn(advice, this.session.pack.playOn));
      // Past the limit a move is worth having only where the try may go on.
      if (wantsMove && (!setback || (setback.kind === 'slow' && this.session.pack.playOn))) this.tell(advice);
      else if (wantsMove && this.attempt.result.value)
        this.message.value = l10n.t('Go back, and ask again for the next move.');
      else if (wantsMove) this.counted();
    });
    this.stopSearch = () => {
      clearTimeout(timer);
      stop();
    };
  }

  private tell(advice: Advice): void {
    try {
      this.session.payFor(advice);
    } catch (error) {
      if (error instanceof NotAllowed) return void (this.message.value = error.message);
      throw error;
    }
    this.counted();
    this.advice.value = advice;
    this.message.value = hintWords(advice);
  }

  private forgetPosition(): void {
    this.stopSearch?.();
    this.stopSearch = this.advice.value = this.setback.value = undefined;
    this.wantsMove = false;
    this.message.value = '';
  }
}
