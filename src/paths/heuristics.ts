import type { Heuristic, PathOptions } from './options';

export function heuristicOf({ heuristic, neighbours }: PathOptions): Heuristic {
  return heuristic ?? (neighbours === 4 ? 'manhattan' : 'octile');
}

/** What the heuristic, unweighted, charges for one diagonal step. Each charges 1 for a straight one. */
export function diagonalEstimate(options: PathOptions): number {
  const octile = Math.min(options.diagonalCost, 2);
  return { manhattan: 2, euclidean: Math.SQRT2, octile, chebyshev: 1 }[heuristicOf(options)];
}

/** Why these options can miss the cheapest path, or undefined if they cannot. */
export function riskOf(options: PathOptions): string | undefined {
  const { algorithm, neighbours, weight, diagonalCost, mudCost } = options;
  switch (algorithm) {
    case 'dijkstra':
      return undefined;
    case 'greedy':
      return 'Greedy best-first ignores the cost so far, so it can miss the cheapest path.';
    case 'depth-first':
      return 'Depth-first takes the first path that it comes upon, so it can miss the cheapest.';
    case 'breadth-first': {
      const dearer = [...(mudCost > 1 ? ['mud'] : []), ...(neighbours === 8 && diagonalCost > 1 ? ['diagonals'] : [])];
      if (dearer.length === 0) return undefined;
      return `Breadth-first counts steps, not their cost, so with ${dearer.join(' or ')} it can miss the cheapest path.`;
    }
    case 'astar':
      if (weight > 1) return 'A weight above 1 overestimates what is left, so A* can miss the cheapest path.';
      if (neighbours === 4 || weight * diagonalEstimate(options) <= diagonalCost) return undefined;
      return 'This heuristic charges more for a diagonal than it costs, so A* can miss the cheapest path.';
  }
}
