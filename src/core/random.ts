/** Seeded random numbers (sfc32) in 32-bit integer arithmetic alone, so every machine draws the same ones. */
export class Random {
  private readonly state = new Uint32Array([0x9e3779b9, 0x243f6a88, 0xb7e15162, 1]);

  constructor(seed: string) {
    for (let index = 0; index < seed.length; index++) {
      this.state[index % 3] ^= Math.imul(seed.charCodeAt(index) + 1, 0x85ebca6b);
      this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  private next(): number {
    const state = this.state;
    const result = (state[0] + state[1] + state[3]++) >>> 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result;
  }

  /** From 0 up to, but not including, 1. */
  share(): number {
    return this.next() / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.share() * count);
  }

  /** A whole number from `lowest` to `highest`, both included. */
  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  chance(share: number): boolean {
    return this.share() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
