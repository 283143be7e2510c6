import { computed, signal, type Signal } from '@preact/signals';
import { clamp, type Point, type Size } from '../../src/core/geometry';
import { fitted, toBoard, toScreen, type Projection } from '../../src/scene/view';

/** Where the user has zoomed and panned to. Null fits the board to the window. */
export type Framing = { readonly centre: Point; readonly scale: number } | null;

/** Room for the rulers and for grabbing an edge. */
const MARGIN = 36;
/** In a small pane the margin gives way to the board: as far as the rulers allow, or further where there are none. */
const RULERS_MARGIN = 26;
export const BARE_MARGIN = 8;
const LARGEST_FITTED_SCALE = 84;
const LARGEST_SCALE = 240;
export const ZOOM_STEP = 1.25;

export class Camera {
  readonly screen = signal<Size>({ width: 0, height: 0 });

  readonly projection = computed((): Projection => {
    const fit = this.fit();
    const framing = this.framing.value;
    if (!framing) return fit;
    const { width, height } = this.boardSize();
    return {
      ...fit,
      scale: framing.scale,
      centre: { x: clamp(framing.centre.x, 0, width), y: clamp(framing.centre.y, 0, height) },
    };
  });

  constructor(
    readonly boardSize: () => Size,
    private readonly angle: () => number = () => 0,
    readonly framing: Signal<Framing> = signal(null),
    private readonly leastMargin = RULERS_MARGIN,
  ) {}

  private fit(): Projection {
    const screen = this.screen.value;
    const margin = clamp(Math.min(screen.width, screen.height) / 6 - MARGIN, this.leastMargin, MARGIN);
    return fitted(this.boardSize(), screen, this.angle(), margin, LARGEST_FITTED_SCALE);
  }

  fitToWindow(): void {
    this.framing.value = null;
  }

  /** Keeps what is under this pixel in its place. */
  zoom(factor: number, pixel?: Point): void {
    const before = this.projection.value;
    const scale = clamp(before.scale * factor, this.fit().scale / 4, LARGEST_SCALE);
    const fixed = pixel ? toBoard(before, pixel) : before.centre;
    const kept = before.scale / scale;
    this.framing.value = {
      scale,
      centre: { x: fixed.x + (before.centre.x - fixed.x) * kept, y: fixed.y + (before.centre.y - fixed.y) * kept },
    };
  }

  /** Moves the board by so many pixels. */
  pan(x: number, y: number): void {
    const projection = this.projection.value;
    const { screen, scale } = projection;
    this.framing.value = { scale, centre: toBoard(projection, { x: screen.width / 2 - x, y: screen.height / 2 - y }) };
  }

  /** Pans no further than it takes to bring the cell into view. */
  reveal(cell: Point): void {
    if (!this.framing.value) return;
    const projection = this.projection.value;
    const { x, y } = toScreen(projection, { x: cell.x + 0.5, y: cell.y + 0.5 });
    const shift = (at: number, side: number): number => {
      const margin = Math.min(projection.scale + MARGIN, side / 2);
      return clamp(at, margin, side - margin) - at;
    };
    this.pan(shift(x, projection.screen.width), shift(y, projection.screen.height));
  }
}
