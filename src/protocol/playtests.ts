import type { PlayedTry, Tester } from '../analysis/players/types';
import type { TryOutcome } from '../playtests/types';

export interface TryView extends PlayedTry {
  readonly outcome: TryOutcome;
}

export interface PlayerView extends Tester {
  readonly name: string;
  readonly tries: readonly TryView[];
}

/** What a grid shows of its level's playtests. */
export interface PlaytestsView {
  /** The `boardId` and the limit that `players` played. The document may have moved on since. */
  readonly board: string;
  readonly limit?: number;
  readonly players: readonly PlayerView[];
  /** How many played the level with another board or limit. */
  readonly outdated: number;
}
