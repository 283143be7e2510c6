import type { Proposal } from '../types';

/** The level with its pieces in other starting places. Its header pins its solution as `intended`, unless it keeps the level's own. */
export interface Variation extends Omit<Proposal, 'tries' | 'losses'> {
  /** Null where the budget ended first, as for `tries`. */
  readonly lures: number | null;
  /** The simulated player's median. */
  readonly tries: number | null;
  /** How many of the level's claims do not hold on it. None of those held before. */
  readonly openClaims: number;
}

/** What has been found so far: the best first, and one for each solution, unless all keep the intended one. */
export interface Variations {
  readonly variations: readonly Variation[];
  readonly tried: number;
  /** Those whose search ran out of budget. */
  readonly unknown: number;
  /** Those left out because a claim that held, or a rare trick, was not proved of them. */
  readonly breaking: number;
  /** Whether every arrangement was tried. */
  readonly isComplete: boolean;
  /** How much of the work is done, from 0 to 1. */
  readonly share: number;
  /** Why there is nothing to offer, once that is known. */
  readonly refusal?: string;
  /** Whether arrangements with another solution were left untried. */
  readonly mayChangeSolution?: boolean;
}
