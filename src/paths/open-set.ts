import { RankHeap } from './rank-heap';

const INDEX_BITS = 10;
const NO_RANK = -1;
const FIRST_BUCKETS = 64;

/**
 * Nodes by rank, and then by when they were last added. On a grid many nodes share a rank, so each rank has a bucket,
 * and only the buckets are kept in a heap. A bucket is a ring of links through its nodes and a head of its own.
 */
export class OpenSet {
  size = 0;
  private readonly heap = new RankHeap();
  /** For each node and then each head: the next in its ring, and the one before. */
  private links: Int32Array;
  private readonly spareHeads: number[] = [];
  private nextHead: number;
  private turn = 0;
  // A rank's latest bucket, by hash. One that is crowded out takes no more nodes, so its turn keeps the order exact.
  private readonly indexedRanks = new Float64Array(1 << INDEX_BITS).fill(NO_RANK);
  private readonly indexedHeads = new Int32Array(1 << INDEX_BITS);
  private readonly placeOfHead: number[] = [];

  constructor(
    private readonly capacity: number,
    private readonly newestFirst: boolean,
  ) {
    this.links = new Int32Array(2 * (capacity + FIRST_BUCKETS));
    this.nextHead = capacity;
  }

  clear(): void {
    this.size = this.turn = this.spareHeads.length = 0;
    this.nextHead = this.capacity;
    this.heap.clear();
    this.indexedRanks.fill(NO_RANK);
  }

  /** The rank is a whole number from 0. */
  add(node: number, rank: number): void {
    const place = Math.imul(rank, 0x9e3779b1) >>> (32 - INDEX_BITS);
    if (this.indexedRanks[place] !== rank) {
      this.indexedRanks[place] = rank;
      this.openBucket(place);
    }
    const { links } = this;
    const head = this.indexedHeads[place];
    const before = this.newestFirst ? head : links[2 * head + 1];
    const after = links[2 * before];
    links[2 * node] = after;
    links[2 * node + 1] = before;
    links[2 * before] = links[2 * after + 1] = node;
    this.size++;
  }

  remove(node: number): void {
    const { links } = this;
    const after = links[2 * node];
    const before = links[2 * node + 1];
    links[2 * before] = after;
    links[2 * after + 1] = before;
    this.size--;
  }

  take(): number {
    let node = this.links[2 * this.heap.items[0]];
    if (node >= this.capacity) node = this.dropEmptyBuckets();
    this.remove(node);
    return node;
  }

  /** Gives the first node. */
  private dropEmptyBuckets(): number {
    const { heap, links } = this;
    let head = heap.items[0];
    for (; links[2 * head] === head; head = heap.items[0]) {
      const place = this.placeOfHead[head - this.capacity];
      if (this.indexedHeads[place] === head) this.indexedRanks[place] = NO_RANK;
      this.spareHeads.push(head);
      heap.dropLeast();
    }
    return links[2 * head];
  }

  private openBucket(place: number): void {
    const head = this.spareHeads.pop() ?? this.nextHead++;
    if (2 * head === this.links.length) {
      const links = new Int32Array(2 * (head + 3 * (head - this.capacity)));
      links.set(this.links);
      this.links = links;
    }
    this.links[2 * head] = this.links[2 * head + 1] = this.indexedHeads[place] = head;
    this.placeOfHead[head - this.capacity] = place;
    this.heap.add(head, this.indexedRanks[place], (this.turn += this.newestFirst ? -1 : 1));
  }
}
