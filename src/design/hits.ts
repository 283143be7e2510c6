import * as l10n from '@vscode/l10n';
import { provedOr } from '../analysis/answer';
import type { LevelAnalysis } from '../analysis/level-analysis';
import { runsBetween } from '../core/edits';
import type { Level } from '../core/level';
import type { Work } from '../core/work';
import { changesBetween } from './changes';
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
  readonly effects: Effects;
}

type Effects = Pick<Proposal, 'header' | 'solution' | 'changes' | 'changesSolution'>;

/** What an edit does to the header and for the player. `intended` stays if it is `kept`, or is still a shortest solution. */
export function* effectsOf(was: LevelAnalysis, now: LevelAnalysis, kept?: string): Work<Effects> {
  const { intended, limit } = now.level;
  const { par, solution } = yield* now.figures();
  const own = provedOr(yield* now.intendedWin(), null);
  const stands = !intended || kept !== undefined || (own === intended && own.length === par);
  const changes = yield* changesBetween(was, now);
  return {
    header: [
      ...(limit === was.level.limit ? [] : [{ key: 'limit' as const, value: String(limit) }]),
      ...(stands ? [] : [{ key: 'intended' as const, value: solution }]),
    ],
    solution: (stands ? own : null) ?? solution ?? '',
    changes: stands && own ? [l10n.t('Keeps your solution.'), ...changes] : changes,
    changesSolution: !stands && provedOr(yield* was.intendedWin(), intended) !== null,
  };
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

/** Those that keep the designer's solution lead, and the best of them is offered whatever else was chosen. */
export function withOwnSolutionFirst(chosen: readonly Hit[], hits: readonly Hit[]): Hit[] {
  const keeps = ({ effects }: Hit): boolean => !effects.changesSolution;
  const keeping = chosen.some(keeps) ? chosen.filter(keeps) : bestHits(hits.filter(keeps)).slice(0, 1);
  return [...keeping, ...chosen.filter((hit) => !keeps(hit))].slice(0, PROPOSALS_WANTED);
}

export function proposalOf({ board }: Level, { tweaks, places, assessment, score, effects }: Hit): Proposal {
  return {
    runs: runsBetween(board, tweaked(board, tweaks)),
    ...effects,
    changedCells: places.length,
    words: tweakWords(board, tweaks),
    figures: assessment.figures,
    losses: score.losses,
    tries: score.tries,
  };
}
