import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Playthrough } from '../../src/engine/types';
import { Timeline, type Moment } from '../../src/scene/timeline';
import { Camera } from '../board/camera';
import { reducedMotion } from '../board/theme';
import { Playhead } from './playhead';

/** Shows a playthrough as it unfolds. It knows nothing of documents or of the solver. */
export class Player {
  readonly game: Signal<Playthrough>;
  readonly timeline = computed(() => new Timeline(this.game.value));
  readonly playhead = new Playhead(
    () => this.timeline.value.length,
    (beat) => this.timeline.value.seconds(beat) / this.speed(),
  );
  /** With reduced motion the picture changes only from one whole beat to the next. */
  private readonly shownBeat = computed(() =>
    reducedMotion.value ? Math.floor(this.playhead.beat.value) : this.playhead.beat.value,
  );
  readonly moment = computed((): Moment => this.timeline.value.momentAt(this.shownBeat.value));
  readonly camera = new Camera(
    () => this.game.value.board,
    () => this.moment.value.angle,
  );

  constructor(
    game: Playthrough,
    private readonly speed: () => number,
  ) {
    this.game = signal(game);
  }

  /** Plays a game from its opening settle. */
  show(game: Playthrough): void {
    batch(() => {
      this.game.value = game;
      this.playhead.jumpTo(0);
      this.playhead.travelTo(Infinity);
    });
  }
}
