/** One of a GIF's 256 colours is kept for pixels that stay as they were. */
export const UNCHANGED = 255;

/** How far apart two colours must be to earn a place each. Finer shades along edges cost more bytes than they show. */
const LEAST_DISTANCE = 22;
/** A colour with this share of the pixels is a flat area, and keeps its exact value. */
const FLAT_SHARE = 0.002;
const HASH_BITS = 17;

function distanceSquared(first: number, second: number): number {
  const red = (first & 255) - (second & 255);
  const green = ((first >> 8) & 255) - ((second >> 8) & 255);
  const blue = (first >> 16) - (second >> 16);
  return red * red + green * green + blue * blue;
}

/** The commonest colours of some pictures. One table serves every frame, so that nothing flickers. */
export class GifColours {
  private readonly counts = new Map<number, number>();
  private total = 0;
  private readonly chosen: number[] = [];
  /** Colours met lately and their indices, by a hash of the colour: a `Map` is too slow for every edge pixel. */
  private readonly met = new Int32Array(1 << HASH_BITS).fill(-1);
  private readonly indices = new Uint8Array(1 << HASH_BITS);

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

  /** The index in the table for a pixel without its alpha. */
  nearest(colour: number): number {
    const slot = Math.imul(colour, 0x9e3779b1) >>> (32 - HASH_BITS);
    if (this.met[slot] !== colour) {
      this.met[slot] = colour;
      this.indices[slot] = this.search(colour);
    }
    return this.indices[slot];
  }

  private search(colour: number): number {
    const { chosen } = this;
    let [best, least] = [0, Infinity];
    for (let index = 0; index < chosen.length; index++) {
      const distance = distanceSquared(colour, chosen[index]);
      if (distance >= least) continue;
      best = index;
      least = distance;
    }
    return best;
  }
}
