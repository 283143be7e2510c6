import type { Opinion } from './playtest';

/** As our engine finds it. `playing` is a game that was left while it could go on. */
export type TryOutcome = 'won' | 'lost' | 'outOfMoves' | 'playing';

/** From a start to a win, a restart or the end of the record, with at least one move. */
export interface Try {
  /** The player's id. */
  readonly player: string;
  /** On the board when it ended. Empty if every move was undone. */
  readonly moves: string;
  readonly outcome: TryOutcome;
  /** Each line of moves, from the start, that the player went down and then took back. */
  readonly undone: readonly string[];
}

/** One player on one level. */
export interface PlayerResult extends Opinion {
  readonly player: string;
  readonly name?: string;
  readonly won: boolean;
  /** They won only by playing on past the limit. */
  readonly pastLimit?: boolean;
  readonly tries: number;
  /** Up to and including the first win. */
  readonly triesToWin?: number;
  /** The moves of the shortest win. */
  readonly best?: number;
  readonly undos: number;
  readonly hints: number;
  readonly seconds: number;
  /** For one who never won: the moves to the position where their last try ended. */
  readonly gaveUpAt?: string;
  /** Of the levels that they left unwon, bonus levels aside, this is the one that they opened last. */
  readonly stoppedHere: boolean;
}

export interface LevelStatistics {
  /** Those who opened it. */
  readonly players: number;
  readonly won: number;
  readonly tries: number;
  readonly undos: number;
  readonly hints: number;
  readonly seconds: number;
  /** The players who stopped here. */
  readonly stopped: number;
  /** The players of another board or limit under this level's name. That play is in no other figure. */
  readonly changed: number;
  /** In the order of the players' ids. */
  readonly results: readonly PlayerResult[];
}

export interface LevelPlaytests {
  readonly statistics: LevelStatistics;
  /** Player by player, each in the order of play. */
  readonly tries: readonly Try[];
  /** The moves on the board at each hint. */
  readonly hinted: readonly Pick<Try, 'player' | 'moves'>[];
}
