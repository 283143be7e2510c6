import type { Point } from '../../src/core/geometry';
import { toBoard } from '../../src/scene/view';
import { STRAY_PRESS } from '../host/double-click';
import type { Camera } from './camera';

export interface Modifiers {
  readonly shift: boolean;
  readonly alt: boolean;
}

export interface Pointing extends Modifiers {
  /** May lie outside the board. */
  readonly cell: Point;
  /** The exact place, in cells. */
  readonly place: Point;
}

/** What a pressed button is doing. */
export interface Drag {
  move(pointing: Pointing): void;
  /** The view moved under the pointer, so the way from its last cell to its next was never travelled. */
  lift?(): void;
  /** A second finger came down, or the system took the touch. */
  interrupt?(): void;
  commit(): void;
  cancel(): void;
}

export interface PointerHandlers {
  /** Returns the CSS cursor to show. */
  hover?(pointing: Pointing | undefined): string | undefined;
  /** Shift or Alt went down or up. That is no hover: the pointer may be resting while the keyboard works. */
  modify?(modifiers: Modifiers): void;
  press?(pointing: Pointing, button: 'main' | 'other'): Drag | undefined;
  /** Space pans while held, unless the mode has another use for it. */
  readonly spacePans?: boolean;
}

const MIDDLE_BUTTON = 1;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const WHEEL_LINE_PIXELS = 32;

/** Turns the pointer's events on a canvas into hovers, drags, pans and zooms. Returns a function that stops it. */
export function followPointer(canvas: HTMLCanvasElement, camera: Camera, handlers: PointerHandlers): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let drag: Drag | undefined;
  let panningFrom: Point | undefined;
  let pixel: Point | undefined;
  let spaceHeld = false;
  let altUsed = false;
  let hoverCursor = '';

  const pixelOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const pointingAt = (at: Point, event: MouseEvent | KeyboardEvent): Pointing => {
    const place = toBoard(camera.projection.value, at);
    return {
      place,
      cell: { x: Math.floor(place.x), y: Math.floor(place.y) },
      shift: event.shiftKey,
      alt: event.altKey,
    };
  };
  const showCursor = (): void => {
    canvas.style.cursor = spaceHeld ? 'grab' : hoverCursor;
  };
  const hover = (event: MouseEvent): void => {
    hoverCursor = handlers.hover?.(pixel && !spaceHeld ? pointingAt(pixel, event) : undefined) ?? '';
    showCursor();
  };
  const end = (how: 'commit' | 'cancel'): void => {
    const ended = drag;
    drag = panningFrom = undefined;
    ended?.[how]();
  };

  const press = (event: PointerEvent): void => {
    if (drag || !event.isPrimary) return;
    pixel = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    if (event.button === MIDDLE_BUTTON || spaceHeld || !handlers.press) panningFrom = pixel;
    else drag = handlers.press(pointingAt(pixel, event), event.button === 0 ? 'main' : 'other');
  };
  const move = (event: PointerEvent): void => {
    pixel = pixelOf(event);
    if (panningFrom) {
      camera.pan(pixel.x - panningFrom.x, pixel.y - panningFrom.y);
      panningFrom = pixel;
    } else if (drag) drag.move(pointingAt(pixel, event));
    else hover(event);
  };
  const release = (event: PointerEvent): void => {
    end('commit');
    hover(event);
  };
  const leave = (event: PointerEvent): void => {
    pixel = undefined;
    hover(event);
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    const pinch = event.ctrlKey && Math.abs(event.deltaY) < 20 ? 5 : 1;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX * unit, 0);
    else camera.zoom(Math.exp(-event.deltaY * unit * pinch * ZOOM_PER_WHEEL_PIXEL), pixelOf(event));
    if (!drag) hover(event);
  };
  const key = (event: KeyboardEvent): void => {
    const down = event.type === 'keydown';
    if (event.key === 'Escape' && down && drag) {
      event.stopPropagation();
      end('cancel');
    } else if (event.key === ' ' && handlers.spacePans && (!down || document.activeElement === canvas.parentElement)) {
      spaceHeld = down;
      showCursor();
    } else if (pixel && (event.key === 'Shift' || event.key === 'Alt')) {
      if (drag) drag.move(pointingAt(pixel, event));
      else handlers.modify?.({ shift: event.shiftKey, alt: event.altKey });
    }
  };
  // VS Code sees no click or arrow between Alt's press and release, and would take them as a call for its menu bar.
  const hideAlt = (event: KeyboardEvent): void => {
    if (event.key === 'Alt' && (pixel !== undefined || altUsed)) event.stopPropagation();
    altUsed = event.altKey && (altUsed || event.key !== 'Alt');
  };
  const blur = (): void => {
    spaceHeld = false;
  };

  // By whatever means the view moves: the wheel, a key or a change of size.
  const stopLifting = camera.projection.subscribe(() => drag?.lift?.());
  canvas.addEventListener('pointerdown', press, options);
  window.addEventListener('pointerdown', ({ isPrimary }) => isPrimary || drag?.interrupt?.(), options);
  canvas.addEventListener('pointercancel', () => drag?.interrupt?.(), options);
  canvas.addEventListener(STRAY_PRESS, () => end('cancel'), options);
  canvas.addEventListener('pointermove', move, options);
  // Also when the window is left in mid-stroke: what was drawn is kept.
  canvas.addEventListener('lostpointercapture', release, options);
  canvas.addEventListener('pointerup', release, options);
  canvas.addEventListener('pointerleave', leave, options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  canvas.addEventListener('wheel', wheel, { ...options, passive: false });
  window.addEventListener('keydown', key, { ...options, capture: true });
  window.addEventListener('keyup', key, { ...options, capture: true });
  window.addEventListener('keydown', hideAlt, { ...options, capture: true });
  window.addEventListener('keyup', hideAlt, { ...options, capture: true });
  window.addEventListener('blur', blur, options);
  return () => {
    listening.abort();
    stopLifting();
    end('cancel');
  };
}
