// What the game's page shows. It holds no rules of its own: the controller replays every game before it counts.

import type { PackRemark } from './pack-source';

export type Stars = 0 | 1 | 2 | 3;

export interface LevelCard {
  /** Its name in saved progress. */
  readonly id: string;
  readonly title: string;
  /** The file's text. */
  readonly text: string;
  readonly stars: Stars;
}

export interface ChapterCard {
  /** Empty for levels in the pack's own folder. */
  readonly name: string;
  readonly intro?: string;
  /** How many more levels of the chapter before must be won; 0 once it is open. */
  readonly winsNeeded: number;
  readonly levels: readonly LevelCard[];
}

export interface AchievementCard {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly kind: 'playing' | 'designing';
  /** A codicon's name. */
  readonly icon: string;
  readonly earned: boolean;
}

export interface PackView {
  readonly title: string;
  readonly author?: string;
  readonly intro?: string;
  /** Only once every level is won. It is empty for a pack that has none. */
  readonly ending?: string;
  readonly chapters: readonly ChapterCard[];
  /** What cannot be played, and why. */
  readonly refusals: readonly PackRemark[];
}

export interface GameView extends PackView {
  readonly clocks: number;
  readonly daily: { readonly date: string; readonly won: boolean; readonly streak: number };
  readonly bestFloor: number;
  readonly achievements: readonly AchievementCard[];
}

/** A level being played. */
export interface Round {
  readonly kind: 'campaign' | 'pack' | 'daily' | 'tower';
  /** "Spikes 2", "Daily 2026-01-31", "Floor 3". */
  readonly place: string;
  readonly text: string;
  readonly par: number;
  readonly limit: number;
}

export interface RoundResult {
  readonly won: boolean;
  readonly stars: Stars;
  readonly clockEarned: boolean;
  /** Whether a next level or floor is open. */
  readonly hasNext: boolean;
  /** Further news, a sentence each: a chapter opened, a streak, a best floor. */
  readonly news: readonly string[];
}
