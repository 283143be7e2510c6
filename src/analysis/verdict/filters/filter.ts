import type { Level, LevelKey } from '../../../core/level';
import type { Work } from '../../../core/work';
import type { Proved } from '../proved';
import type { Check, Figures, Finding, VerdictReasons } from '../types';
import type { VerdictSearch } from '../verdict-search';

/** What threshold comparisons allow for rounding. */
export const ROUNDING = 1e-12;

/** All that is particular to one of the filters that a real puzzle passes. */
export interface FilterRule<Id extends string> {
  readonly id: Id;
  readonly label: () => string;
  /** Where the label is a statement, which a failing level would contradict. */
  readonly failedLabel?: () => string;
  /** The header keys that set its threshold. */
  readonly keys: readonly LevelKey[];
  /** A bound is enough where it falls on one side of the threshold. */
  state(proved: Proved): Check['state'];
  /** Its part of the stable figures. */
  figures(proved: Proved): Partial<Figures>;
  /** What its row of the verdict panel shows. */
  figure(proved: Proved, figures: Figures): string;
  /** Why it fails. Asked only if it does. */
  finding(proved: Proved, reasons: VerdictReasons): Finding;
  /** How far the level is from passing it, on the design aids' scale. */
  shortfall(search: VerdictSearch, figures: Figures): Work<number> | number;
}

/** A filter that is put only to a level that may be solvable. Their shortfalls together stay below 0.95. */
export interface QualityRule<Id extends string> extends FilterRule<Id> {
  /** The name of what is not known while it is open. */
  readonly subject: () => string;
  /** Its name in the generator's report, and a sentence on what it asks of a candidate. */
  readonly name: () => string;
  readonly demand: () => string;
  /** What failing it costs a candidate of the generator: a whole number, and 0 for a pass. A move of par costs 8. */
  penalty(level: Level, figures: Figures): number;
}

export function stateOf(fails: boolean, passes: boolean): Check['state'] {
  if (fails) return 'fail';
  return passes ? 'pass' : 'open';
}

/** From 0 towards 1, and steepest near 0. */
export function eased(amount: number, halfway: number): number {
  return amount / (amount + halfway);
}
