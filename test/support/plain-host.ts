import { signal } from '@preact/signals';
import { spokenLanguage } from '../../src/core/language';
import { LIGHT_PALETTE } from '../../src/scene/palette';
import type { Host, Message, Remembered } from '../../webview/host/host';

const FRAME_SECONDS = 1 / 60;

/** A host with no window. Its frames come only when a test asks for them. */
export class PlainHost<Outgoing extends Message, Incoming extends Message> implements Host<Outgoing, Incoming> {
  readonly settings = signal({ fallSpeed: 1 });
  readonly language = spokenLanguage();
  private readonly frames = new Set<(seconds: number) => void>();
  readonly display = {
    palette: signal(LIGHT_PALETTE),
    reducedMotion: signal(false),
    pixelRatio: signal(1),
    isNarrow: signal(false),
    isShort: signal(false),
    focusBoard: () => undefined,
    nextFrame: (callback: (seconds: number) => void) => {
      this.frames.add(callback);
      return () => void this.frames.delete(callback);
    },
  };

  constructor(
    readonly post: (message: Outgoing) => void,
    readonly listen: (receive: (message: Incoming) => void) => void,
    private state: Remembered = {},
  ) {}

  readonly recall = () => this.state;
  readonly remember = (state: Remembered) => void (this.state = JSON.parse(JSON.stringify(state)));

  /** Runs so many frames; without a number, until nothing moves. */
  animate(count = Infinity) {
    for (let frame = 0; frame < count && this.frames.size > 0; frame++) {
      if (frame > 100_000) throw new Error('The page never comes to rest.');
      for (const callback of [...this.frames]) if (this.frames.delete(callback)) callback(FRAME_SECONDS);
    }
  }
}
