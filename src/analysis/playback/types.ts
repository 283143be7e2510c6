import type { Point } from '../../core/geometry';
import type { Move } from '../../core/moves';

/** `slow` can still win, but not within the limit. `unknown` was not proved within the budget. */
export type Rating = 'best' | 'wasteful' | 'slow' | 'fatal' | 'unknown';

export interface RatedMove {
  readonly move: Move;
  readonly rating: Rating;
  /** The fewest moves to a win that start with this one, itself included. */
  readonly movesToWin: number | null;
}

/** What the solver knows of a game so far. */
export interface Advice {
  readonly moves: string;
  /** How each move played rates, from the position in which it was made. */
  readonly played: readonly Rating[];
  /** In the order `R`, `L`, `F`; empty once the game is over. */
  readonly next: readonly RatedMove[];
  /** A shortest win from here. */
  readonly finish: string | null;
  /** While there is no `finish`, a win from here that may not be the shortest. */
  readonly found?: { readonly moves: string; readonly isPastLimit: boolean };
}

/** The cells that sand enters in some game, 1 for each in `Board.cells`' order. */
export interface Reach {
  readonly cells: Uint8Array;
  /** False if the budget ended first, so that there may be more. */
  readonly complete: boolean;
}

/** One thing that can be watched: a solution, or the reason for a finding. */
export interface Playback {
  /** `solution`, `solution-2`…, `bot-RL`…, `intended`, `claim-1`…, `random`, `tight`, `unsolvable` or `trivial`. */
  readonly id: string;
  readonly kind: 'solution' | 'bot' | 'intended' | 'claim' | 'random' | 'tight' | 'unsolvable' | 'trivial';
  /** For a list: "Shortest solution", "Bot: always clockwise". */
  readonly title: string;
  /** What it shows, in a sentence. */
  readonly caption: string;
  /** Whether it is why the level falls short. */
  readonly fault: boolean;
  readonly moves: string;
  /** For each step of a winning route, the moves that are safe there, such as "RF"; null where that is not proved. */
  readonly safe?: readonly (string | null)[];
  /** The shorter solution that beats `intended`. */
  readonly rival?: string;
  /** The chance that random moves have won by move 1, 2… up to the limit, and the most that passes. */
  readonly luck?: { readonly byMove: readonly number[]; readonly threshold: number };
  /** Where the coloured grains that are never delivered lie after the moves. */
  readonly left?: readonly Point[];
  readonly reach?: Reach;
}
