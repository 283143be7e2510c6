import { demandsOf, type Claim, type Demand } from '../core/claims';
import { MOVES, type Move } from '../core/moves';
import { zeros } from '../core/slabs';
import type { Work } from '../core/work';
import type { BreadthFirstSearch } from './breadth-first';
import { FIRST_POSITION, WON, type Node } from './graph';
import { edgeOf, NEVER, OPENING, type MoveEvents } from './move-events';

/** How a claim stands part of the way through a game. */
const [OPEN, BROKEN, KEPT] = [0, 1, 2];
const FAR = 2 ** 30;

/** Every win within a limit, as the part of the graph that they cross. */
export class Wins {
  /** For each node, the fewest moves from it to a win, over the moves that a game within the limit can make. */
  private readonly distances: Int32Array;
  /** For each node and standing: 0, or 1 more than the move by which the search under way came to it. */
  private readonly seen: Uint8Array;

  private constructor(
    readonly breadthFirst: BreadthFirstSearch,
    /** The limit, or less where the budget ended before every game of that length was played. */
    private readonly length: number,
    readonly areAll: boolean,
  ) {
    this.distances = zeros(Int32Array, breadthFirst.graph.end).fill(FAR);
    this.seen = zeros(Uint8Array, 2 * breadthFirst.graph.end);
  }

  static *within(breadthFirst: BreadthFirstSearch, limit: number): Work<Wins> {
    const areAll = yield* breadthFirst.reach(limit);
    const wins = new Wins(breadthFirst, areAll ? limit : breadthFirst.done, areAll);
    yield* wins.measure();
    return wins;
  }

  /** The positions on the shortest solutions, the nearest to the start first. */
  onShortest(): Node[] {
    const { order, layerAbove, par = 0 } = this.breadthFirst;
    const near = order.subarray(0, this.breadthFirst.countBefore(par));
    return [...near.filter((node) => layerAbove[node] - 1 + this.distances[node] === par)];
  }

  /** The first shortest win that breaks a claim, in the order `R L F`; null if none does, and undefined if not proved. */
  *counterexample(claim: Claim, events: MoveEvents): Work<string | null | undefined> {
    const answers: (string | null | undefined)[] = [];
    for (const demand of demandsOf(claim)) answers.push(yield* this.firstBreaking(demand, events));
    const inOrder = (moves: string): string => moves.replace(/./g, (move) => String(MOVES.indexOf(move as Move)));
    const [first] = answers
      .filter((moves) => typeof moves === 'string')
      .sort((one, other) => one.length - other.length || (inOrder(one) < inOrder(other) ? -1 : 1));
    return first ?? (answers.includes(undefined) ? undefined : null);
  }

  private *firstBreaking({ wanted, unwanted }: Demand, events: MoveEvents): Work<string | null | undefined> {
    const { graph, origin } = this.breadthFirst;
    const { distances, seen } = this;
    const [wantedNumber, unwantedNumber] = [wanted, unwanted].map((event) => (event ? events.numberOf(event) : -1));
    /** How a claim that was still open stands after a move. */
    const standingAfter = (edge: number): number => {
      const [good, bad] = [events.firstPass(edge, wantedNumber), events.firstPass(edge, unwantedNumber)];
      return good < bad ? KEPT : bad < NEVER ? BROKEN : OPEN;
    };
    const breaks = (standing: number): boolean => standing === BROKEN || (standing === OPEN && wanted !== undefined);
    const first = standingAfter(OPENING);
    if (first === KEPT) return null;

    // A state is a node and a standing. Each in the queue has the index of the one before it.
    const queue = zeros(Int32Array, seen.length);
    const before = zeros(Int32Array, seen.length);
    let queued = 0;
    queue[queued++] = 2 * origin + first;
    seen[queue[0]] = 1;
    try {
      for (let index = 0, count = 0, layerEnd = 1; index < queued; index++) {
        if (index === layerEnd) [count, layerEnd] = [count + 1, queued];
        const state = queue[index];
        for (let move = 0; move < 3; move++) {
          const edge = edgeOf(state >> 1, move);
          const target = graph.edges[edge];
          if (!(count + 1 + distances[target] <= this.length)) continue;
          const standing = (state & 1) === BROKEN ? BROKEN : standingAfter(edge);
          if (target === WON && breaks(standing)) {
            let moves: string = MOVES[move];
            for (let at = index; at > 0; at = before[at]) moves = MOVES[seen[queue[at]] - 1] + moves;
            return moves;
          }
          if (target === WON || standing === KEPT || seen[2 * target + standing] !== 0) continue;
          seen[2 * target + standing] = 1 + move;
          before[queued] = index;
          queue[queued++] = 2 * target + standing;
        }
        if (!graph.spend(3)) return undefined;
        if (graph.pauseIsDue()) yield;
      }
      return this.areAll ? null : undefined;
    } finally {
      for (let index = 0; index < queued; index++) seen[queue[index]] = 0;
    }
  }

  /** Searches back from the wins. */
  private *measure(): Work<void> {
    const { graph, order } = this.breadthFirst;
    const { distances } = this;
    const { edges } = graph;
    // The moves into each node, as linked lists.
    const lastInto = zeros(Int32Array, distances.length);
    const earlier = zeros(Int32Array, 3 * distances.length);
    const count = this.breadthFirst.countBefore(this.length);
    for (let index = 0; index < count; index++) {
      for (let edge = 3 * order[index], end = edge + 3; edge < end; edge++) {
        earlier[edge] = lastInto[edges[edge]];
        lastInto[edges[edge]] = edge;
      }
      if (index % 65_536 === 65_535) yield;
    }
    const queue = zeros(Int32Array, count + 1);
    queue[0] = WON;
    distances[WON] = 0;
    for (let head = 0, queued = 1; head < queued; head++) {
      for (let edge = lastInto[queue[head]]; edge >= 3 * FIRST_POSITION; edge = earlier[edge]) {
        const node = Math.floor(edge / 3);
        if (distances[node] !== FAR) continue;
        distances[node] = distances[queue[head]] + 1;
        queue[queued++] = node;
      }
      if (head % 65_536 === 65_535) yield;
    }
  }
}
