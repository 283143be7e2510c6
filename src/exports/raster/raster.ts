import { encode } from 'fast-png';
import { clamp, type Point, type Rect, type Size } from '../../core/geometry';
import type { Work } from '../../core/work';
import { packColour } from '../../scene/palette';
import { group, rect, type Placement, type Shape } from '../../scene/shapes';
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
  const origin = mapper(outer)({ x, y });
  return {
    x: origin.x,
    y: origin.y,
    scale: outer.scale * scale,
    rotate: rotate + (upright ? 0 : outer.rotate),
    alpha: outer.alpha * alpha,
  };
}

function placeOf({ screen, centre, scale, angle }: Projection): Place {
  const middle = { x: screen.width / 2, y: screen.height / 2, scale, rotate: angle, alpha: 1 };
  return within(middle, { x: -centre.x, y: -centre.y });
}

const USUAL_LINE_WIDTH = 0.05;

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
  *draw(shapes: readonly Shape[], projection: Projection): Work<void> {
    const place = placeOf(projection);
    for (const shape of shapes) yield this.drawShape(shape, place);
  }

  /** Holds every pixel that drawing the shape could change. */
  boundsOf(whole: Shape, projection: Projection): Rect {
    const { width, height } = this.size;
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    const add = (shape: Shape, place: Place): void => {
      if (shape.kind === 'text') add(group({}, lettered(shape)), place);
      else if (shape.kind === 'pixels') add(rect(shape, {}), place);
      else if (shape.kind === 'group') {
        const inner = within(place, shape);
        for (const each of shape.shapes) add(each, inner);
      } else {
        const reach = 1 + (shape.stroke ? ((shape.lineWidth ?? USUAL_LINE_WIDTH) * place.scale) / 2 : 0);
        const toPixels = mapper(place);
        for (const line of this.outlines.of(shape)) {
          for (const point of line) {
            const { x, y } = toPixels(point);
            box.left = Math.min(box.left, x - reach);
            box.top = Math.min(box.top, y - reach);
            box.right = Math.max(box.right, x + reach);
            box.bottom = Math.max(box.bottom, y + reach);
          }
        }
      }
    };
    add(whole, placeOf(projection));
    const [x, y] = [clamp(Math.floor(box.left), 0, width), clamp(Math.floor(box.top), 0, height)];
    return {
      x,
      y,
      width: clamp(Math.ceil(box.right), x, width) - x,
      height: clamp(Math.ceil(box.bottom), y, height) - y,
    };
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
      const { fill, stroke, lineWidth = USUAL_LINE_WIDTH, alpha = 1 } = shape;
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
