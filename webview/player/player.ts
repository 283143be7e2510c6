import { batch, computed, effect, signal, untracked, type Signal } from '@preact/signals';
import type { Move } from '../../src/core/moves';
import type { Playthrough } from '../../src/engine/types';
import { Timeline, type Moment } from '../../src/scene/timeline';
import { BARE_MARGIN, Camera } from '../board/camera';
import type { Page } from '../host/page';
import { GameHistory } from './history';
import { Playhead } from './playhead';

export type Action = Move | 'undo' | 'restart';
/** Something to ask about the position that the actions before it lead to. */
type Question = () => void;

const REWIND_SPEED = 2.5;
/** Play hurries while keys are waiting, so that it does not fall far behind the fingers. */
const HURRY_PER_ACTION = 0.4;
const MOST_HURRY = 3;

/** Plays a level and shows it unfold. It knows nothing of documents or of the solver. */
export class Player {
  /** May go on past the playhead, after an undo or while a route is watched. */
  readonly game: Signal<Playthrough>;
  readonly timeline = computed(() => new Timeline(this.game.value));
  readonly playhead = new Playhead(
    this.page.display,
    () => this.timeline.value.length,
    (beat) => this.timeline.value.seconds(beat, this.page.settings.value.fallSpeed) / this.pace(),
  );
  /** With reduced motion the picture changes only from one whole beat to the next. */
  private readonly shownBeat = computed(() =>
    this.page.display.reducedMotion.value ? Math.floor(this.playhead.beat.value) : this.playhead.beat.value,
  );
  readonly moment = computed((): Moment => this.timeline.value.momentAt(this.shownBeat.value));
  readonly camera = new Camera(
    () => this.game.value.board,
    () => this.moment.value.angle,
    signal(null),
    BARE_MARGIN,
  );

  /** The move that is on screen; 0 for the opening settle. */
  readonly moveNumber = computed(() => this.moment.value.turnIndex);
  /** The moves up to and including that one. */
  readonly moves = computed(() => this.game.value.moves.slice(0, this.moveNumber.value));
  readonly isAtRest = computed(() => this.shownBeat.value === this.timeline.value.ends[this.moveNumber.value]);
  private readonly movesDone = computed(() => Math.max(0, this.timeline.value.movesDone(this.shownBeat.value)));
  /** The game as far as the last rest that has been seen. */
  readonly seen = computed(() => this.game.value.rewind(this.movesDone.value));
  /** Nothing is won or lost before the sand has been seen to settle. */
  readonly outcome = computed(() => (this.isAtRest.value ? this.moment.value.turn.outcome : 'playing'));

  /** Told of each action that takes effect, and of the moves on the board after it. */
  onAction?: (action: Action, moves: string) => void;

  private readonly queue = signal<readonly (Action | Question)[]>([]);
  readonly canUndo = computed(() => this.moveNumber.value > 0 || this.history.hasLeftGames.value);

  constructor(
    private readonly page: Pick<Page, 'display' | 'settings'>,
    game: Playthrough,
    private readonly speed: () => number = () => 1,
    private readonly mostMoves: () => number = () => Infinity,
    readonly history = new GameHistory(),
  ) {
    this.game = signal(game);
    effect(() => {
      if (this.queue.value.length && !this.playhead.running) untracked(() => this.takeNextAction());
    });
  }

  /** Plays a game from its opening settle, or from the rest after so many of its moves. */
  show(game: Playthrough, moveCount = -1): void {
    batch(() => {
      this.replace(game, moveCount);
      this.playhead.travelTo(Infinity);
    });
  }

  /** Puts a game in place, at rest after so many of its moves; with -1, before its opening settle. */
  replace(game: Playthrough, moveCount: number): void {
    batch(() => {
      this.queue.value = [];
      this.game.value = game;
      this.jumpToMove(moveCount);
    });
  }

  jumpToMove(moveCount: number): void {
    const { ends } = this.timeline.value;
    this.playhead.jumpTo(moveCount < 0 ? 0 : ends[Math.min(moveCount, ends.length - 1)]);
  }

  /** Runs on, or back, to the next rest. */
  stepMove(direction: 1 | -1): void {
    const { ends } = this.timeline.value;
    const beat = this.playhead.beat.value;
    this.playhead.travelTo(
      (direction > 0 ? ends.find((end) => end > beat) : ends.findLast((end) => end < beat)) ?? direction * Infinity,
    );
  }

  /** Acts once the move on screen is over. */
  act(action: Action | Question): void {
    batch(() => {
      const nextRest = this.timeline.value.ends.find((end) => end > this.playhead.beat.value) ?? Infinity;
      // A route that is being watched stops here, and the player takes over.
      if ((this.playhead.target.value ?? 0) > nextRest) this.playhead.travelTo(nextRest);
      this.queue.value = [...this.queue.value, action];
    });
  }

  private pace(): number {
    const rewinding = (this.playhead.target.value ?? Infinity) < this.playhead.beat.value;
    return (
      this.speed() *
      (rewinding ? REWIND_SPEED : 1) *
      Math.min(1 + HURRY_PER_ACTION * this.queue.value.length, MOST_HURRY)
    );
  }

  private takeNextAction(): void {
    const [action, ...rest] = this.queue.value;
    const takesBack = action === 'undo' || action === 'restart';
    if (!takesBack && !this.isAtRest.value) return this.stepMove(1);
    this.queue.value = rest;
    if (action === 'undo') this.undo();
    else if (action === 'restart') this.restart();
    else if (typeof action === 'string') this.move(action);
    // With more keys waiting, the position would be gone before the answer came.
    else if (!rest.length) action();
  }

  private move(move: Move): void {
    const count = this.moveNumber.value;
    if (this.outcome.value !== 'playing' || count >= this.mostMoves()) return;
    if (this.game.value.moves[count] !== move) this.game.value = this.game.value.rewind(count).play(move);
    this.history.moved(this.game.value.moves.slice(0, count + 1));
    this.onAction?.(move, this.moves.value + move);
    this.stepMove(1);
  }

  private undo(): void {
    if (!this.canUndo.value) return;
    const moves = this.history.undo(this.moveNumber.value);
    this.onAction?.('undo', moves ?? this.moves.value.slice(0, -1));
    if (moves === undefined) return this.stepMove(-1);
    this.game.value = this.game.value.rewind(0).play(moves);
    this.jumpToMove(moves.length);
  }

  private restart(): void {
    if (this.moves.value) this.onAction?.('restart', '');
    this.history.leave(this.moves.value);
    this.playhead.jumpTo(0);
    this.game.value = this.game.value.rewind(0);
    this.stepMove(1);
  }
}
