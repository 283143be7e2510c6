import { computed, effect, untracked, type ReadonlySignal } from '@preact/signals';
import type { Attempt } from './attempt';

/** A pentatonic scale in hertz, so that any notes sound well together. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];
const LOUDNESS = 0.06;

interface Note {
  readonly pitch: number;
  readonly glidesTo?: number;
  readonly seconds: number;
  readonly delay?: number;
}

/** A few soft notes, made on the spot. */
export class Sound {
  private context?: AudioContext;

  constructor(private readonly muted: ReadonlySignal<boolean>) {}

  /** A phone lets sound start only within a tap or a key, and suspends it whenever the tab is left. */
  startOnGestures(): void {
    const start = (): void => {
      if (!this.muted.peek()) void (this.context ??= new AudioContext()).resume().catch(() => undefined);
    };
    for (const gesture of ['touchend', 'click', 'keydown']) window.addEventListener(gesture, start, { capture: true });
  }

  /** Sounds what is seen of an attempt. Returns a function that stops it. */
  follow({ player, result }: Attempt): () => void {
    const onRise = (read: () => number, notes: (count: number) => Note[]): (() => void) => {
      const count = computed(read);
      let before = count.peek();
      return effect(() => {
        if (count.value > before) untracked(() => notes(count.value).forEach((note) => this.play(note)));
        before = count.value;
      });
    };
    const { moment } = player;
    const stops = [
      onRise(
        () => player.moveNumber.value,
        () => [{ pitch: 196, glidesTo: moment.value.turn.move === 'L' ? 165 : 262, seconds: 0.3 }],
      ),
      onRise(
        () => moment.value.frame.delivered + moment.value.frame.merges,
        (count) => [{ pitch: SCALE[(count - 1) % SCALE.length], seconds: 0.5 }],
      ),
      onRise(
        () => moment.value.frame.spiked,
        () => [{ pitch: 160, glidesTo: 70, seconds: 0.4 }],
      ),
      onRise(
        () => result.value?.stars ?? 0,
        (stars) =>
          [0, 2, 3, 5, 7]
            .slice(0, stars + 2)
            .map((step, index) => ({ pitch: SCALE[step], seconds: 0.9, delay: index * 0.11 })),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private play({ pitch, glidesTo = pitch, seconds, delay = 0 }: Note): void {
    const { context } = this;
    if (this.muted.value || !context) return;
    const start = context.currentTime + delay;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glidesTo, start + seconds);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + 0.02)
      .exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
