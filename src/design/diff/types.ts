import type { Analysis } from '../../analysis/verdict/types';
import type { Level } from '../../core/level';
import type { Trick } from '../../core/tricks';
import type { ParsedLevel } from '../../format/parse';
import type { BoardDiff } from './boards';

export interface Judged {
  readonly level: Level;
  readonly analysis: Analysis;
  /** Null where the budget ended first. */
  readonly tricks: readonly Trick[] | null;
}

/** Undefined where there is no such file. */
export type Version = Pick<ParsedLevel, 'level' | 'valid' | 'problems'> | undefined;

export interface LevelDiff extends BoardDiff {
  /** A side that is missing or broken is not judged. */
  readonly before?: Judged;
  readonly after?: Judged;
  /** A sentence each. */
  readonly summary: readonly string[];
  /** A win that is shorter than any before. */
  readonly shortCut?: string;
}
