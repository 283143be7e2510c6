import { Random } from '../core/random';
import type { Work } from '../core/work';
import { FIRST_POSITION, LOST, UNEXPLORED, WON, type Node, type PositionGraph } from './graph';
import { atLeast } from './store';

/** A simulated player gives up after so many tries, so this figure means "or more". */
export const MOST_TRIES = 1000;
const PLAYERS = 15;
/** How much a simulated player likes going straight back, against any other move. */
const GOING_BACK = 0.2;
/** The same for a delivery, until a try has failed after it, and from then on. */
const NEW_DELIVERY = 1000;
const FAILED_DELIVERY = 0.25;

/** What the three previews tell. */
class Previews {
  /** By node: 1 more than its coloured grains, or 0 until they are counted. */
  private counts = new Int32Array(0);

  constructor(readonly graph: PositionGraph) {}

  /** `WON` if a move wins, `UNEXPLORED` if one cannot be played, and otherwise `LOST`. All three are in `edges` then. */
  look(node: Node): Node {
    let result = LOST;
    for (let move = 0; move < 3; move++) {
      const target = this.graph.follow(node, move);
      if (target === WON) return WON;
      if (target === UNEXPLORED) result = UNEXPLORED;
    }
    return result;
  }

  delivers(node: Node, target: Node): boolean {
    return target >= FIRST_POSITION && this.coloured(target) < this.coloured(node);
  }

  private coloured(node: Node): number {
    if (node >= this.counts.length) this.counts = atLeast(this.counts, this.graph.capacity);
    return (this.counts[node] ||= 1 + this.graph.colouredAt(node));
  }
}

/** The exact chance that a player who only reads the previews wins within the limit. Undefined if the budget ends. */
export function* previewWinRate(graph: PositionGraph, limit: number): Work<number | undefined> {
  const previews = new Previews(graph);
  let won = 0;
  // By the edge that it last took, the chance that it is still playing. Edge 0 stands for the opening settle.
  let chances = new Map([[0, 1]]);
  for (let played = 0; played < limit && chances.size > 0; played++) {
    const next = new Map<number, number>();
    for (const [last, chance] of chances) {
      const node = last === 0 ? graph.start : graph.edges[last];
      const seen = previews.look(node);
      if (seen === UNEXPLORED || !graph.spend(10)) return undefined;
      if (graph.pauseIsDue()) yield;
      if (seen === WON) {
        won += chance;
        continue;
      }
      const { edges } = graph;
      const safe = [3 * node, 3 * node + 1, 3 * node + 2].filter((edge) => edges[edge] !== LOST);
      let liked = safe.filter((edge) => previews.delivers(node, edges[edge]));
      if (!liked.length) liked = safe.filter((edge) => edges[edge] !== Math.floor(last / 3));
      if (!liked.length) liked = safe;
      for (const edge of liked) next.set(edge, (next.get(edge) ?? 0) + chance / liked.length);
    }
    chances = next;
  }
  return won;
}

/**
 * A previewer with a memory. It likes a position less the more often it has seen it, and takes a delivery on sight until
 * a try has failed after it.
 */
class SimulatedPlayer {
  private visits = new Int32Array(0);
  private readonly failures = new Set<number>();
  private readonly weights = new Float64Array(3);

  constructor(
    private readonly previews: Previews,
    private readonly random: Random,
  ) {}

  /** Whether it wins. Undefined if the budget ends. */
  try(limit: number): boolean | undefined {
    const { previews, failures } = this;
    const { graph } = previews;
    const deliveries: number[] = [];
    for (let node = graph.start, before = UNEXPLORED, played = 0; played < limit; played++) {
      const seen = previews.look(node);
      if (seen === WON) return true;
      if (seen === UNEXPLORED || !graph.spend(5)) return undefined;
      if (graph.end > this.visits.length) this.visits = atLeast(this.visits, graph.capacity);
      this.visits[node]++;
      const edge = this.choose(node, before);
      if (edge === undefined) break;
      before = node;
      node = graph.edges[edge];
      if (previews.delivers(before, node)) deliveries.push(edge);
    }
    for (const edge of deliveries) failures.add(edge);
    return false;
  }

  private choose(node: Node, before: Node): number | undefined {
    const { previews, weights, random } = this;
    const { edges } = previews.graph;
    for (let move = 0; move < 3; move++) {
      const edge = 3 * node + move;
      const target = edges[edge];
      weights[move] = target === LOST ? 0 : (target === before ? GOING_BACK : 1) / (1 + this.visits[target]);
      if (previews.delivers(node, target)) weights[move] *= this.failures.has(edge) ? FAILED_DELIVERY : NEW_DELIVERY;
    }
    let left = random.share() * (weights[0] + weights[1] + weights[2]);
    for (let move = 0; move < 3; move++) if ((left -= weights[move]) < 0) return 3 * node + move;
    return undefined;
  }
}

/** The median number of tries that seeded simulated players need, at most `MOST_TRIES`. Undefined if the budget ends. */
export function* simulatedTries(graph: PositionGraph, limit: number): Work<number | undefined> {
  const previews = new Previews(graph);
  const random = new Random('players');
  let playing = Array.from({ length: PLAYERS }, () => new SimulatedPlayer(previews, random));
  // They try in step, so that all can stop once half have won.
  for (let tries = 1; tries < MOST_TRIES; tries++) {
    const wins = playing.map((player) => player.try(limit));
    if (wins.includes(undefined)) return undefined;
    playing = playing.filter((_, index) => !wins[index]);
    if (playing.length < PLAYERS / 2) return tries;
    if (graph.pauseIsDue()) yield;
  }
  return MOST_TRIES;
}
