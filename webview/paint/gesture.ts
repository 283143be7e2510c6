import { batch, effect, signal, untracked } from '@preact/signals';
import type { Board } from '../../src/core/board';
import type { Rect } from '../../src/core/geometry';
import type { Drag, Pointing } from '../board/pointer';
import { board } from '../level/document';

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

export const preview = signal<Preview | undefined>(undefined);
let active: { readonly gesture: Gesture; readonly drag: Drag } | undefined;

export function activeDrag(): Drag | undefined {
  return active?.drag;
}

/** Runs a gesture for the pointer or the keyboard, showing its preview all the while. */
export function begin(gesture: Gesture, start: Pointing): Drag {
  active?.drag.cancel();
  const end = (commit: boolean): void => {
    if (active?.gesture !== gesture) return;
    active = undefined;
    batch(() => {
      preview.value = undefined;
      if (commit) gesture.commit();
    });
  };
  const drag: Drag = {
    move(pointing) {
      if (active?.gesture === gesture) preview.value = gesture.move(pointing);
    },
    lift: () => gesture.lift?.(),
    commit: () => end(true),
    cancel: () => end(false),
  };
  active = { gesture, drag };
  drag.move(start);
  return drag;
}

effect(() => {
  void board.value;
  untracked(() => {
    if (active?.gesture.rebase) preview.value = active.gesture.rebase();
    else active?.drag.cancel();
  });
});
