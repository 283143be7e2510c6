import { Random } from '../core/random';
import type { Work } from '../core/work';
import { PASSING_BYTES_PER_POSITION } from './budget';
import { FIRST_POSITION, LOST, UNEXPLORED, WON, type Node, type PositionGraph } from './graph';
import { atLeast } from './store';

/** A simulated player gives up after so many tries, so this figure means "or more". */
export const MOST_TRIES = 1000;
const PLAYERS = 11;
/** How much a simulated player likes going straight back, against any other move. */
const GOING_BACK = 0.2;
/** The same for a delivery, until a try has failed after it, and from then on. */
const NEW_DELIVERY = 1000;
const FAILED_DELIVERY = 0.25;

/** A sight has the bit `1 << move` for each move that leaves fewer coloured grains, unless a move wins. */
const SEEN = 8;
const WINS = 16;

/** What an edge costs in the previewer's two maps, at worst. */
const BYTES_PER_CHANCE = 128;
/** One visit in a player's memory of a node. The bits below it are `1 << move`, for each move after which a try failed. */
const VISIT = 8;

/** What the three previews tell. */
class Previews {
  private sights = new Uint8Array(0);

  constructor(readonly graph: PositionGraph) {}

  /** 0 if the budget does not let every move be played. Otherwise they are in the graph's `edges`. */
  sightAt(node: Node): number {
    return node < this.sights.length && this.sights[node] !== 0 ? this.sights[node] : this.look(node);
  }

  private look(node: Node): number {
    const { graph } = this;
    const targets = [graph.follow(node, 0), graph.follow(node, 1), graph.follow(node, 2)];
    let sight = targets.includes(WON) ? WINS : targets.includes(UNEXPLORED) ? 0 : SEEN;
    const coloured = graph.colouredAt(node);
    for (let move = 0; move < 3 && sight & SEEN; move++)
      if (targets[move] >= FIRST_POSITION && graph.colouredAt(targets[move]) < coloured) sight |= 1 << move;
    this.sights = atLeast(this.sights, graph.capacity);
    return (this.sights[node] = sight);
  }
}

/** The exact chance that a player who only reads the previews wins within the limit. Undefined if the budget ends. */
export function* previewWinRate(graph: PositionGraph, limit: number): Work<number | undefined> {
  const previews = new Previews(graph);
  const mostChances = (graph.fit * PASSING_BYTES_PER_POSITION) / BYTES_PER_CHANCE;
  let won = 0;
  // By the edge that it last took, the chance that it is still playing. Edge 0 stands for the opening settle.
  let chances = new Map([[0, 1]]);
  for (let played = 0; played < limit && chances.size > 0; played++) {
    const next = new Map<number, number>();
    for (const [last, chance] of chances) {
      const node = last === 0 ? graph.start : graph.edges[last];
      const sight = previews.sightAt(node);
      if (sight === 0 || next.size > mostChances || !graph.spend(10)) return undefined;
      if (graph.pauseIsDue()) yield;
      if (sight === WINS) {
        won += chance;
        continue;
      }
      const { edges } = graph;
      const safe = [3 * node, 3 * node + 1, 3 * node + 2].filter((edge) => edges[edge] !== LOST);
      let liked = safe.filter((edge) => sight & (1 << (edge % 3)));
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
  /** By node: see `VISIT`. */
  private memory = new Int32Array(0);

  constructor(
    private readonly previews: Previews,
    /** A xorshift generator's state: a hard level takes a hundred thousand draws, so they must be cheap. */
    private seed: number,
  ) {}

  /** Whether it wins. Undefined if the budget ends. `taken` has room for a move of each number up to the limit. */
  try(taken: Int32Array): boolean | undefined {
    const { previews } = this;
    const { graph } = previews;
    let played = 0;
    for (let node = graph.start, before = UNEXPLORED; played < taken.length; played++) {
      const sight = previews.sightAt(node);
      if (sight === WINS) return true;
      if (sight === 0) return undefined;
      if (graph.end > this.memory.length) this.memory = atLeast(this.memory, graph.capacity);
      const { edges } = graph;
      const first = this.liking(sight, node, 0, edges[3 * node], before);
      const second = first + this.liking(sight, node, 1, edges[3 * node + 1], before);
      const all = second + this.liking(sight, node, 2, edges[3 * node + 2], before);
      if (all === 0) break;
      const drawn = this.share() * all;
      taken[played] = 3 * node + Number(drawn >= first) + Number(drawn >= second);
      this.memory[node] += VISIT;
      before = node;
      node = edges[taken[played]];
    }
    for (let index = 0; index < played; index++) this.memory[Math.floor(taken[index] / 3)] |= 1 << (taken[index] % 3);
    return graph.spend(played) ? false : undefined;
  }

  private liking(sight: number, node: Node, move: number, target: Node, before: Node): number {
    if (target === LOST) return 0;
    const bit = 1 << move;
    const lure = (sight & bit) === 0 ? 1 : this.memory[node] & bit ? FAILED_DELIVERY : NEW_DELIVERY;
    return (lure * (target === before ? GOING_BACK : 1)) / (1 + Math.floor(this.memory[target] / VISIT));
  }

  private share(): number {
    let { seed } = this;
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    this.seed = seed ^= seed << 5;
    return (seed >>> 8) / 2 ** 24;
  }
}

/** The median number of tries that seeded simulated players need, at most `MOST_TRIES`. Undefined if the budget ends. */
export function* simulatedTries(graph: PositionGraph, limit: number): Work<number | undefined> {
  const previews = new Previews(graph);
  const random = new Random('players');
  const playing = Array.from({ length: PLAYERS }, () => new SimulatedPlayer(previews, 1 + random.below(2 ** 30)));
  const taken = new Int32Array(limit);
  // They try in step, so that all can stop once half have won.
  for (let tries = 1; tries < MOST_TRIES; tries++) {
    for (let index = playing.length - 1; index >= 0; index--) {
      const wins = playing[index].try(taken);
      if (wins === undefined) return undefined;
      if (wins) playing.splice(index, 1);
    }
    if (playing.length < PLAYERS / 2) return tries;
    if (graph.pauseIsDue()) yield;
  }
  return MOST_TRIES;
}
