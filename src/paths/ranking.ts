import type { Algorithm, PathSettings } from './options';
import type { SearchTrace } from './types';

/** Sums of √2 in another order differ in their last bits; costs closer than one part in this are equal. */
export const PRECISION = 2 ** 20;

/** All that tells one algorithm from another: what counts towards a cell's rank, and which of two equals is first. */
export interface Ranking {
  readonly costShare: 0 | 1;
  readonly estimateShare: 0 | 1;
  readonly newestFirst: boolean;
}

// With every rank the same, oldest first is a queue and newest first is a stack.
const RANKINGS: Readonly<Record<Algorithm, Omit<Ranking, 'newestFirst'> & Partial<Ranking>>> = {
  astar: { costShare: 1, estimateShare: 1 },
  dijkstra: { costShare: 1, estimateShare: 0 },
  greedy: { costShare: 0, estimateShare: 1 },
  'breadth-first': { costShare: 0, estimateShare: 0, newestFirst: false },
  'depth-first': { costShare: 0, estimateShare: 0, newestFirst: true },
};

export function rankingOf({ algorithm, ties }: PathSettings): Ranking {
  const { costShare, estimateShare, newestFirst = ties === 'newest' } = RANKINGS[algorithm];
  return { costShare, estimateShare, newestFirst };
}

/** The estimate is already weighted, and 0 where the algorithm has none. */
export function rankOf(costShare: number, cost: number, estimate: number): number {
  return Math.floor((costShare * cost + estimate) * PRECISION + 0.5);
}

/** The order in which the search takes open cells, each named by its latest offer. */
export function compareOffers(
  { offerG, offerH }: SearchTrace,
  options: PathSettings,
): (firstOffer: number, secondOffer: number) => number {
  const { costShare, newestFirst } = rankingOf(options);
  return (first, second) =>
    rankOf(costShare, offerG[first], offerH[first]) - rankOf(costShare, offerG[second], offerH[second]) ||
    (newestFirst ? second - first : first - second);
}
