import * as l10n from '@vscode/l10n';
import { IdeaSearch, proveClaims } from '../analysis/idea/idea-search';
import type { ClaimResult } from '../analysis/idea/types';
import { claimWords } from '../analysis/idea/words';
import type { Budget, Figures } from '../analysis/verdict/types';
import type { VerdictSearch } from '../analysis/verdict/verdict-search';
import type { Claim } from '../core/claims';
import type { Work } from '../core/work';
import { MOST_TRIES, simulatedTries } from '../solver/players';
import { Assets, type Losses } from './assets';
import { candidateBudget, type JudgedLevel } from './shortfall';
import type { Proposal } from './types';

/** What a proposal may leave to be wished for. Each kind outweighs any likely number of those after it. */
export const FLAW = { unmended: 1_000, loss: 4, noMoreTries: 2, noLongerPar: 1 };
/** What is added to the distance for a claim that does not hold, and for a flaw. */
const DISTANCE = { claim: 0.15, flaw: 0.04, move: 0.1 };
/** The simulated player's median is rough, so only a rise by this factor counts. */
const MORE_TRIES = 1.5;
/** How much intrusion twice the tries are worth. */
const DOUBLED_TRIES = 4;

/** How an edited level stands to an aid's goal. */
export interface Standing extends Pick<Proposal, 'losses' | 'tries'> {
  /** 0 where nothing is left to wish for. Nearer candidates are built on first. */
  readonly distance: number;
  /** The sum of its `FLAW`s. Undefined if it may not be offered at all. */
  readonly flaws?: number;
  /** Taken off the intrusion, to order edits of one size. */
  readonly merit?: number;
  /** Wins that break a claim. */
  readonly shortCuts?: readonly string[];
  /** A claim that is wanted and does not hold. */
  readonly unmet?: Claim;
  /** The work that it took on other graphs than the level's own. */
  readonly steps?: number;
}

export interface Goal {
  /** Whether it is worth judging more edits of a size that has enough proposals. */
  readonly isChoosy: boolean;
  readonly start: Standing;
  weigh(search: VerdictSearch, figures: Figures, shortfall: number): Work<Standing>;
}

/** The level that an aid starts from. */
export interface Start {
  readonly search: VerdictSearch;
  readonly judged: JudgedLevel;
  readonly claims: readonly ClaimResult[];
  readonly budget: Budget;
}

function* assetsOf({ search, judged, claims, budget }: Start): Work<Assets | undefined> {
  const idea = claims.length ? undefined : IdeaSearch.after(search, []);
  return idea && (yield* Assets.of(idea, candidateBudget(budget, judged)));
}

function* lossesIn(search: VerdictSearch, assets?: Assets): Work<Losses & { steps: number }> {
  const idea = assets && IdeaSearch.after(search, []);
  if (!idea) return { losses: [], doubts: [], steps: 0 };
  const before = assets.steps;
  return { ...(yield* assets.lossesIn(idea)), steps: assets.steps - before };
}

function* triesOf(search: VerdictSearch, { limit, solution }: Figures): Work<number | undefined> {
  return solution && limit ? yield* simulatedTries(search.graph, limit) : undefined;
}

function standingBy(results: readonly ClaimResult[], distance: number): Standing {
  const unmet = results.filter(({ holds }) => !holds);
  return {
    distance: distance + DISTANCE.claim * unmet.length,
    shortCuts: unmet.flatMap(({ counterexample }) => counterexample ?? []),
    unmet: unmet.at(0)?.claim,
  };
}

/** A real puzzle whose claims all hold. One that leaves some broken will do, if it breaks none and mends something. */
export function* repairGoal(start: Start): Work<Goal> {
  const { claims: before, judged } = start;
  const claims = before.map(({ claim }) => claim);
  const assets = yield* assetsOf(start);
  return {
    isChoosy: false,
    start: standingBy(before, judged.shortfall ?? 1),
    *weigh(search, figures, shortfall) {
      const after = yield* proveClaims(search, claims);
      const standing = standingBy(after, shortfall);
      const breaks = after.find(({ holds }, index) => before[index].holds && !holds);
      const mends = after.some(({ holds }, index) => holds && before[index].holds === false);
      if (breaks) return { ...standing, unmet: breaks.claim };
      if (shortfall > 0 || (judged.figures.verdict === 'puzzle' && !mends)) return standing;
      const unmended = after
        .filter(({ holds }) => !holds)
        .map(({ claim, holds }) =>
          holds === null
            ? l10n.t('“{0}” is not proved.', claimWords(claim))
            : l10n.t('“{0}” does not hold.', claimWords(claim)),
        );
      const { losses, doubts, steps } = yield* lossesIn(search, assets);
      return {
        ...standing,
        distance: standing.distance + DISTANCE.flaw * losses.length,
        flaws: FLAW.unmended * unmended.length + FLAW.loss * losses.length,
        merit: -(figures.randomWinRate ?? 0),
        losses: [...unmended, ...losses, ...doubts],
        steps,
      };
    },
  };
}

/** A real puzzle that keeps the claims that hold, with more tries and a longer par. Failing that, either will do. */
export function* harderGoal(start: Start): Work<Goal> {
  const { judged } = start;
  const par = judged.figures.par ?? 0;
  // Where there is a win, a claim that is not proved may hold, so it must be kept too.
  const held = start.claims.filter(({ holds }) => holds ?? par > 0).map(({ claim }) => claim);
  const before = yield* triesOf(start.search, judged.figures);
  const canRise = before !== undefined && before < MOST_TRIES;
  const assets = yield* assetsOf(start);
  return {
    isChoosy: true,
    start: { distance: (judged.shortfall ?? 1) + DISTANCE.move },
    *weigh(search, figures, shortfall) {
      const movesShort = Math.max(par + 1 - (figures.par ?? 0), 0);
      const standing = standingBy(yield* proveClaims(search, held), shortfall + DISTANCE.move * movesShort);
      if (shortfall > 0 || standing.unmet || movesShort > 1) return standing;
      const after = yield* triesOf(search, figures);
      const tries = before === undefined || after === undefined ? undefined : { before, after };
      const hasMore = canRise && after !== undefined && after >= Math.min(MORE_TRIES * before, MOST_TRIES);
      if (movesShort > 0 && !hasMore) return standing;
      const { losses, doubts, steps } = yield* lossesIn(search, assets);
      const isOnlyLonger = Number(canRise && !hasMore);
      return {
        distance: DISTANCE.flaw * (losses.length + isOnlyLonger + movesShort),
        flaws: FLAW.loss * losses.length + FLAW.noMoreTries * isOnlyLonger + FLAW.noLongerPar * movesShort,
        merit: DOUBLED_TRIES * Math.log2(after ?? before ?? 1) + (figures.par ?? 0) / 100,
        losses: [...losses, ...doubts],
        tries,
        steps,
      };
    },
  };
}
