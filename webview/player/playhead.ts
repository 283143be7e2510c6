import { batch, signal } from '@preact/signals';
import { clamp } from '../../src/core/geometry';
import type { Display } from '../host/host';

/** A tab that was in the background does not leap ahead when it comes back. */
const LONGEST_FRAME_SECONDS = 0.1;

/** A place on a row of beats that travels towards a target in real time. */
export class Playhead {
  readonly beat = signal(0);
  /** Undefined while it stands still. */
  readonly target = signal<number | undefined>(undefined);
  private withdrawFrame: (() => void) | undefined;

  constructor(
    private readonly display: Pick<Display, 'nextFrame'>,
    readonly length: () => number,
    /** How long the beat that starts at this whole number takes. */
    private readonly seconds: (beat: number) => number,
  ) {}

  get running(): boolean {
    return this.target.value !== undefined;
  }

  jumpTo(beat: number): void {
    this.withdrawFrame?.();
    batch(() => {
      this.target.value = undefined;
      this.beat.value = clamp(beat, 0, this.length());
    });
  }

  travelTo(beat: number): void {
    const wasRunning = this.target.peek() !== undefined;
    this.target.value = clamp(beat, 0, this.length());
    if (!wasRunning) this.nextFrame();
  }

  /** Stops at the end of the present beat, so that nothing is left between two cells. */
  pause(): void {
    const [beat, target] = [this.beat.peek(), this.target.peek()];
    if (target !== undefined) this.travelTo(target > beat ? Math.ceil(beat) : Math.floor(beat));
  }

  /** Plays to the end, from the start if it is there already; or pauses. */
  toggle(): void {
    if (this.running) return this.pause();
    if (this.beat.peek() >= this.length()) this.jumpTo(0);
    this.travelTo(this.length());
  }

  step(beats: number): void {
    const [beat, target] = [this.beat.peek(), this.target.peek()];
    // Steps made in quick succession add up; a step during a long run stops it.
    this.travelTo(Math.round(target !== undefined && Math.abs(target - beat) < 4 ? target : beat) + beats);
  }

  private nextFrame(): void {
    this.withdrawFrame = this.display.nextFrame((seconds) => {
      const target = this.target.peek();
      if (target === undefined) return;
      const beat = this.travelled(target, clamp(seconds, 0, LONGEST_FRAME_SECONDS));
      if (beat === target) return this.jumpTo(target);
      this.nextFrame();
      this.beat.value = beat;
    });
  }

  private travelled(target: number, elapsed: number): number {
    let beat = this.beat.peek();
    for (let left = elapsed; left > 0 && beat !== target;) {
      const forwards = target > beat;
      const whole = forwards ? Math.floor(beat) : Math.ceil(beat) - 1;
      const edge = forwards ? Math.min(whole + 1, target) : Math.max(whole, target);
      const needed = Math.abs(edge - beat) * this.seconds(whole);
      beat = needed <= left ? edge : beat + ((edge - beat) * left) / needed;
      left -= needed;
    }
    return beat;
  }
}
