import * as l10n from '@vscode/l10n';
import { provedOr } from '../analysis/answer';
import type { ClaimResult } from '../analysis/idea/types';
import { claimWords } from '../analysis/idea/words';
import type { LevelAnalysis } from '../analysis/level-analysis';
import { eased } from '../analysis/verdict/filters/filter';
import type { Figures } from '../analysis/verdict/types';
import type { Claim } from '../core/claims';
import { MAX_LIMIT } from '../core/level';
import type { Trick } from '../core/tricks';
import type { Work } from '../core/work';
import { MOST_TRIES } from '../solver/players';
import type { Assessment } from './assessment';
import { keepsWhatIsForbidden, lossesBetween, lostTricks } from './keeping';
import type { Proposal } from './types';

/** What each shortcoming of a proposal costs. Each outweighs any likely number of those after it. */
export const FLAW = { unmended: 1_000, loss: 4, noLongerPar: 1 };
/** What is added to the distance for a claim or trick that is not met, for a flaw, and for each move of par that is lacking. */
const DISTANCE = { claim: 0.15, flaw: 0.04, move: 0.1 };
/** The simulated player's median is rough, so only a rise by this factor counts. */
const MORE_TRIES = 1.5;
/** Doubling the tries makes up for this much `intrusion`. */
const DOUBLED_TRIES = 4;
/** Make Harder looks for a win this far past the old limit. */
const MOST_MOVES_ADDED = 6;

/** How well an edited level meets an aid's goal. */
export interface Score extends Pick<Proposal, 'losses' | 'tries'> {
  /** 0 where the goal is met in full. Nearer candidates are built on first. */
  readonly distance: number;
  /** The sum of its `FLAW`s. Undefined if it may not be offered at all. */
  readonly flaws?: number;
  /** Taken off the intrusion, to order edits of one size. */
  readonly merit?: number;
  /** Wins that break a claim, or are shorter than the intended one. */
  readonly shortCuts?: readonly string[];
  /** A claim that is wanted and does not hold. */
  readonly unmet?: Claim;
  /** A trick that was needed, and is not now. */
  readonly lostTrick?: Trick;
}

export interface Goal {
  /** Whether it is worth judging more edits of a size that has enough proposals. */
  readonly comparesMany: boolean;
  readonly start: Score;
  /** No edit with a shorter par is offered. */
  readonly leastPar: number;
  /** The intended solution, if every edit must keep it winning. */
  readonly kept?: string;
  /** An edit under the header by which it is to be judged. Undefined if a glance rules it out. */
  admit(now: LevelAnalysis): Work<LevelAnalysis | undefined>;
  score(now: LevelAnalysis, figures: Figures, shortfall: number): Work<Score>;
}

function scoreOfClaims(results: readonly ClaimResult[], distance: number): Score {
  const unmet = results.filter(({ holds }) => !holds);
  return {
    distance: distance + DISTANCE.claim * unmet.length,
    shortCuts: unmet.flatMap(({ counterexample }) => counterexample ?? []),
    unmet: unmet.at(0)?.claim,
  };
}

function* withTricks(score: Score, was: LevelAnalysis, now: LevelAnalysis): Work<Score> {
  const lost = yield* lostTricks(was, now);
  return { ...score, distance: score.distance + DISTANCE.claim * lost.length, lostTrick: lost.at(0) };
}

/**
 * A real puzzle whose claims all hold, and in which `kept` is a shortest solution. One that leaves some claims broken will
 * do, if it breaks none and mends something.
 */
export function* repairGoal(was: LevelAnalysis, start: Assessment, kept?: string): Work<Goal> {
  const before = yield* was.claims();
  const movesShort = ({ par }: Figures): number => (kept ? kept.length - (par ?? 0) : 0);
  const withShortCut = (score: Score, figures: Figures): Score =>
    movesShort(figures) > 0 && figures.solution
      ? {
          ...score,
          // Of two edits that leave the same par, the one with fewer short cuts is nearer.
          distance: score.distance + DISTANCE.move * (movesShort(figures) + eased(figures.shortestSolutions ?? 1, 8)),
          shortCuts: [figures.solution, ...(score.shortCuts ?? [])],
        }
      : score;
  const isSound = start.figures.verdict === 'puzzle' && movesShort(start.figures) === 0;
  return {
    comparesMany: false,
    leastPar: kept?.length ?? 0,
    kept,
    start: withShortCut(scoreOfClaims(before, start.shortfall ?? 1), start.figures),
    *admit(now) {
      if (!keepsWhatIsForbidden(was.level, now.level.board)) return undefined;
      if (!kept) return now;
      const win = provedOr(yield* now.intendedWin(), null);
      return win && kept.startsWith(win) ? now : undefined;
    },
    *score(now, figures, shortfall) {
      const after = yield* now.claims();
      let score = withShortCut(scoreOfClaims(after, shortfall), figures);
      const breaks = after.find(({ holds }, index) => before[index].holds && !holds);
      const mends = after.some(({ holds }, index) => holds && before[index].holds === false);
      if (breaks) return { ...score, unmet: breaks.claim };
      if (shortfall > 0 || movesShort(figures) > 0 || (isSound && !mends)) return score;
      score = yield* withTricks(score, was, now);
      if (score.lostTrick) return score;
      const unmended = after
        .filter(({ holds }) => !holds)
        .map(({ claim, holds }) =>
          holds === null
            ? l10n.t('“{0}” is not proved.', claimWords(claim))
            : l10n.t('“{0}” does not hold.', claimWords(claim)),
        );
      const { losses, doubts } = yield* lossesBetween(was, now, now.budget);
      return {
        ...score,
        distance: score.distance + DISTANCE.flaw * losses.length,
        flaws: FLAW.unmended * unmended.length + FLAW.loss * losses.length,
        merit: -(figures.randomWinRate ?? 0),
        losses: [...unmended, ...losses, ...doubts],
      };
    },
  };
}

/** The moves of the solution at which nothing can go wrong: all three are safe. */
function* countIdleMoves(analysis: LevelAnalysis): Work<number> {
  const idea = yield* analysis.idea();
  return idea ? (yield* idea.steps()).filter(({ safe }) => safe.length === 3).length : 0;
}

/**
 * A real puzzle that keeps its claims and rare tricks, and takes more tries with as many moves to spare. Where tries cannot
 * be told apart, a longer par will do. Either way it has no more idle moves than before.
 */
export function* harderGoal(was: LevelAnalysis, start: Assessment): Work<Goal> {
  const par = start.figures.par ?? 0;
  const { limit } = was.level;
  // Where there is a win, a claim that is not proved may hold, so it must be kept too.
  const held = (yield* was.claims()).filter(({ holds }) => holds ?? par > 0).map(({ claim }) => claim);
  const before = provedOr(yield* was.tries(), undefined);
  const idleBefore = par > 0 ? yield* countIdleMoves(was) : Infinity;
  const canRise = before !== undefined && before < MOST_TRIES;
  return {
    comparesMany: true,
    leastPar: par,
    start: { distance: (start.shortfall ?? 1) + DISTANCE.move },
    *admit(now) {
      if (!keepsWhatIsForbidden(was.level, now.level.board)) return undefined;
      const solution = limit && par > 0 && provedOr(yield* now.solution(limit + MOST_MOVES_ADDED), null);
      if (!solution || solution.length === par) return now;
      return now.withHeader({ ...now.level, limit: Math.min(solution.length + limit - par, MAX_LIMIT) });
    },
    *score(now, figures, shortfall) {
      const movesShort = Math.max(par + 1 - (figures.par ?? 0), 0);
      let score = scoreOfClaims(yield* now.claims(held), shortfall + DISTANCE.move * movesShort);
      if (shortfall > 0 || score.unmet || movesShort > 1) return score;
      score = yield* withTricks(score, was, now);
      if (score.lostTrick) return score;
      const padding = (yield* countIdleMoves(now)) - idleBefore;
      if (padding > 0) return { ...score, distance: score.distance + DISTANCE.flaw * padding };
      const after = provedOr(yield* now.tries(), undefined);
      const tries = before === undefined || after === undefined ? undefined : { before, after };
      const isHarder = canRise ? (after ?? 0) >= Math.min(MORE_TRIES * before, MOST_TRIES) : movesShort === 0;
      if (!isHarder) return { ...score, distance: score.distance + DISTANCE.flaw };
      const { losses, doubts } = yield* lossesBetween(was, now, now.budget);
      return {
        distance: DISTANCE.flaw * (losses.length + movesShort),
        flaws: FLAW.loss * losses.length + FLAW.noLongerPar * movesShort,
        merit: DOUBLED_TRIES * Math.log2(after ?? before ?? 1) + (figures.par ?? 0) / 100,
        losses: [...losses, ...doubts],
        tries,
      };
    },
  };
}
