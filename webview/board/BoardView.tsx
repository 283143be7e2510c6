import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shape } from '../../src/scene/shapes';
import { toScreen, viewOf, type View } from '../../src/scene/view';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import type { Camera } from './camera';
import { drawScene } from './canvas';
import { followPointer, type PointerHandlers } from './pointer';

export interface BoardViewProps {
  readonly camera: Camera;
  /** Drawn again whenever a signal that it reads changes. */
  readonly scene: (view: View) => readonly Shape[];
  readonly pointer?: PointerHandlers;
  readonly label: string;
  /** The canvas's class, and with `-frame` its frame's. Only the chamber is a `board`. */
  readonly name?: string;
}

/** The chamber on a canvas that fills its place, with zooming and panning. It knows nothing of documents. */
export function BoardView({ camera, scene, pointer, label, name = 'board' }: BoardViewProps): JSX.Element {
  const page = usePart(Page);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      camera.screen.value = { width, height };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const stopDrawing = effect(() => {
      const projection = camera.projection.value;
      drawScene(
        element,
        scene(viewOf(camera.boardSize(), projection, page.display.palette.value)),
        projection,
        page.display.pixelRatio.value,
      );
      // Where the cells lie, for whatever drives the page from outside.
      const origin = toScreen(projection, { x: 0, y: 0 });
      const degrees = (projection.angle * 180) / Math.PI;
      Object.assign(element.dataset, { cellSize: projection.scale, originX: origin.x, originY: origin.y, degrees });
    });
    const stopFollowing = followPointer(element, camera, pointer ?? {});
    return () => {
      observer.disconnect();
      stopDrawing();
      stopFollowing();
    };
  }, [camera, scene, pointer]);

  return (
    <div class={`${name}-frame`} tabIndex={0} role="application" aria-label={label}>
      <canvas class={name} ref={canvas} />
    </div>
  );
}
