import type { Figures } from '../analysis/verdict/types';
import type { Claim } from '../core/claims';
import type { CellRun, HeaderChange } from '../core/edits';
import type { Point } from '../core/geometry';

/**
 * What painting one cell would do. `longer` is a real puzzle with a longer par than now; `worse` is further from
 * passing but still solvable; `breaksClaim` can still be won, but a claim that holds now would not; `unknown` ran out
 * of budget.
 */
export type Change = 'breaks' | 'breaksClaim' | 'worse' | 'same' | 'closer' | 'puzzle' | 'longer' | 'unknown';

export interface WhatIfCell extends Point {
  readonly change: Change;
  /** For `closer`, the share of the way to passing that it gains; for `worse`, how much it loses. From 0 to 1. */
  readonly amount: number;
  readonly figures: Figures;
  /** For `breaksClaim`, the claims that were proved false. */
  readonly broken?: readonly Claim[];
  /** A sentence, where the click would paint over a grain. */
  readonly replaces?: string;
}

/** Locked cells, and cells that the piece would leave as they are, are left out. */
export interface WhatIf {
  readonly cells: readonly WhatIfCell[];
  readonly total: number;
}

/** Where `intended` wins, an aid looks for edits that keep it, for others only if there are none, or for others at once. */
export type Solutions = 'own' | 'ownFirst' | 'other';

/** An edit that an aid offers, with the figures that the level would have. */
export interface Proposal {
  readonly runs: readonly CellRun[];
  /** Header values that go with the cells. */
  readonly header?: readonly HeaderChange[];
  readonly changedCells: number;
  /** "Spike at 3,1 and floor at 2,2". */
  readonly words: string;
  readonly figures: Figures;
  /** The win to watch: the intended one, where that is kept. */
  readonly solution: string;
  /** What changes for the player, a sentence each. */
  readonly changes: readonly string[];
  /** The intended solution wins now, and this would put another in its place. */
  readonly changesSolution?: boolean;
  /** A sentence for each lure or tool that it loses, and each claim that it leaves unmended. */
  readonly losses?: readonly string[];
  /** The simulated player's median, without the edit and with it. */
  readonly tries?: { readonly before: number; readonly after: number };
}

/** What Repair or Make Harder has found so far, the best first. */
export interface Proposals {
  readonly proposals: readonly Proposal[];
  readonly tried: number;
  /** Candidates whose search ran out of budget. */
  readonly unknown: number;
  /** How much of its work is done, from 0 to 1. */
  readonly share: number;
  /** Why there is nothing to offer, or nothing that keeps the solution, once that is known. */
  readonly refusal?: string;
  /** Whether edits that change the solution were left untried. */
  readonly mayChangeSolution?: boolean;
  /** Whether that is because the level already is what was asked for. */
  readonly needsNothing?: boolean;
}

/** What Strip has found that can go. */
export interface Stripping {
  readonly runs: readonly CellRun[];
  /** Grains and special tiles that are taken away. */
  readonly removed: readonly Point[];
  /** Floor that sand never reaches. */
  readonly walled: readonly Point[];
  /** Whether something stays only because the budget ended before it could be judged. */
  readonly isUnsure: boolean;
  readonly share: number;
  /** Why the level cannot be stripped. */
  readonly refusal?: string;
}
