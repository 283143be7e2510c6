import type { Analysis, Verdict } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import type { Role } from '../core/level';
import type { Trick } from '../core/tricks';
import type { Mechanism } from '../design/generate/mechanisms';
import type { PlacedDiagnostic } from '../language/diagnostics';

/** Short keys for a board. Copies share both, and mirror images only the first. */
export interface Fingerprint {
  readonly either: string;
  readonly facing: string;
}

/** A level's `must` and `trap` items. */
export interface ClaimsSummary {
  readonly count: number;
  /** Each in words. The rest hold. */
  readonly broken: readonly string[];
  readonly unproved: readonly string[];
}

/** What a pack needs of a level. It is small, whatever the size of the file. */
export interface LevelSummary {
  readonly title?: string;
  readonly role?: Role;
  readonly verdict: Verdict;
  readonly headline: string;
  /** Only of a level that can be won within its limit, by playing. */
  readonly par?: number;
  /** The simulated player's median, where there is a par and the budget lasted. `MOST_TRIES` means "or more". */
  readonly tries?: number;
  /** Null where the budget ended first, and left out until they are known. */
  readonly tricks?: readonly Trick[] | null;
  /** Only of a level that makes any. */
  readonly claims?: ClaimsSummary;
  readonly mechanisms: readonly Mechanism[];
  /** A file with errors has none, and no thumbnail. */
  readonly fingerprint?: Fingerprint;
  readonly thumbnail?: Board;
}

/** A summary with what only the extension needs. A field that is added to either is cached with the rest. */
export interface LevelReport extends LevelSummary {
  readonly analysis: Analysis;
  readonly diagnostics: readonly PlacedDiagnostic[];
}

/** What is known of a file. Unless it is `done`, any summary is of an earlier text. */
export interface LevelCheck<Summary extends LevelSummary = LevelSummary> {
  /** `concealed` while it is played with no spoilers. */
  readonly state: 'solving' | 'done' | 'stopped' | 'concealed';
  readonly summary?: Summary;
}

export interface PackLevel extends LevelCheck {
  /** From the pack's folder, with forward slashes. */
  readonly path: string;
}
