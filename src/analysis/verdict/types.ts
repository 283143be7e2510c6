import type { LevelDiagnostic } from '../../core/diagnostic';
import type { Grain } from '../../core/grains';
import type { HeaderKey } from '../../core/level';
import type { Move } from '../../core/moves';
import type { GrainRoute } from '../../paths/lab-types';
import type { Ending } from '../../solver/graph';
import type { ClaimResult, Trap } from '../idea/types';
import type { BotWin } from './proved';

export type Verdict = 'puzzle' | 'weak' | 'unsolvable' | 'trivial' | 'unknown' | 'invalid';

export type Filter = 'solvable' | 'bots' | 'random' | 'tight';

export { DEFAULT_BUDGET, type Budget } from '../../solver/budget';

/** The stable figures of `gfl check`. One that does not apply, or was not proved, is null. */
export interface Figures {
  readonly verdict: Verdict;
  readonly par: number | null;
  readonly limit: number | null;
  readonly solution: string | null;
  readonly shortestSolutions: number | null;
  readonly winningBots: readonly string[] | null;
  readonly randomWinRate: number | null;
  readonly tightSteps: number | null;
  readonly failed: readonly Exclude<Filter, 'solvable'>[] | null;
}

export interface Finding extends LevelDiagnostic {
  /** The row of the verdict panel that it belongs under. */
  readonly filter?: Filter;
  /** Moves that show it when played. */
  readonly moves?: string;
  /** The id of the `Playback` that explains it. */
  readonly playback?: string;
  /** The claim that it is about, as an index into `Analysis.claims`. */
  readonly claim?: number;
  /** A change of the header to offer before any other cure. */
  readonly remedy?: { readonly label: string; readonly key: HeaderKey; readonly value: string };
}

/** The row of one claim, under those of the filters. */
export interface ClaimCheck extends ClaimResult {
  /** `unproved` where the budget ended first; `skipped` where the level has no win of one move or more. */
  readonly state: 'proving' | 'holds' | 'broken' | 'unproved' | 'skipped';
  /** "Blue must land on red". */
  readonly words: string;
  /** Why it is broken: "This win never puts blue on red." */
  readonly reason?: string;
  /** The id of the `Playback` of its counterexample, or of a trap that holds. */
  readonly playback?: string;
}

/** One row of the verdict panel. */
export interface Check {
  readonly filter: Filter;
  /** `open` is not proved either way yet; `skipped` does not apply, as when there is no solution. */
  readonly state: 'pass' | 'fail' | 'open' | 'skipped';
  /** "Solvable", "No bot wins", "Random play", "Tight steps". On failing, "Not solvable" and "A bot wins". */
  readonly label: string;
  /** "par 7", "0.41%", "4 of 11"; empty where there is none. */
  readonly figure: string;
}

/** All that is known of a level. Plain data, so it can cross to any thread. */
export interface Analysis extends Figures {
  /** The moves of the shortest win found, whatever the limit. It is `solution` once par is proved. */
  readonly bestWin: string | null;
  /** The verdict in a few words: "Real puzzle". */
  readonly headline: string;
  /** It is weak, but a lesson, of which that is no fault. */
  readonly isExcused?: boolean;
  /** One for each filter, in their order. */
  readonly checks: readonly Check[];
  /** Those of `must`, then those of `trap`. They may still be `proving` when `search` has ended. */
  readonly claims: readonly ClaimCheck[];
  readonly findings: readonly Finding[];
  /** Positions kept so far. */
  readonly positions: number;
  /** `searching` for progress on the way, `spent` where the budget ended before every figure was proved. */
  readonly search: 'searching' | 'complete' | 'spent';
}

export interface EasyStep {
  readonly move: Move;
  readonly alsoSafe: readonly Move[];
}

/** The play that leaves the fewest coloured grains without losing. */
export interface Closest {
  readonly moves: string;
  /** Those left, each with the cell where the file places it and the one where it ends, as indices. */
  readonly left: readonly { readonly cell: number; readonly grain: Grain; readonly endsAt: number }[];
}

/** What shows the designer why a verdict holds. No figure depends on it. */
export interface VerdictReasons {
  /** The spikes on which the opening settle loses, or else every first move does. */
  spikes?: readonly number[];
  closest?: Closest;
  /** What shuts in the first grain that has no route. */
  enclosure?: GrainRoute;
  /** The shortest solution with the fewest tight steps, where those are too few. */
  easiestRoute?: readonly EasyStep[];
  /** The first lure of a level that fails only for its tight steps. */
  lure?: Trap;
  intended?: Ending & { readonly spikes: readonly number[] };
  /** How a real puzzle with a short limit would fail at the usual one. */
  atUsualLimit?: BotWin | { readonly chance: number };
}
