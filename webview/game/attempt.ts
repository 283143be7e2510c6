import { batch, computed, effect, signal, type Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Advice } from '../../src/analysis/playback/types';
import type { Level } from '../../src/core/level';
import type { Move } from '../../src/core/moves';
import { playthrough } from '../../src/engine/playthrough';
import { parseLevel } from '../../src/format/parse';
import type { Round, RoundResult } from '../../src/game/view';
import type { FromGame, ToGame } from '../../src/protocol/game';
import type { Page } from '../host/page';
import { MovePreviews } from '../player/controls';
import { hintedMove, showHint } from '../player/hint';
import { Player } from '../player/player';

/** One round as it is played on this page. */
export class Attempt {
  readonly level: Level;
  readonly player: Player;
  readonly movePreviews: MovePreviews;
  /** The extension's word on the game as it last ended, and the moves that it is about. */
  private readonly verdict = signal<{ readonly moves: string; readonly result: RoundResult } | undefined>(undefined);
  readonly advice = signal<Advice | undefined>(undefined);
  /** While the solution is shown: the player's own moves. */
  private readonly beforeDemo = signal<string | undefined>(undefined);
  readonly isDemo = computed(() => this.beforeDemo.value !== undefined);
  /** The designer's hint comes before any move. The campaign's teach the rules, so they are there from the start. */
  readonly showsLevelHint: Signal<boolean>;
  private undos = 0;
  private restarts = 0;

  readonly isOver = computed(
    () =>
      this.player.outcome.value !== 'playing' ||
      (this.player.isAtRest.value && this.player.moveNumber.value >= this.round.limit),
  );
  readonly result = computed(() =>
    !this.isDemo.value && this.verdict.value?.moves === this.player.moves.value && this.player.isAtRest.value
      ? this.verdict.value.result
      : undefined,
  );
  readonly takesMoves = computed(() => !this.isOver.value && !this.isDemo.value && !this.result.value);
  readonly hinted = computed(() => hintedMove(this.advice.value));

  constructor(
    private readonly page: Page<FromGame, ToGame>,
    readonly round: Round,
  ) {
    this.level = parseLevel(round.text).level;
    this.showsLevelHint = signal(round.kind === 'campaign');
    this.player = new Player(page, playthrough(this.level.board), undefined, () => round.limit);
    this.movePreviews = new MovePreviews(this.player);
  }

  /** Whether moves may be taken back, and hints asked for. */
  get isForgiving(): boolean {
    return this.round.kind !== 'tower';
  }

  /** Plays the opening settle, reports each ending and shows hints. Returns a function that stops it. */
  begin(): () => void {
    this.player.show(this.player.game.peek());
    const stops = [effect(() => this.reportEnding()), effect(() => this.followHint())];
    return () => {
      for (const stop of stops) stop();
      this.player.playhead.jumpTo(0);
    };
  }

  act(move: Move): void {
    if (!this.isDemo.value && !this.result.value) this.player.act(move);
  }

  takeBack(action: 'undo' | 'restart'): void {
    if (this.isDemo.value) return this.endDemo();
    if (!this.isForgiving) return this.page.notify(l10n.t('The tower allows no undo and no restart.'));
    if (this.player.canUndo.value) this[action === 'undo' ? 'undos' : 'restarts']++;
    this.verdict.value = undefined;
    this.player.act(action);
  }

  /** A result for no moves is a skip, which stops the game where it last came to rest. */
  judge(result: RoundResult, moves?: string): void {
    batch(() => {
      if (moves === undefined) this.standAt(this.beforeDemo.value ?? this.player.seen.value.moves);
      this.verdict.value = { moves: moves ?? this.player.moves.value, result };
    });
  }

  askForHint(): void {
    if (!this.isForgiving) return this.page.notify(l10n.t('The tower gives no hints.'));
    if (this.isDemo.value) return;
    if (this.level.hint && !this.showsLevelHint.value) return void (this.showsLevelHint.value = true);
    this.player.act(() => {
      if (this.takesMoves.value) this.page.post({ type: 'hint', moves: this.player.moves.value });
    });
  }

  playDemo(moves: string): void {
    batch(() => {
      this.beforeDemo.value ??= this.player.moves.value;
      this.player.show(playthrough(this.level.board, moves));
    });
  }

  /** The tower allows no restart, so there the game goes on from where it was. */
  private endDemo(): void {
    batch(() => {
      if (!this.isForgiving) return this.standAt(this.beforeDemo.value ?? '');
      this.beforeDemo.value = this.verdict.value = undefined;
      this.player.history.leave();
      this.player.show(playthrough(this.level.board));
    });
  }

  private standAt(moves: string): void {
    this.beforeDemo.value = undefined;
    this.player.replace(playthrough(this.level.board, moves), moves.length);
  }

  private reportEnding(): void {
    if (!this.isOver.value || this.isDemo.value || this.result.peek()) return;
    this.page.post({ type: 'ended', moves: this.player.moves.peek(), undos: this.undos, restarts: this.restarts });
  }

  private followHint(): (() => void) | undefined {
    const advice = this.advice.value;
    if (advice?.moves === this.player.moves.value && this.takesMoves.value) return showHint(this.page, advice);
    this.advice.value = undefined;
    return undefined;
  }
}
