import { KeyStore } from './store';

/**
 * Numbers packed positions in the order in which they are first seen. A million positions often have only a few
 * thousand shapes between them, so each shape is kept once, and a position is a shape's number and a colouring.
 */
export class Positions {
  private readonly shapes: KeyStore;
  private readonly colourings: KeyStore;
  private readonly key: Int32Array;
  private readonly unpacked: Int32Array;
  private unpackedId = 0;

  /** Ids below `firstId`, which is at least 1, are left to the caller. Shapes are numbered from 1. */
  constructor(
    private readonly shapeWords: number,
    words: number,
    firstId: number,
  ) {
    this.key = new Int32Array(1 + words - shapeWords);
    this.unpacked = new Int32Array(words);
    this.shapes = new KeyStore(shapeWords, 1);
    this.colourings = new KeyStore(this.key.length, firstId);
  }

  /** The next id to give. */
  get end(): number {
    return this.colourings.end;
  }

  get capacity(): number {
    return this.colourings.capacity;
  }

  get shapeCount(): number {
    return this.shapes.end - 1;
  }

  shapeOf(id: number): number {
    return this.colourings.keys[id * this.key.length];
  }

  /** The position's id, or 0 if it is new and `end` has reached the limit. A known shape saves looking that up. */
  intern(position: Int32Array, limit: number, shape?: number): number {
    const { shapes, colourings, key, shapeWords } = this;
    colourings.limit = limit;
    shapes.limit = colourings.end < limit ? limit : 0;
    key[0] = shape ?? shapes.intern(position);
    for (let word = 1; word < key.length; word++) key[word] = position[shapeWords + word - 1];
    return colourings.intern(key);
  }

  /** The position's words, which last until another is unpacked. */
  unpack(id: number): Int32Array {
    const { unpacked, shapeWords } = this;
    if (id === this.unpackedId) return unpacked;
    this.unpackedId = id;
    const shapeAt = this.shapeOf(id) * shapeWords;
    const colouringAt = id * this.key.length + 1 - shapeWords;
    for (let word = 0; word < shapeWords; word++) unpacked[word] = this.shapes.keys[shapeAt + word];
    for (let word = shapeWords; word < unpacked.length; word++)
      unpacked[word] = this.colourings.keys[colouringAt + word];
    return unpacked;
  }
}
