import { runsBetween } from '../core/edits';
import type { Level } from '../core/level';
import type { Draft } from './edit-queues';
import { FLAW } from './goals';
import { tweaked, tweakWords } from './tweaks';
import type { Proposal } from './types';

export const PROPOSALS_WANTED = 4;
export const SMALL_EDIT_CELLS = 3;

/** An edit that may be offered. */
export interface Hit extends Draft {
  readonly intrusion: number;
  readonly flaws: number;
  readonly header: Proposal['header'];
}

/** The largest edit that is still preferred to one of so many cells for having fewer flaws. */
export function reachFrom(cells: number): number {
  return Math.max(cells + 1, SMALL_EDIT_CELLS);
}

function unmendedBy({ flaws }: Hit): number {
  return Math.floor(flaws / FLAW.unmended);
}

/**
 * Those that mend the most claims, then have the fewest flaws, then are smallest and gentlest. Any that adds to an earlier
 * one, or shares a cell and a solution with it, is left out.
 */
export function bestHits(hits: readonly Hit[]): Hit[] {
  const fewest = Math.min(...hits.map(unmendedBy));
  const reach = reachFrom(
    Math.min(...hits.filter((hit) => unmendedBy(hit) === fewest).map((hit) => hit.places.length)),
  );
  const isLarge = (hit: Hit): number => Number(hit.places.length > reach);
  const cost = ({ intrusion, score }: Hit): number => intrusion - (score.merit ?? 0);
  const sorted = hits.toSorted(
    (first, second) =>
      unmendedBy(first) - unmendedBy(second) ||
      isLarge(first) - isLarge(second) ||
      first.flaws - second.flaws ||
      first.places.length - second.places.length ||
      cost(first) - cost(second),
  );
  const chosen: Hit[] = [];
  for (const hit of sorted) {
    const repeats = ({ places, assessment }: Hit): boolean => {
      const shared = places.filter((place) => hit.places.includes(place)).length;
      return (
        shared === places.length || (shared > 0 && assessment.figures.solution === hit.assessment.figures.solution)
      );
    };
    if (!chosen.some(repeats) && chosen.push(hit) === PROPOSALS_WANTED) break;
  }
  return chosen;
}

export function proposalOf({ board }: Level, { tweaks, places, assessment, score, header }: Hit): Proposal {
  return {
    runs: runsBetween(board, tweaked(board, tweaks)),
    header,
    changedCells: places.length,
    words: tweakWords(board, tweaks),
    figures: assessment.figures,
    losses: score.losses,
    tries: score.tries,
  };
}
