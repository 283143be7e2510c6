import { encode } from 'fast-png';
import type { Point, Size } from '../../core/geometry';
import type { Work } from '../../core/work';
import { packColour } from '../../scene/palette';
import { group, type Placement, type Shape } from '../../scene/shapes';
import type { Projection } from '../../scene/view';
import { Coverage, over } from './coverage';
import { lettered, Outlines } from './outlines';

/** Where a group lies on the picture. */
type Place = Required<Omit<Placement, 'upright'>>;

function mapper({ x, y, scale, rotate }: Place): (point: Point) => Point {
  const [cos, sin] = [Math.cos(rotate) * scale, Math.sin(rotate) * scale];
  return (point) => ({ x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos });
}

function within(outer: Place, { x = 0, y = 0, scale = 1, rotate = 0, alpha = 1, upright }: Placement): Place {
  return {
    ...mapper(outer)({ x, y }),
    scale: outer.scale * scale,
    rotate: rotate + (upright ? 0 : outer.rotate),
    alpha: outer.alpha * alpha,
  };
}

/** A back end for scenes that needs no canvas, and so runs in every worker. It draws dashed lines solid. */
export class Raster {
  /** Row by row, as `packColour` makes them. */
  readonly pixels: Uint32Array;
  private readonly coverage: Coverage;
  private readonly outlines = new Outlines();

  constructor(readonly size: Size) {
    this.pixels = new Uint32Array(size.width * size.height);
    this.coverage = new Coverage(size, this.pixels);
  }

  clear(background: string): void {
    this.pixels.fill(packColour(background));
  }

  /** The projection's screen lies at the top left of the picture. */
  *draw(shapes: readonly Shape[], { screen, centre, scale, angle }: Projection): Work<void> {
    const middle = { x: screen.width / 2, y: screen.height / 2, scale, rotate: angle, alpha: 1 };
    const place = within(middle, { x: -centre.x, y: -centre.y });
    for (const shape of shapes) yield this.drawShape(shape, place);
  }

  png(): Uint8Array {
    return encode({ ...this.size, data: new Uint8Array(this.pixels.buffer) }, { zlib: { level: 6 } });
  }

  private drawShape(shape: Shape, place: Place): undefined {
    if (shape.kind === 'text') this.drawShape(group({}, lettered(shape)), place);
    else if (shape.kind === 'pixels') this.drawCells(shape, place);
    else if (shape.kind === 'group') {
      const inner = within(place, shape);
      for (const each of shape.shapes) this.drawShape(each, inner);
    } else {
      const toPixels = mapper(place);
      const lines = this.outlines.of(shape).map((line) => line.map(toPixels));
      const { fill, stroke, lineWidth = 0.05, alpha = 1 } = shape;
      if (fill) this.coverage.fill(lines, packColour(fill), alpha * place.alpha);
      if (stroke) this.coverage.stroke(lines, lineWidth * place.scale, packColour(stroke), alpha * place.alpha);
    }
  }

  /** Each pixel takes the colour of the cell under its middle. */
  private drawCells(cells: Extract<Shape, { kind: 'pixels' }>, place: Place): void {
    const { pixels, size } = this;
    const [cos, sin] = [Math.cos(place.rotate) / place.scale, Math.sin(place.rotate) / place.scale];
    for (let row = 0, at = 0; row < size.height; row++) {
      const down = row + 0.5 - place.y;
      for (let column = 0; column < size.width; column++, at++) {
        const across = column + 0.5 - place.x;
        const x = Math.floor(across * cos + down * sin) - cells.x;
        const y = Math.floor(down * cos - across * sin) - cells.y;
        if (x < 0 || y < 0 || x >= cells.width || y >= cells.height) continue;
        const colour = cells.colours[y * cells.width + x];
        const opacity = ((colour >>> 24) / 255) * place.alpha;
        if (opacity > 0) pixels[at] = opacity === 1 ? colour : over(pixels[at], colour, opacity);
      }
    }
  }
}
