import type { ReadonlySignal } from '@preact/signals';
import type { Language } from '../../src/core/language';
import type { PageSettings } from '../../src/protocol/to-webview';
import type { Palette } from '../../src/scene/palette';

export interface Message {
  readonly type: string;
}

/** What a page keeps from one life to the next. It must be JSON. */
export type Remembered = Readonly<Record<string, unknown>>;

/** Where a page is seen: the theme, and the little that its state asks of a window. */
export interface Display {
  readonly palette: ReadonlySignal<Palette>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  readonly pixelRatio: ReadonlySignal<number>;
  readonly isNarrow: ReadonlySignal<boolean>;
  readonly isShort: ReadonlySignal<boolean>;
  readonly focusBoard: () => void;
  /** Calls back before the next frame, with the seconds that have passed. Returns a function that withdraws the call. */
  readonly nextFrame: (callback: (seconds: number) => void) => () => void;
}

/** All that a page knows of what it runs in. VS Code is one host, and the tests have another. */
export interface Host<Outgoing extends Message, Incoming extends Message> {
  readonly post: (message: Outgoing) => void;
  /** A page calls this once, before it posts anything. */
  readonly listen: (receive: (message: Incoming) => void) => void;
  readonly recall: () => Remembered;
  readonly remember: (state: Remembered) => void;
  readonly display: Display;
  readonly language: Language;
  readonly settings: ReadonlySignal<PageSettings>;
}
