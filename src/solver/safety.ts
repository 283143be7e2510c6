import { zeros } from '../core/slabs';
import type { Work } from '../core/work';
import { FIRST_POSITION, LOST, UNEXPLORED, WON, type Node, type PositionGraph } from './graph';
import { atLeast, NO_WORDS } from './store';

export const UNPROVED = 0;
export const SAFE = 1;
export const DEAD = 2;
export type Prospect = typeof UNPROVED | typeof SAFE | typeof DEAD;

/** Which positions can still be won, in any number of moves. Any win found proves one safe. */
export class Safety {
  private prospects: Uint8Array;
  private queue = NO_WORDS;
  /** In the search under way, the position from which each was reached; otherwise 0. */
  private cameFrom = NO_WORDS;
  private queued = 0;
  private visitsSinceSweep = 0;

  constructor(private readonly graph: PositionGraph) {
    this.prospects = zeros(Uint8Array, graph.capacity);
    this.prospects[WON] = SAFE;
    this.prospects[LOST] = DEAD;
    this.keepUp();
  }

  /** What has been proved so far. */
  known(node: Node): Prospect {
    return node < this.prospects.length ? (this.prospects[node] as Prospect) : UNPROVED;
  }

  /** Takes note of a position from which the caller knows a win. */
  markSafe(node: Node): void {
    this.keepUp();
    this.prospects[node] = SAFE;
  }

  /** Searches outwards for a safe position, exploring as needed. Unproved only if the budget ends. */
  *prove(origin: Node): Work<Prospect> {
    this.keepUp();
    if (this.visitsSinceSweep > this.graph.positions / 4) yield* this.sweep();
    if (origin === UNEXPLORED || this.known(origin) !== UNPROVED) return this.known(origin);
    const { graph } = this;
    let prospect: Prospect = DEAD;
    try {
      this.enqueue(origin, origin);
      for (let head = 0; head < this.queued && prospect !== SAFE; head++) {
        const seen = this.visit(this.queue[head]);
        if (seen !== DEAD) prospect = seen;
        if (seen === SAFE) this.markWayTo(this.queue[head]);
        else if (!graph.spend(3)) return UNPROVED;
        if (graph.pauseIsDue()) yield;
      }
      if (prospect === DEAD) for (let index = 0; index < this.queued; index++) this.prospects[this.queue[index]] = DEAD;
      return prospect;
    } finally {
      for (let index = 0; index < this.queued; index++) this.cameFrom[this.queue[index]] = 0;
      this.visitsSinceSweep += this.queued;
      this.queued = 0;
    }
  }

  /** Queues where a position leads. Safe if a move is, unproved if one could not be played, and otherwise dead so far. */
  private visit(node: Node): Prospect {
    const { graph } = this;
    let prospect: Prospect = DEAD;
    for (let move = 0; move < 3; move++) {
      // With no room left, the moves already played may still lead to a win.
      const target = graph.shortage ? graph.edges[3 * node + move] : graph.follow(node, move);
      if (target >= this.prospects.length) this.keepUp();
      if (target === UNEXPLORED) prospect = UNPROVED;
      else if (this.prospects[target] === SAFE) return SAFE;
      else if (this.prospects[target] === UNPROVED && this.cameFrom[target] === 0) this.enqueue(target, node);
    }
    return prospect;
  }

  private enqueue(node: Node, from: Node): void {
    this.cameFrom[node] = from;
    this.queue[this.queued++] = node;
  }

  private markWayTo(last: Node): void {
    for (let node = last; this.prospects[node] !== SAFE; node = this.cameFrom[node]) this.prospects[node] = SAFE;
  }

  /** Passes safety back along the known moves, so that many searches do not each cross the same ground. */
  private *sweep(): Work<void> {
    const { graph, prospects } = this;
    this.visitsSinceSweep = 0;
    for (let node = graph.end - 1; node >= FIRST_POSITION && graph.spend(1); node--) {
      const { edges } = graph;
      const targets = prospects[edges[3 * node]] | prospects[edges[3 * node + 1]] | prospects[edges[3 * node + 2]];
      if (targets & SAFE) prospects[node] = SAFE;
      if (graph.pauseIsDue()) yield;
    }
  }

  private keepUp(): void {
    const { capacity } = this.graph;
    this.prospects = atLeast(this.prospects, capacity);
    this.queue = atLeast(this.queue, capacity);
    this.cameFrom = atLeast(this.cameFrom, capacity);
  }
}
