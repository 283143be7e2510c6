import { MOVES, type Move } from '../core/moves';
import { zeros } from '../core/slabs';
import type { Work } from '../core/work';
import { FIRST_POSITION, WON, type Node } from './graph';
import type { BreadthFirstSearch } from './breadth-first';
import { DEAD, SAFE, UNPROVED, type Safety } from './safety';

export interface RouteStep {
  /** The position before the move. */
  readonly node: Node;
  readonly move: Move;
  /** The other moves that have been proved safe there. */
  readonly alsoSafe: readonly Move[];
}

/** Equal unless the budget ended. */
export interface TightBounds {
  readonly atLeast: number;
  readonly atMost: number;
}

/** All the shortest solutions, as the part of the graph that they cross. */
export class Routes {
  /** The positions on them, the nearest to a win first. */
  private readonly nodes: Int32Array;
  private nodeCount = 0;
  /** For each node, how many shortest solutions go on from it. */
  private readonly ways: Float64Array;
  /** For each node on them, the fewest tight steps from it to a win. */
  private readonly tightAhead: Int32Array;

  private constructor(
    private readonly breadthFirst: BreadthFirstSearch,
    private readonly par: number,
  ) {
    this.nodes = zeros(Int32Array, breadthFirst.countBefore(par));
    this.ways = zeros(Float64Array, breadthFirst.graph.end);
    this.tightAhead = zeros(Int32Array, breadthFirst.graph.end);
  }

  /** Undefined if there is no win, or if the budget ends before every sequence of par moves is played. */
  static *of(breadthFirst: BreadthFirstSearch): Work<Routes | undefined> {
    const { par, graph } = breadthFirst;
    if (par === undefined || !(yield* breadthFirst.reach(par))) return undefined;
    const routes = new Routes(breadthFirst, par);
    const { ways } = routes;
    ways[WON] = 1;
    for (let index = breadthFirst.countBefore(par) - 1; index >= 0; index--) {
      const node = breadthFirst.order[index];
      let sum = 0;
      for (let move = 0; move < 3; move++) if (routes.continues(node, move)) sum += ways[graph.edges[3 * node + move]];
      ways[node] = Math.min(sum, Number.MAX_SAFE_INTEGER);
      if (sum > 0) routes.nodes[routes.nodeCount++] = node;
      graph.spend(1);
      if (graph.pauseIsDue()) yield;
    }
    return routes;
  }

  /** It saturates at 2^53 − 1. */
  get count(): number {
    return this.ways[this.breadthFirst.origin];
  }

  /** Whether this move, from a position on a shortest solution, stays on one. */
  continues(node: Node, move: number): boolean {
    const { graph, layerAbove } = this.breadthFirst;
    const target = graph.edges[3 * node + move];
    if (target < FIRST_POSITION) return target === WON && layerAbove[node] === this.par;
    return this.ways[target] > 0 && layerAbove[target] === layerAbove[node] + 1;
  }

  /** The first so many, in the order `R L F`. */
  first(count: number): string[] {
    const { graph, origin } = this.breadthFirst;
    const found: string[] = [];
    const stack = [{ node: origin, moves: '' }];
    for (let top = stack.pop(); top && found.length < count; top = stack.pop()) {
      const { node, moves } = top;
      if (node === WON) found.push(moves);
      for (let move = 2; move >= 0 && node !== WON; move--) {
        if (this.continues(node, move)) stack.push({ node: graph.edges[3 * node + move], moves: moves + MOVES[move] });
      }
    }
    return found;
  }

  /** The fewest tight steps along any shortest solution. */
  *tightSteps(safety: Safety): Work<TightBounds> {
    const { graph } = this.breadthFirst;
    const nodes = this.nodes.subarray(0, this.nodeCount);
    for (const node of nodes) safety.markSafe(node);
    for (const node of nodes) {
      // A second safe move settles it, so the third may need no search.
      for (let move = 0; move < 3 && this.movesThatAre(SAFE, node, safety) < 2; move++) {
        yield* safety.prove(graph.edges[3 * node + move]);
      }
      graph.spend(3);
      if (graph.pauseIsDue()) yield;
    }
    const atLeast = this.fewestTight((node) => this.movesThatAre(DEAD, node, safety) === 2);
    const atMost = this.fewestTight((node) => this.movesThatAre(SAFE, node, safety) === 1);
    return { atLeast, atMost };
  }

  /** After `tightSteps`: the first shortest solution that has `atMost` of them. */
  *easiest(safety: Safety): Work<RouteStep[]> {
    const { graph, origin } = this.breadthFirst;
    const steps: RouteStep[] = [];
    for (let node = origin; node !== WON;) {
      const best = this.easiestMove(node);
      const alsoSafe: Move[] = [];
      for (let move = 0; move < 3; move++) {
        const target = graph.edges[3 * node + move];
        if (safety.known(target) === UNPROVED) yield* safety.prove(target);
        if (move !== best && safety.known(target) === SAFE) alsoSafe.push(MOVES[move]);
      }
      steps.push({ node, move: MOVES[best], alsoSafe });
      node = graph.edges[3 * node + best];
    }
    return steps;
  }

  private movesThatAre(prospect: typeof SAFE | typeof DEAD, node: Node, safety: Safety): number {
    let count = 0;
    for (let move = 0; move < 3; move++)
      if (safety.known(this.breadthFirst.graph.edges[3 * node + move]) === prospect) count++;
    return count;
  }

  private easiestMove(node: Node): number {
    let best = -1;
    let fewest = Infinity;
    for (let move = 0; move < 3; move++) {
      if (!this.continues(node, move)) continue;
      const ahead = this.tightAhead[this.breadthFirst.graph.edges[3 * node + move]];
      if (ahead < fewest) {
        best = move;
        fewest = ahead;
      }
    }
    return best;
  }

  private fewestTight(isTight: (node: Node) => boolean): number {
    const { graph, origin } = this.breadthFirst;
    for (const node of this.nodes.subarray(0, this.nodeCount)) {
      this.tightAhead[node] = this.tightAhead[graph.edges[3 * node + this.easiestMove(node)]] + Number(isTight(node));
    }
    return this.tightAhead[origin];
  }
}
