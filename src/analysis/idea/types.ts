import type { Claim, GrainKind, PassEvent } from '../../core/claims';
import type { Cell } from '../../core/cells';
import type { Point } from '../../core/geometry';
import type { Colour } from '../../core/grains';
import type { Move } from '../../core/moves';
import type { Trick } from '../../core/tricks';

export interface ClaimResult {
  readonly claim: Claim;
  /** Null where the level has no win of one move or more, or the budget ended first. */
  readonly holds: boolean | null;
  /** The first shortest win that breaks a `must`. */
  readonly counterexample: string | null;
  /** For a `trap` that holds: the moves up to and including the first such trap. */
  readonly example?: string;
}

/** A claim that holds and is worth telling. */
export interface Fact {
  readonly claim: Claim;
  /** Where its events first happen in the solution. */
  readonly cells: readonly Point[];
  /** It names a piece that the level does not need, or a trick says the same. */
  readonly isBeside?: boolean;
}

/** A trick that a level needs, told as closely as is true of every win. */
export interface ToldTrick {
  readonly trick: Trick;
  /** What Pin writes. It holds. */
  readonly claim?: Claim;
  readonly who: GrainKind;
  /** The grain that is stood on. */
  readonly on?: GrainKind;
  /** The tile that does it, where every win uses the same one and the level needs it. */
  readonly tileAt?: Point;
  /** The pieces to light. */
  readonly cells: readonly Point[];
  /** A game that shows it, and the number of the move in which it happens. */
  readonly moves: string;
  readonly move: number;
}

/** A move from a position on a shortest solution that leaves the level playing, but never to be won. */
export interface Trap {
  /** The first shortest way to the position, and then the move. */
  readonly moves: string;
  /** It leaves fewer coloured grains, so it looks like progress. */
  readonly isLure: boolean;
  /** What it makes happen, the most telling first: deliveries, other special tiles, then landings. It may be nothing. */
  readonly events: readonly { readonly event: PassEvent; readonly cell: Point }[];
  /** The colours still on the board after it. */
  readonly left: readonly Colour[];
  /** How many coloured grains that is. */
  readonly colouredLeft: number;
}

export interface PiecePart extends Point {
  /** A bare tile, or a grain on floor. */
  readonly piece: Cell;
  /** Par, at any length, without it; null if there is then no win, or if that was not proved. */
  readonly parWithout: number | null;
  /** A tool: no win without it, or a longer one. An obstacle, or a coloured grain as cargo: a shorter one. Null where that was not proved. */
  readonly part: 'tool' | 'obstacle' | 'cargo' | 'scenery' | null;
}

/** One move of the solution. */
export interface SolutionStep {
  readonly move: Move;
  /** The moves that were proved safe from the position before it, and those proved to be traps, lures among them. */
  readonly safe: readonly Move[];
  readonly traps: readonly Move[];
  readonly lures: readonly Move[];
  /** Proved to be the only safe move. */
  readonly isTight: boolean;
}

/** What a level is about. A figure is null until it is proved, and where the level has no win within its limit. */
export interface Idea {
  /** Null if there is no win of one move or more within the limit, or none was found. */
  readonly par: number | null;
  /** In the table's order. */
  readonly tricks: readonly Trick[] | null;
  /** Those that are proved so far, rare ones first. */
  readonly told: readonly ToldTrick[];
  /** For a trick whose claim is false: the first shortest win that does without it. */
  readonly waysRound: Partial<Record<Trick, string>>;
  /** The most telling first. */
  readonly always: readonly Fact[] | null;
  readonly trapCount: number | null;
  readonly lureCount: number | null;
  /** The first few that were proved, lures first. */
  readonly traps: readonly Trap[];
  readonly steps: readonly SolutionStep[];
  readonly previewWinRate: number | null;
  /** The simulated player's median. */
  readonly tries: number | null;
  /** In reading order, a tile before its grain; so far, while the search runs. */
  readonly pieces: readonly PiecePart[];
  readonly search: 'searching' | 'complete' | 'spent';
}
