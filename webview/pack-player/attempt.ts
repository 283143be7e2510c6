import { batch, computed, effect, signal, untracked } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Move } from '../../src/core/moves';
import { playthrough } from '../../src/engine/playthrough';
import type { PackSession, Play, RoundResult } from '../../src/game/pack-session';
import type { Puzzle } from '../../src/game/puzzles';
import type { Page } from '../host/page';
import { MovePreviews } from '../player/controls';
import { Player } from '../player/player';

/** One stay in a level, as it is played on this page. */
export class Attempt {
  readonly puzzle: Puzzle;
  readonly player: Player;
  readonly movePreviews: MovePreviews;
  /** How the game last ended, and with which moves. */
  private readonly ending = signal<{ readonly moves: string; readonly result: RoundResult } | undefined>(undefined);
  /** While the solution is shown: the player's own moves. */
  private readonly beforeDemo = signal<string | undefined>(undefined);
  readonly isDemo = computed(() => this.beforeDemo.value !== undefined);
  private undos = 0;
  private restarts = 0;

  /** The player has chosen to go past the limit in this try. */
  private readonly playsOn = signal(false);
  readonly isOver = computed(
    () =>
      this.player.outcome.value !== 'playing' ||
      (this.player.isAtRest.value && this.player.moveNumber.value === this.puzzle.limit && !this.playsOn.value),
  );
  readonly result = computed(() =>
    !this.isDemo.value && this.ending.value?.moves === this.player.moves.value && this.player.isAtRest.value
      ? this.ending.value.result
      : undefined,
  );
  readonly takesMoves = computed(() => !this.isOver.value && !this.isDemo.value && !this.result.value);

  constructor(
    private readonly page: Pick<Page, 'display' | 'settings' | 'notify'>,
    private readonly session: PackSession,
    readonly play: Play,
  ) {
    this.puzzle = play.puzzle;
    this.player = new Player(page, playthrough(this.puzzle.level.board), undefined, () => this.mostMoves);
    this.movePreviews = new MovePreviews(this.player);
  }

  /** Whether moves may be taken back, and hints asked for. */
  get isForgiving(): boolean {
    return this.play.kind !== 'tower';
  }

  private get mostMoves(): number {
    return this.session.pack.playOn ? Infinity : this.puzzle.limit;
  }

  /** The player's own moves, as far as they have been seen. */
  get moves(): string {
    return this.beforeDemo.value ?? this.player.moves.value;
  }

  /** Plays the opening settle, or takes up a game that was left, and judges each ending. Returns a function that stops it. */
  begin(moves = ''): () => void {
    if (moves) this.standAt(moves.slice(0, this.mostMoves));
    else this.player.show(this.player.game.peek());
    this.player.history.adopt(this.player.moves.peek());
    const stop = effect(() => {
      if (this.isOver.value && !this.isDemo.value) untracked(() => this.judge(this.player.moves.value));
    });
    return () => {
      stop();
      this.player.playhead.jumpTo(0);
    };
  }

  act(move: Move): void {
    if (this.mayPlayOn) this.playOn();
    if (!this.isDemo.value && !this.result.value) this.player.act(move);
  }

  /** Whether the try has stopped only for the limit, in a pack that lets it go on. */
  get mayPlayOn(): boolean {
    return (
      this.mostMoves > this.puzzle.limit && this.result.value?.won === false && this.player.outcome.value === 'playing'
    );
  }

  playOn(): void {
    batch(() => {
      this.playsOn.value = true;
      this.ending.value = undefined;
    });
  }

  /** Takes moves back until just before this one, counted from 1. */
  rewindTo(move: number): void {
    for (let left = this.player.moveNumber.value; left >= move; left--) this.takeBack('undo');
  }

  takeBack(action: 'undo' | 'restart'): void {
    if (this.isDemo.value) return this.endDemo();
    if (!this.isForgiving) return this.page.notify(l10n.t('The tower allows no undo and no restart.'));
    if (this.player.canUndo.value) this[action === 'undo' ? 'undos' : 'restarts']++;
    this.player.act(action);
    this.ending.value = undefined;
    if (action === 'restart') this.playsOn.value = false;
  }

  /** Ends the round where the game last came to rest. */
  skip(result: RoundResult): void {
    batch(() => {
      this.standAt(this.beforeDemo.value ?? this.player.seen.value.moves);
      this.ending.value = { moves: this.player.moves.value, result };
    });
  }

  playDemo(moves: string): void {
    batch(() => {
      this.beforeDemo.value ??= this.player.moves.value;
      this.player.show(playthrough(this.puzzle.level.board, moves));
    });
  }

  /** The tower allows no restart, so there the game goes on from where it was. */
  private endDemo(): void {
    batch(() => {
      if (!this.isForgiving) return this.standAt(this.beforeDemo.value ?? '');
      this.beforeDemo.value = this.ending.value = undefined;
      this.player.history.leave();
      this.player.show(playthrough(this.puzzle.level.board));
    });
  }

  private standAt(moves: string): void {
    this.beforeDemo.value = undefined;
    this.player.replace(playthrough(this.puzzle.level.board, moves), moves.length);
  }

  private judge(moves: string): void {
    const result = this.result.value ?? this.session.end(moves, this.undos, this.restarts);
    if (result) this.ending.value = { moves, result };
  }
}
