/** One try at a level, as far as the solver cares. */
export interface PlayedTry {
  /** Each game that it led to: one wherever undoing began, and the one that it ended with. */
  readonly lines: readonly PlayedLine[];
  /** The moves on the board at each hint. */
  readonly hints: readonly string[];
  /** The most moves that the player was allowed. */
  readonly limit?: number;
  /** Whether this was the last try of a player who never won. */
  readonly gaveUp: boolean;
}

export interface PlayedLine {
  readonly moves: string;
  /** How many of them were left on the board from the line before. */
  readonly kept: number;
}

/** A place where the same thing befell some tries. */
export interface Trouble {
  /** `doomed` is the move after which no win was left, and `slow` the one after which none was left within the limit. */
  readonly kind: 'doomed' | 'spike' | 'slow' | 'outOfMoves' | 'gaveUp' | 'hint';
  /** The indexes of those tries. */
  readonly tries: readonly number[];
  /** The fewest moves by which any of them came there. */
  readonly way: string;
  /** The most that any took. */
  readonly latest: number;
  /** A game that shows it. It starts with `way`. */
  readonly example: string;
  /** For each try, how many moves it made from there before it turned back or ended. */
  readonly wentOn: readonly number[];
  /** How many of the tries undid their way back. */
  readonly undone: number;
}

export interface Troubles {
  /** The most important first. */
  readonly places: readonly Trouble[];
  /** How many tries the budget left unjudged: they may have been lost somewhere that is not listed. */
  readonly unproved: number;
}
