import * as l10n from '@vscode/l10n';
import { TILE_TABLE } from '../core/tiles';
import { listed } from '../core/words';
import type { Heuristic, PathSettings } from './options';

export function heuristicOf({ heuristic, neighbours }: PathSettings): Heuristic {
  return heuristic ?? (neighbours === 4 ? 'manhattan' : 'octile');
}

/** What the heuristic, unweighted, charges for one diagonal step. Each charges 1 for a straight one. */
export function diagonalEstimate(options: PathSettings): number {
  const octile = Math.min(options.diagonalCost, 2);
  return { manhattan: 2, euclidean: Math.SQRT2, octile, chebyshev: 1 }[heuristicOf(options)];
}

/** Why these options can miss the cheapest path, or undefined if they cannot. */
export function riskOf(options: PathSettings): string | undefined {
  const { algorithm, neighbours, weight, diagonalCost, mudCost } = options;
  switch (algorithm) {
    case 'dijkstra':
      return undefined;
    case 'greedy':
      return l10n.t('Greedy best-first ignores the cost so far, so it can miss the cheapest path.');
    case 'depth-first':
      return l10n.t('Depth-first takes the first path that it comes upon, so it can miss the cheapest.');
    case 'breadth-first': {
      const dearer: string[] = [];
      if (mudCost > 1) dearer.push(TILE_TABLE.mud.name());
      if (neighbours === 8 && diagonalCost > 1) dearer.push(l10n.t('diagonals'));
      if (dearer.length === 0) return undefined;
      return l10n.t(
        'Breadth-first counts steps, not their cost, so with {0} it can miss the cheapest path.',
        listed(dearer, 'or'),
      );
    }
    case 'astar':
      if (weight > 1) return l10n.t('A weight above 1 overestimates what is left, so A* can miss the cheapest path.');
      if (neighbours === 4 || weight * diagonalEstimate(options) <= diagonalCost) return undefined;
      return l10n.t('This heuristic charges more for a diagonal than it costs, so A* can miss the cheapest path.');
  }
}
