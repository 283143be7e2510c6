import { batch, computed, effect, signal } from '@preact/signals';
import type { Advice } from '../../src/analysis/playback/types';
import type { Level } from '../../src/core/level';
import { movesOf } from '../../src/core/moves';
import { playthrough } from '../../src/engine/playthrough';
import { parseLevel } from '../../src/format/parse';
import type { Round, RoundResult } from '../../src/game/view';
import type { FromGame, ToGame } from '../../src/protocol/game';
import type { Page } from '../host/page';
import { MovePreviews } from '../player/controls';
import { Player } from '../player/player';

/** One round as it is played on this page. */
export class Attempt {
  readonly level: Level;
  readonly player: Player;
  readonly movePreviews: MovePreviews;
  /** The extension's word on the game as it last ended, and the moves that it is about. */
  private readonly verdict = signal<{ readonly moves: string; readonly result: RoundResult } | undefined>(undefined);
  readonly advice = signal<Advice | undefined>(undefined);
  readonly isDemo = signal(false);
  private undos = 0;
  private restarts = 0;

  readonly isOver = computed(
    () =>
      this.player.outcome.value !== 'playing' ||
      (this.player.isAtRest.value && this.player.moveNumber.value >= this.round.limit),
  );
  readonly result = computed(() =>
    this.verdict.value?.moves === this.player.moves.value && this.player.isAtRest.value
      ? this.verdict.value.result
      : undefined,
  );
  readonly hinted = computed(() =>
    this.advice.value?.moves === this.player.moves.value ? movesOf(this.advice.value.finish ?? '').at(0) : undefined,
  );

  constructor(
    private readonly page: Page<FromGame, ToGame>,
    readonly round: Round,
  ) {
    this.level = parseLevel(round.text).level;
    this.player = new Player(page, playthrough(this.level.board), undefined, () => round.limit);
    this.movePreviews = new MovePreviews(this.player);
  }

  /** Whether moves may be taken back, and hints asked for. */
  get isForgiving(): boolean {
    return this.round.kind !== 'tower';
  }

  /** Plays the opening settle and reports each ending. Returns a function that stops it. */
  begin(): () => void {
    this.player.show(this.player.game.peek());
    const stop = effect(() => {
      if (!this.isOver.value || this.isDemo.peek()) return;
      this.page.post({ type: 'ended', moves: this.player.moves.peek(), undos: this.undos, restarts: this.restarts });
    });
    return () => {
      stop();
      this.player.playhead.jumpTo(0);
    };
  }

  takeBack(action: 'undo' | 'restart'): void {
    if (!this.isForgiving) return this.page.notify('The tower allows no undo and no restart.');
    if (this.isDemo.value) return this.playFromStart('', false);
    if (this.player.canUndo.value) this[action === 'undo' ? 'undos' : 'restarts']++;
    this.player.act(action);
  }

  judge(result: RoundResult): void {
    this.verdict.value = { moves: this.player.moves.value, result };
  }

  askForHint(): void {
    if (!this.isForgiving) this.page.notify('The tower gives no hints.');
    else if (!this.isOver.value) this.page.post({ type: 'hint', moves: this.player.moves.value });
  }

  playFromStart(moves: string, isDemo: boolean): void {
    batch(() => {
      this.isDemo.value = isDemo;
      this.verdict.value = undefined;
      this.player.show(playthrough(this.level.board, moves));
    });
  }
}
