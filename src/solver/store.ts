import { zeros, type ArrayKind } from '../core/slabs';

const FIRST_CAPACITY = 256;
/** From this size on, arrays grow in leaps. Pages that are never written cost no memory, while old copies do. */
const LEAP_FROM = 1 << 15;
const LEAP = 64;
const MOST_LOAD = 0.7;

/** What an array begins as, until `atLeast` replaces it. */
export const NO_WORDS: Int32Array = new Int32Array(0);

/** A table with one slot, which is empty. It is replaced before anything is kept. */
const NO_SLOTS: Int32Array = new Int32Array(1);

/** The array itself if it is long enough, else a longer copy. */
export function atLeast<Items extends Int32Array | Uint8Array>(items: Items, length: number): Items {
  if (items.length >= length) return items;
  const longer = zeros(items.constructor as ArrayKind<Items>, length);
  if (items.length > 0) longer.set(items);
  return longer;
}

/** Numbers keys of so many words in the order in which they are first seen. */
export class KeyStore {
  /** Key `id` starts at `keys[id * words]`. */
  keys: Int32Array = NO_WORDS;
  capacity = 0;
  /** The next id to give. */
  end: number;
  /** `end` goes no higher than this. */
  limit = 0;
  /**
   * Open addressing, at most `MOST_LOAD` full. A slot holds an id in the bits that index the table, and the rest of the hash
   * above them, so that a wrong slot seldom costs a look at its key.
   */
  private slots = NO_SLOTS;
  private rehashAt = 0;

  /** Ids below `firstId`, which is at least 1, are left to the caller. */
  constructor(
    private readonly words: number,
    private readonly firstId: number,
  ) {
    this.end = firstId;
  }

  /** The key's id, or 0 if it is new and there is no room for it. */
  intern(key: Int32Array): number {
    if (this.end >= this.capacity && this.end < this.limit) this.grow();
    if (this.end >= this.rehashAt && this.end < this.limit) this.rehash();
    const { slots, keys, words } = this;
    const mask = slots.length - 1;
    const hash = this.hash(key, 0);
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (((slots[slot] ^ hash) & ~mask) !== 0) continue;
      const id = slots[slot] & mask;
      let word = 0;
      while (word < words && keys[id * words + word] === key[word]) word++;
      if (word === words) return id;
    }
    if (this.end >= this.limit) return 0;
    const id = this.end++;
    for (let word = 0; word < words; word++) keys[id * words + word] = key[word];
    slots[slot] = (hash & ~mask) | id;
    return id;
  }

  private hash(keys: Int32Array, at: number): number {
    let hash = 0;
    for (let word = 0; word < this.words; word++) {
      hash = Math.imul(hash ^ keys[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  private grow(): void {
    const larger = Math.max((this.capacity < LEAP_FROM ? 2 : LEAP) * this.capacity, FIRST_CAPACITY);
    // The last growth goes straight to the limit, so the old arrays are never more than half the new.
    this.capacity = 2 * larger > this.limit ? this.limit : larger;
    this.keys = atLeast(this.keys, this.capacity * this.words);
  }

  private rehash(): void {
    const slots = (this.slots = zeros(Int32Array, Math.max(2 * this.slots.length, 2 * FIRST_CAPACITY)));
    this.rehashAt = Math.floor(MOST_LOAD * slots.length);
    const mask = slots.length - 1;
    for (let id = this.firstId; id < this.end; id++) {
      const hash = this.hash(this.keys, id * this.words);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | id;
    }
  }
}
