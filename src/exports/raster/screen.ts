import { overlap, type Rect, type Size } from '../../core/geometry';
import type { Work } from '../../core/work';
import type { Shape } from '../../scene/shapes';
import type { Projection } from '../../scene/view';
import { Raster } from './raster';

/** Past this, finding the shapes that touch an area costs more than drawing them all. */
const MOST_AREAS = 200;

export interface Layer {
  readonly shapes: readonly Shape[];
  readonly projection: Projection;
}

interface Piece extends Layer {
  readonly key: string;
  readonly bounds: Rect;
}

/** For plain data. */
function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (first instanceof Uint32Array && second instanceof Uint32Array)
    return first.length === second.length && first.every((value, index) => value === second[index]);
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
  const entries = Object.entries(first);
  return (
    entries.length === Object.keys(second).length &&
    entries.every(([key, value]) => isSame(value, Reflect.get(second, key)))
  );
}

/** The pieces that came, went, or changed places with another. */
function differing(before: readonly Piece[], after: readonly Piece[]): Piece[] {
  const places = new Map(before.map(({ key }, place) => [key, place]));
  const changed = new Set([...before, ...after]);
  let last = -1;
  for (const piece of after) {
    const place = places.get(piece.key) ?? -1;
    if (place <= last) continue;
    changed.delete(piece);
    changed.delete(before[(last = place)]);
  }
  return [...changed];
}

/** One picture after another, each drawn only where it differs from the last. */
export class Screen {
  readonly pixels: Uint32Array;
  /** Shapes are drawn whole, so this is right only in the areas that were last drawn. */
  private readonly draft: Raster;
  private readonly backdropPixels: Uint32Array;
  private backdrop?: Layer;
  private pieces: readonly Piece[] = [];

  constructor(
    readonly size: Size,
    private readonly background: string,
  ) {
    this.draft = new Raster(size);
    this.pixels = this.draft.pixels.slice();
    this.backdropPixels = this.pixels.slice();
  }

  /** Gives the areas that it drew. Any change to the backdrop makes that the whole picture. */
  *show(backdrop: Layer, layers: readonly Layer[]): Work<Rect[]> {
    const { draft, backdropPixels } = this;
    const pieces = layers.flatMap((layer) => this.piecesOf(layer));
    let areas = [{ x: 0, y: 0, ...this.size }];
    if (isSame(backdrop, this.backdrop)) {
      const changed = differing(this.pieces, pieces).filter(({ bounds }) => bounds.width && bounds.height);
      if (changed.length <= MOST_AREAS) areas = changed.map(({ bounds }) => bounds);
      this.copy(areas, backdropPixels, draft.pixels);
    } else {
      draft.clear(this.background);
      yield* draft.draw(backdrop.shapes, backdrop.projection);
      backdropPixels.set(draft.pixels);
    }
    for (const { shapes, projection, bounds } of pieces) {
      if (areas.some((area) => overlap(area, bounds))) yield* draft.draw(shapes, projection);
    }
    this.copy(areas, draft.pixels, this.pixels);
    this.backdrop = backdrop;
    this.pieces = pieces;
    return areas;
  }

  private piecesOf({ shapes, projection }: Layer): Piece[] {
    const seen = JSON.stringify(projection);
    return shapes.map((shape) => ({
      shapes: [shape],
      projection,
      key: seen + JSON.stringify(shape),
      bounds: this.draft.boundsOf(shape, projection),
    }));
  }

  private copy(areas: readonly Rect[], from: Uint32Array, to: Uint32Array): void {
    for (const { x, y, width, height } of areas) {
      for (let row = y; row < y + height; row++) {
        const first = row * this.size.width + x;
        to.set(from.subarray(first, first + width), first);
      }
    }
  }
}
