/** One player on one level, as far as the solver cares. */
export interface Tester {
  readonly tries: readonly PlayedTry[];
  /** The moves on the board at each hint. */
  readonly hintedAt: readonly string[];
  /** For one who never won: the moves on the board at the end. */
  readonly gaveUpAt?: string;
}

export interface PlayedTry {
  /** The moves on the board wherever undoing began, and last those that it ended with. */
  readonly lines: readonly string[];
}

/** A place where the same thing befell some tries. */
export interface Trouble {
  /** `doomed` is the move after which no win was left, and `slow` the one after which none was left within the limit. */
  readonly kind: 'doomed' | 'spike' | 'slow' | 'outOfMoves' | 'gaveUp' | 'hint';
  /** Of players for `gaveUp` and `hint`, and otherwise of tries. */
  readonly count: number;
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
