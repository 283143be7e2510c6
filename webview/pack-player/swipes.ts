import type { Point } from '../../src/core/geometry';
import type { Move } from '../../src/core/moves';
import { toScreen } from '../../src/scene/view';
import type { Camera } from '../board/camera';
import type { PointerHandlers, Pointing } from '../board/pointer';

const SHORTEST_SWIPE_PIXELS = 32;

export function moveOfSwipe(from: Point, to: Point): Move | undefined {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < SHORTEST_SWIPE_PIXELS) return undefined;
  return Math.abs(down) > Math.abs(across) ? 'F' : across > 0 ? 'R' : 'L';
}

/** Swipes go by the screen, however the chamber is turned. */
export function swipesOn(camera: Camera, act: (move: Move) => void): PointerHandlers {
  const pixelOf = ({ place }: Pointing): Point => toScreen(camera.projection.peek(), place);
  return {
    press(pointing, button) {
      const from = pixelOf(pointing);
      let move: Move | undefined;
      let isDeliberate = button === 'main';
      return {
        move: (next) => void (move = moveOfSwipe(from, pixelOf(next))),
        interrupt: () => (isDeliberate = false),
        commit: () => isDeliberate && move && act(move),
        cancel: () => undefined,
      };
    },
  };
}

/** Chromium takes a quick swipe for a fling though nothing scrolls, and spends the next tap on stopping it. */
export function preventFlings(): void {
  const claim = (event: TouchEvent): void => {
    if (event.target instanceof Element && event.target.matches('canvas.board')) event.preventDefault();
  };
  window.addEventListener('touchmove', claim, { passive: false });
}
