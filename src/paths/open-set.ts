/** A binary heap of cells by rank, with ties to the cell that was offered last. */
export class OpenSet {
  size = 0;
  private offers = 0;
  // The first three run in heap order, so that sifting reads memory that lies together.
  private readonly cells: Int32Array;
  private readonly ranks: Float64Array;
  private readonly ages: Int32Array;
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    this.cells = new Int32Array(capacity);
    this.ranks = new Float64Array(capacity);
    this.ages = new Int32Array(capacity);
    this.slots = new Int32Array(capacity);
  }

  clear(): void {
    this.size = this.offers = 0;
  }

  /** Adds a cell, or lowers the rank of one that is in the set. */
  offer(cell: number, rank: number, isInSet: boolean): void {
    let slot = isInSet ? this.slots[cell] : this.size++;
    while (slot > 0 && rank <= this.ranks[(slot - 1) >> 1]) {
      this.move((slot - 1) >> 1, slot);
      slot = (slot - 1) >> 1;
    }
    this.put(slot, cell, rank, this.offers++);
  }

  take(): number {
    const first = this.cells[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && this.precedes(child + 1, child)) child++;
      if (this.precedes(last, child)) break;
      this.move(child, slot);
      slot = child;
    }
    this.move(last, slot);
    return first;
  }

  private precedes(first: number, second: number): boolean {
    const { ranks, ages } = this;
    return ranks[first] < ranks[second] || (ranks[first] === ranks[second] && ages[first] > ages[second]);
  }

  private move(from: number, to: number): void {
    this.put(to, this.cells[from], this.ranks[from], this.ages[from]);
  }

  private put(slot: number, cell: number, rank: number, age: number): void {
    this.cells[slot] = cell;
    this.ranks[slot] = rank;
    this.ages[slot] = age;
    this.slots[cell] = slot;
  }
}
