/** One of a GIF's 256 colours is kept for pixels that stay as they were. */
export const UNCHANGED = 255;

/** How far apart two colours must be to earn a place each. Finer shades along edges cost more bytes than they show. */
const LEAST_DISTANCE = 22;
/** A colour with this share of the pixels is a flat area, and keeps its exact value. */
const FLAT_SHARE = 0.002;

function distanceSquared(first: number, second: number): number {
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8) sum += (((first >> shift) & 255) - ((second >> shift) & 255)) ** 2;
  return sum;
}

/** The commonest colours of some pictures. One table serves every frame, so that nothing flickers. */
export class GifColours {
  private readonly counts = new Map<number, number>();
  private total = 0;
  private readonly chosen: number[] = [];
  private readonly indices = new Map<number, number>();

  /** The required colours get a place however rare they are. */
  constructor(required: readonly number[]) {
    this.chosen.push(...required.map((colour) => colour & 0xffffff));
  }

  count(pixels: Uint32Array): void {
    for (let start = 0, end = 0; start < pixels.length; start = end) {
      while (end < pixels.length && pixels[end] === pixels[start]) end++;
      const colour = pixels[start] & 0xffffff;
      this.counts.set(colour, (this.counts.get(colour) ?? 0) + end - start);
    }
    this.total += pixels.length;
  }

  /** Settles the table, and gives it as 256 numbers of the form `0xrrggbb`. */
  choose(): number[] {
    const { chosen } = this;
    for (const [colour, count] of [...this.counts].sort((first, second) => second[1] - first[1])) {
      if (chosen.length === UNCHANGED) break;
      const least = count > this.total * FLAT_SHARE ? 1 : LEAST_DISTANCE ** 2;
      if (chosen.every((other) => distanceSquared(colour, other) >= least)) chosen.push(colour);
    }
    const swapped = chosen.map((colour) => ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16));
    return Array.from({ length: 256 }, (_, index) => swapped[index] ?? 0);
  }

  /** A pixel's index in the table. */
  nearest(pixel: number): number {
    const colour = pixel & 0xffffff;
    let index = this.indices.get(colour);
    if (index === undefined) {
      const distances = this.chosen.map((other) => distanceSquared(colour, other));
      this.indices.set(colour, (index = distances.indexOf(Math.min(...distances))));
    }
    return index;
  }
}
