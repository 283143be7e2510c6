import { clamp, type Point, type Size } from '../../core/geometry';

/** Corners joined by straight lines. */
export type Line = readonly Point[];

/** Less of a colour than this changes no pixel. */
const FAINTEST = 0.002;

/** Works out how much of each pixel one shape covers, and paints it. Its lines are in pixels. */
export class Coverage {
  private readonly stride: number;
  /** All zero between shapes. */
  private readonly shares: Float32Array;
  /** The first and last column touched in each row, so that a small shape costs little on a large picture. */
  private readonly firsts: Int32Array;
  private readonly lasts: Int32Array;
  private readonly rows: number[] = [];
  /** The pixels that a stroke covers, which may be few in a long row. */
  private readonly stroked: Int32Array;
  private strokedCount = 0;
  /** Like `shares`, but laid out as the pixels are. */
  private readonly strokeShares: Float32Array;

  constructor(
    private readonly size: Size,
    private readonly pixels: Uint32Array,
  ) {
    this.stride = size.width + 2;
    this.shares = new Float32Array(this.stride * size.height);
    this.stroked = new Int32Array(pixels.length);
    this.strokeShares = new Float32Array(pixels.length);
    this.firsts = new Int32Array(size.height);
    this.lasts = new Int32Array(size.height).fill(-1);
  }

  /** Each edge notes how the coverage changes across it, and a sum along the row then gives the coverage. */
  fill(lines: readonly Line[], colour: number, alpha: number): void {
    for (const line of lines) line.forEach((from, index) => this.addEdge(from, line[(index + 1) % line.length]));
    this.paintRows(colour, alpha);
  }

  /** With round ends and joins, a stroke is all that lies within half its width of its lines. */
  stroke(lines: readonly Line[], width: number, colour: number, alpha: number): void {
    for (const line of lines) {
      for (let index = 1; index < line.length; index++) this.addStretch(line[index - 1], line[index], width / 2);
    }
    this.paintStroked(colour, alpha);
  }

  private touch(row: number, first: number, last: number): void {
    const isNew = this.lasts[row] < 0;
    if (isNew) this.rows.push(row);
    if (isNew || first < this.firsts[row]) this.firsts[row] = first;
    if (last > this.lasts[row]) this.lasts[row] = last;
  }

  private addEdge(from: Point, to: Point): void {
    if (from.y === to.y) return;
    const { shares, size } = this;
    const sign = from.y < to.y ? 1 : -1;
    const slope = (to.x - from.x) / (to.y - from.y);
    const bottom = Math.min(Math.max(from.y, to.y), size.height);
    for (let y = Math.max(Math.min(from.y, to.y), 0); y < bottom;) {
      const row = Math.floor(y);
      const nextY = Math.min(row + 1, bottom);
      const upper = clamp(from.x + (y - from.y) * slope, 0, size.width);
      const lower = clamp(from.x + (nextY - from.y) * slope, 0, size.width);
      const left = Math.min(upper, lower);
      const right = Math.max(upper, lower);
      let column = Math.floor(left);
      do {
        const start = Math.max(left, column);
        const end = Math.min(right, column + 1);
        const rise = sign * (nextY - y) * (left === right ? 1 : (end - start) / (right - left));
        const before = (start + end) / 2 - column;
        shares[row * this.stride + column] += rise * (1 - before);
        shares[row * this.stride + column + 1] += rise * before;
      } while (++column < right);
      this.touch(row, Math.floor(left), column);
      y = nextY;
    }
  }

  private addStretch(from: Point, to: Point, radius: number): void {
    const { strokeShares, stroked, size } = this;
    const runX = to.x - from.x;
    const runY = to.y - from.y;
    const lengthSquared = runX * runX + runY * runY || 1;
    const reach = radius + 0.5;
    const bottom = Math.min(Math.max(from.y, to.y) + reach, size.height);
    for (let row = Math.max(Math.floor(Math.min(from.y, to.y) - reach), 0); row < bottom; row++) {
      const y = row + 0.5 - from.y;
      // Only this much of the stretch is within reach of the row.
      const upper = runY ? runX * clamp((y - reach) / runY, 0, 1) : 0;
      const lower = runY ? runX * clamp((y + reach) / runY, 0, 1) : runX;
      const first = Math.max(Math.floor(from.x + Math.min(upper, lower) - reach), 0);
      const last = Math.min(Math.floor(from.x + Math.max(upper, lower) + reach), size.width - 1);
      for (let column = first; column <= last; column++) {
        const x = column + 0.5 - from.x;
        const along = clamp((x * runX + y * runY) / lengthSquared, 0, 1);
        const awayX = x - along * runX;
        const awayY = y - along * runY;
        const share = Math.min(reach - Math.sqrt(awayX * awayX + awayY * awayY), 2 * radius);
        const at = row * size.width + column;
        if (share <= strokeShares[at] || share < FAINTEST) continue;
        if (strokeShares[at] === 0) stroked[this.strokedCount++] = at;
        strokeShares[at] = share;
      }
    }
  }

  private paintStroked(colour: number, alpha: number): void {
    const { strokeShares, stroked, pixels } = this;
    for (let index = 0; index < this.strokedCount; index++) {
      const at = stroked[index];
      const opacity = Math.min(strokeShares[at], 1) * alpha;
      strokeShares[at] = 0;
      if (opacity > 1 - FAINTEST) pixels[at] = colour;
      else if (opacity > FAINTEST) pixels[at] = over(pixels[at], colour, opacity);
    }
    this.strokedCount = 0;
  }

  /** Most of a row is runs of equal coverage, between the few pixels that an edge crosses. */
  private paintRows(colour: number, alpha: number): void {
    const { shares, pixels, stride } = this;
    const { width } = this.size;
    for (const row of this.rows.splice(0)) {
      const first = row * stride;
      const last = this.lasts[row];
      let share = 0;
      for (let column = this.firsts[row], end; column <= last; column = end) {
        share += shares[first + column];
        shares[first + column] = 0;
        end = column + 1;
        while (end <= last && shares[first + end] === 0) end++;
        const opacity = Math.min(Math.abs(share), 1) * alpha;
        const stop = row * width + Math.min(end, width);
        if (opacity > 1 - FAINTEST) for (let at = row * width + column; at < stop; at++) pixels[at] = colour;
        else if (opacity > FAINTEST) {
          for (let at = row * width + column; at < stop; at++) pixels[at] = over(pixels[at], colour, opacity);
        }
      }
      this.lasts[row] = -1;
    }
  }
}

/** A colour laid over a pixel, which may itself be partly clear. Both are as `packColour` makes them. */
export function over(pixel: number, colour: number, opacity: number): number {
  const below = pixel >>> 24;
  const alpha = below === 255 ? 1 : opacity + (below / 255) * (1 - opacity);
  const share = below === 255 ? opacity : opacity / alpha;
  const red = pixel & 255;
  const green = (pixel >> 8) & 255;
  const blue = (pixel >> 16) & 255;
  return (
    (red + ((colour & 255) - red) * share + 0.5) |
    ((green + (((colour >> 8) & 255) - green) * share + 0.5) << 8) |
    ((blue + (((colour >> 16) & 255) - blue) * share + 0.5) << 16) |
    ((alpha * 255 + 0.5) << 24)
  );
}
