/** A binary heap of numbered items, by rank and then by turn. It grows as needed. */
export class RankHeap {
  /** The least is first. */
  readonly items: number[] = [];
  private readonly ranks: number[] = [];
  private readonly turns: number[] = [];
  private size = 0;

  clear(): void {
    this.size = 0;
  }

  add(item: number, rank: number, turn: number): void {
    this.rise(this.size++, item, rank, turn);
  }

  /** Moves the gap to the bottom and lets the last item rise from there, which it seldom does far. */
  dropLeast(): void {
    const { items, ranks, turns } = this;
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      // Which child wins is a coin toss, so it is worked out with no branch for the processor to guess.
      const left = ranks[child];
      const right = ranks[child + 1];
      child += right === left ? +(turns[child + 1] < turns[child]) : +(right < left);
      items[slot] = items[child];
      ranks[slot] = ranks[child];
      turns[slot] = turns[child];
      slot = child;
    }
    if (slot < last) this.rise(slot, items[last], ranks[last], turns[last]);
  }

  private rise(slot: number, item: number, rank: number, turn: number): void {
    const { items, ranks, turns } = this;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (ranks[parent] < rank || (ranks[parent] === rank && turns[parent] < turn)) break;
      items[slot] = items[parent];
      ranks[slot] = ranks[parent];
      turns[slot] = turns[parent];
      slot = parent;
    }
    items[slot] = item;
    ranks[slot] = rank;
    turns[slot] = turn;
  }
}
