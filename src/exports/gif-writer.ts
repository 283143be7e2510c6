import type { Rect, Size } from '../core/geometry';
import { bytesOf } from '../format/bytes';
import { UNCHANGED } from './gif-colours';

const INDEX_BITS = 8;
const CLEAR = 1 << INDEX_BITS;
const END = CLEAR + 1;
const CODE_BITS = 12;
const MOST_CODES = 1 << CODE_BITS;
const LONGEST_BLOCK = 255;

const HAS_TABLE_OF_256 = 0xf7;
const LEFT_IN_PLACE_WITH_CLEAR_PIXELS = 0b101;
const LOOP_FOR_EVER = [0x21, 0xff, 11, ...bytesOf('NETSCAPE2.0'), 3, 1, 0, 0, 0];
const TRAILER = 0x3b;

const words = (...values: number[]): number[] => values.flatMap((value) => [value & 255, value >> 8]);

/** A looping GIF with one table of colours. Packing is ours since omggif's took longer than drawing the frames. */
export class GifWriter {
  length = 0;
  private readonly chunks: ArrayLike<number>[] = [];
  /** The code of each run with one more index, at `index << CODE_BITS | code`. All zero between frames. */
  private readonly longer = new Uint16Array(MOST_CODES << INDEX_BITS);
  /** Where each code stands in `longer`. */
  private readonly places = new Uint32Array(MOST_CODES);
  private readonly packed: Uint8Array;

  /** `table` is 256 numbers of the form `0xrrggbb`. */
  constructor({ width, height }: Size, table: readonly number[]) {
    this.packed = new Uint8Array(2 * width * height + 8);
    const colours = table.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
    this.add([...bytesOf('GIF89a'), ...words(width, height), HAS_TABLE_OF_256, 0, 0, ...colours, ...LOOP_FOR_EVER]);
  }

  /** The delay is in hundredths of a second. */
  addFrame({ x, y, width, height }: Rect, indices: Uint8Array, delay: number): void {
    this.add([0x21, 0xf9, 4, LEFT_IN_PLACE_WITH_CLEAR_PIXELS, ...words(delay), UNCHANGED, 0]);
    this.add([0x2c, ...words(x, y, width, height), 0, INDEX_BITS]);
    const packed = this.packed.subarray(0, this.pack(indices));
    const blocks = new Uint8Array(packed.length + Math.ceil(packed.length / LONGEST_BLOCK) + 1);
    for (let from = 0, to = 0; from < packed.length; from += LONGEST_BLOCK, to += LONGEST_BLOCK + 1) {
      const block = packed.subarray(from, from + LONGEST_BLOCK);
      blocks[to] = block.length;
      blocks.set(block, to + 1);
    }
    this.add(blocks);
  }

  finish(): Uint8Array {
    this.add([TRAILER]);
    const bytes = new Uint8Array(this.length);
    this.chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
    return bytes;
  }

  private add(chunk: ArrayLike<number>): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
  }

  /** LZW, into `packed`. It gives the count of bytes. */
  private pack(indices: Uint8Array): number {
    const { longer, places, packed } = this;
    let [length, pending, pendingBits] = [0, 0, 0];
    let newest = END;
    const write = (code: number): void => {
      pending |= code << pendingBits;
      for (pendingBits += 32 - Math.clz32(newest); pendingBits >= 8; pendingBits -= 8, pending >>= 8)
        packed[length++] = pending;
    };
    const forget = (): void => {
      for (; newest > END; newest--) longer[places[newest]] = 0;
    };
    write(CLEAR);
    let run = indices[0];
    for (let at = 1; at < indices.length; at++) {
      const place = (indices[at] << CODE_BITS) | run;
      if (longer[place]) {
        run = longer[place];
        continue;
      }
      write(run);
      run = indices[at];
      if (newest < MOST_CODES - 1) {
        longer[place] = ++newest;
        places[newest] = place;
      } else {
        write(CLEAR);
        forget();
      }
    }
    write(run);
    // A reader counts a code for the last run too, and may then expect one more bit.
    if (newest < MOST_CODES - 1) newest++;
    write(END);
    forget();
    if (pendingBits) packed[length++] = pending;
    return length;
  }
}
