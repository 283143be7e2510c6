import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '../../src/core/geometry';
import { toScreen } from '../../src/scene/view';
import type { Camera } from './camera';

interface CellTipProps {
  readonly camera: Camera;
  readonly at: Point;
  readonly children: ComponentChildren;
}

/** Words about a cell: above it where there is room, since what matters to a grain lies beside and below it. */
export function CellTip({ camera, at, children }: CellTipProps): JSX.Element {
  const projection = camera.projection.value;
  const { x, y } = toScreen(projection, { x: at.x + 0.5, y: at.y + 0.5 });
  const gap = projection.scale / 2 + 6;
  const vertical =
    y - gap > 80 ? { bottom: `${projection.screen.height - y + gap}px` } : { top: `${y + gap + projection.scale}px` };
  return (
    <div class="tip floating" style={{ left: `clamp(4px, ${x - 130}px, 100% - 264px)`, ...vertical }}>
      {children}
    </div>
  );
}
