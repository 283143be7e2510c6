import { zeros } from '../core/slabs';
import type { Work } from '../core/work';
import { WON } from './graph';
import type { BreadthFirstSearch } from './breadth-first';

export interface Luck {
  /** Entry n is the chance that random moves have won by move n. */
  readonly byMove: readonly number[];
  /** If not, the budget ended, and the chance of winning within the limit is at least the last entry. */
  readonly exact: boolean;
}

const POSITIONS_AT_A_TIME = 1 << 16;

/** The chance that uniformly random moves win within the limit, worked back from the last move. */
export function* luckWithin(breadthFirst: BreadthFirstSearch, limit: number): Work<Luck> {
  const { graph, origin } = breadthFirst;
  const reached = yield* breadthFirst.reach(limit);
  let after = zeros(Float64Array, graph.end);
  let before = zeros(Float64Array, graph.end);
  after[WON] = before[WON] = 1;
  const byMove = [0];
  for (let movesLeft = 1; movesLeft <= limit; movesLeft++) {
    // A position that takes longer to reach cannot have so many moves left.
    const count = breadthFirst.countBefore(limit - movesLeft + 1);
    for (let first = 0; first < count; first += POSITIONS_AT_A_TIME) {
      const end = Math.min(first + POSITIONS_AT_A_TIME, count);
      // Averaging three chances costs about half a step.
      if (!graph.spend((end - first) >> 1)) return { byMove, exact: false };
      average(breadthFirst, first, end, after, before);
      if (graph.pauseIsDue()) yield;
    }
    byMove.push(before[origin]);
    const spare = after;
    after = before;
    before = spare;
  }
  return { byMove, exact: reached };
}

function average(
  { graph, order }: BreadthFirstSearch,
  first: number,
  end: number,
  after: Float64Array,
  before: Float64Array,
): void {
  const { edges } = graph;
  for (let index = first; index < end; index++) {
    const node = order[index];
    // Where the budget left a move unplayed, another search may since have played it, to a node past these arrays.
    const clockwise = after[edges[3 * node]] ?? 0;
    const anticlockwise = after[edges[3 * node + 1]] ?? 0;
    const flipped = after[edges[3 * node + 2]] ?? 0;
    // The two turns are added first, so that a level and its mirror image round alike.
    before[node] = (clockwise + anticlockwise + flipped) / 3;
  }
}
