import type { PlayedTry } from '../analysis/players/types';

export interface TryView extends PlayedTry {
  readonly ending: 'won' | 'lost' | 'restarted' | 'unfinished';
}

export interface PlayerView {
  readonly name: string;
  readonly tries: readonly TryView[];
}

/** What a grid shows of its level's playtests. */
export interface PlaytestsView {
  /** Those who played the board that the document holds. */
  readonly players: readonly PlayerView[];
  /** How many played another. */
  readonly outdated: number;
}
