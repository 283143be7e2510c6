import { batch, effect, signal, untracked } from '@preact/signals';
import type { Board } from '../../src/core/board';
import type { Rect } from '../../src/core/geometry';
import type { Drag, Pointing } from '../board/pointer';
import type { LevelDocument } from '../level/document';

/** What a gesture would do if it ended now. */
export interface Preview {
  readonly board?: Board;
  readonly outline?: Rect;
  /** The outline is the board's own new edge. */
  readonly resizing?: boolean;
}

/** One use of a tool, from press to release. It changes nothing until it is committed. */
export interface Gesture {
  move(pointing: Pointing): Preview;
  lift?(): void;
  /** The board was changed from outside while this was under way. Without this method, that cancels it. */
  rebase?(): Preview;
  commit(): void;
}

/** The one gesture that may be under way. */
export class Gestures {
  readonly preview = signal<Preview | undefined>(undefined);
  private active: { readonly gesture: Gesture; readonly drag: Drag } | undefined;

  constructor(private readonly level: LevelDocument) {
    effect(() => {
      void this.level.board.value;
      untracked(() => {
        if (this.active?.gesture.rebase) this.preview.value = this.active.gesture.rebase();
        else this.active?.drag.cancel();
      });
    });
  }

  activeDrag(): Drag | undefined {
    return this.active?.drag;
  }

  /** Runs a gesture for the pointer or the keyboard, showing its preview all the while. */
  begin(gesture: Gesture, start: Pointing): Drag {
    this.active?.drag.cancel();
    const end = (commit: boolean): void => {
      if (this.active?.gesture !== gesture) return;
      this.active = undefined;
      batch(() => {
        this.preview.value = undefined;
        if (commit) gesture.commit();
      });
    };
    const drag: Drag = {
      move: (pointing) => {
        if (this.active?.gesture === gesture) this.preview.value = gesture.move(pointing);
      },
      lift: () => gesture.lift?.(),
      commit: () => end(true),
      cancel: () => end(false),
    };
    this.active = { gesture, drag };
    drag.move(start);
    return drag;
  }
}
