import { MOVES, movesOf } from '../core/moves';
import type { Work } from '../core/work';
import { FIRST_POSITION, LOST, WON, type Node, type PositionGraph } from './graph';
import { BreadthFirstSearch } from './breadth-first';
import { atLeast } from './store';

// In `Explored.distances`, 0 is not known yet.
const NO_WIN = -1;

/** How far positions are from a win. What is proved stays with the graph, so the next question costs less. */
export class Distances {
  constructor(readonly graph: PositionGraph) {}

  /** The fewest moves that win: infinite where none do, and undefined until proved. */
  known(node: Node): number | undefined {
    if (node === WON) return 0;
    const distance = node === LOST ? NO_WIN : this.graph.explored.distances[node];
    return distance === NO_WIN ? Infinity : distance || undefined;
  }

  /** Searches until a node's distance is known or the budget ends. */
  *prove(node: Node): Work<void> {
    if (node < FIRST_POSITION || this.known(node) !== undefined) return;
    const { graph } = this;
    const breadthFirst = new BreadthFirstSearch(graph, node);
    if (!(yield* breadthFirst.findWin())) return;
    const distances = (graph.explored.distances = atLeast(graph.explored.distances, graph.capacity));
    if (breadthFirst.par === undefined) {
      for (const dead of breadthFirst.order.subarray(0, breadthFirst.countBefore(breadthFirst.done)))
        distances[dead] = NO_WIN;
      return;
    }
    let at = node;
    let left = breadthFirst.par;
    for (const move of movesOf(breadthFirst.solution())) {
      distances[at] = left--;
      at = graph.edges[3 * at + MOVES.indexOf(move)];
    }
  }

  /** The first shortest win in the order `R L F`, where the node's distance is known and finite. */
  finish(node: Node): string | undefined {
    const distance = this.known(node) ?? Infinity;
    if (distance === Infinity) return undefined;
    let moves = '';
    for (let at = node, left = distance - 1; left >= 0; left--) {
      const targets = this.graph.edges.subarray(3 * at, 3 * at + 3);
      const move = targets.findIndex((target) => this.known(target) === left);
      moves += MOVES[move];
      at = targets[move];
    }
    return moves;
  }
}
