import * as l10n from '@vscode/l10n';
import { provedOr } from '../analysis/answer';
import type { ClaimResult } from '../analysis/idea/types';
import { claimWords } from '../analysis/idea/words';
import type { LevelAnalysis } from '../analysis/level-analysis';
import type { Figures } from '../analysis/verdict/types';
import type { Claim } from '../core/claims';
import type { Work } from '../core/work';
import { MOST_TRIES } from '../solver/players';
import type { Assessment } from './assessment';
import { lossesBetween } from './keeping';
import type { Proposal } from './types';

/** What each shortcoming of a proposal costs. Each outweighs any likely number of those after it. */
export const FLAW = { unmended: 1_000, loss: 4, noMoreTries: 2, noLongerPar: 1 };
/** What is added to the distance for a claim that does not hold, and for a flaw. */
const DISTANCE = { claim: 0.15, flaw: 0.04, move: 0.1 };
/** The simulated player's median is rough, so only a rise by this factor counts. */
const MORE_TRIES = 1.5;
/** Doubling the tries makes up for this much `intrusion`. */
const DOUBLED_TRIES = 4;

/** How well an edited level meets an aid's goal. */
export interface Score extends Pick<Proposal, 'losses' | 'tries'> {
  /** 0 where the goal is met in full. Nearer candidates are built on first. */
  readonly distance: number;
  /** The sum of its `FLAW`s. Undefined if it may not be offered at all. */
  readonly flaws?: number;
  /** Taken off the intrusion, to order edits of one size. */
  readonly merit?: number;
  /** Wins that break a claim. */
  readonly shortCuts?: readonly string[];
  /** A claim that is wanted and does not hold. */
  readonly unmet?: Claim;
}

export interface Goal {
  /** Whether it is worth judging more edits of a size that has enough proposals. */
  readonly comparesMany: boolean;
  readonly start: Score;
  /** No edit with a shorter par is offered. */
  readonly leastPar: number;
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

/** A real puzzle whose claims all hold. One that leaves some broken will do, if it breaks none and mends something. */
export function* repairGoal(was: LevelAnalysis, start: Assessment): Work<Goal> {
  const before = yield* was.claims();
  return {
    comparesMany: false,
    leastPar: 0,
    start: scoreOfClaims(before, start.shortfall ?? 1),
    *score(now, figures, shortfall) {
      const after = yield* now.claims();
      const score = scoreOfClaims(after, shortfall);
      const breaks = after.find(({ holds }, index) => before[index].holds && !holds);
      const mends = after.some(({ holds }, index) => holds && before[index].holds === false);
      if (breaks) return { ...score, unmet: breaks.claim };
      if (shortfall > 0 || (start.figures.verdict === 'puzzle' && !mends)) return score;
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

/** A real puzzle that keeps the claims that hold, with more tries and a longer par. Failing that, either will do. */
export function* harderGoal(was: LevelAnalysis, start: Assessment): Work<Goal> {
  const par = start.figures.par ?? 0;
  // Where there is a win, a claim that is not proved may hold, so it must be kept too.
  const held = (yield* was.claims()).filter(({ holds }) => holds ?? par > 0).map(({ claim }) => claim);
  const before = provedOr(yield* was.tries(), undefined);
  const canRise = before !== undefined && before < MOST_TRIES;
  return {
    comparesMany: true,
    leastPar: par,
    start: { distance: (start.shortfall ?? 1) + DISTANCE.move },
    *score(now, figures, shortfall) {
      const movesShort = Math.max(par + 1 - (figures.par ?? 0), 0);
      const score = scoreOfClaims(yield* now.claims(held), shortfall + DISTANCE.move * movesShort);
      if (shortfall > 0 || score.unmet || movesShort > 1) return score;
      const after = provedOr(yield* now.tries(), undefined);
      const tries = before === undefined || after === undefined ? undefined : { before, after };
      const hasMore = canRise && after !== undefined && after >= Math.min(MORE_TRIES * before, MOST_TRIES);
      if (movesShort > 0 && !hasMore) return score;
      const { losses, doubts } = yield* lossesBetween(was, now, now.budget);
      const isOnlyLonger = Number(canRise && !hasMore);
      return {
        distance: DISTANCE.flaw * (losses.length + isOnlyLonger + movesShort),
        flaws: FLAW.loss * losses.length + FLAW.noMoreTries * isOnlyLonger + FLAW.noLongerPar * movesShort,
        merit: DOUBLED_TRIES * Math.log2(after ?? before ?? 1) + (figures.par ?? 0) / 100,
        losses: [...losses, ...doubts],
        tries,
      };
    },
  };
}
