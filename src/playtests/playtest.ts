import type { Board } from '../core/board';
import { payloadOf } from '../format/codes';

export const PLAYTEST_FORMAT = 1;
export const PLAYTEST_PREFIX = 'GFP1:';

/** Characters of `events`, over all of a player's levels. */
export const MAX_EVENTS = 100_000;
export const MAX_RECORDS = 1000;
/** Of an id, a title or a path. */
export const MAX_NAME_LENGTH = 250;
export const MAX_PLAYER_NAME = 40;
export const MAX_COMMENT = 280;
export const MAX_RATING = 5;
export const MAX_LEVEL_MS = 1e9;

/** What a player says of a level. */
export interface Opinion {
  readonly comment?: string;
  /** From 1 to `MAX_RATING`. */
  readonly rating?: number;
}

/** All that one player did on one board under one limit. It claims no outcome: a replay finds that. */
export interface LevelRecord extends Opinion {
  /** The level's path in the pack when it was played. */
  readonly file: string;
  /** Its `boardId`. */
  readonly board: string;
  readonly limit: number;
  /** The game let a try go past the limit. */
  readonly playOn?: boolean;
  /** With the next, it finds the level again once it is both renamed and changed. The first games noted neither. */
  readonly titleDigest?: string;
  /** Four digits for each row. */
  readonly rowDigests?: string;
  /** While the level was in sight and the player not idle. */
  readonly ms: number;
  /**
   * `R`, `L` and `F` are moves, `u` an undo, `x` a restart, `h` a hint, and `o` an opening of the level at its start.
   * `(RLF)` is an undo that brought back a game with those moves.
   */
  readonly events: string;
}

/** One player's play of one pack. Plain JSON, which only grows. */
export interface Playtest {
  readonly format: typeof PLAYTEST_FORMAT;
  /** The pack's id. */
  readonly pack: string;
  /** The pack's title, to name it by. */
  readonly title: string;
  /** Random. */
  readonly player: string;
  /** What they call themselves. */
  readonly name?: string;
  /** Rises whenever a name, comment or rating changes. */
  readonly revision?: number;
  /** Play went on past the limits, unrecorded. */
  readonly full?: boolean;
  /** The one opened last is last. */
  readonly levels: readonly LevelRecord[];
}

/** A level as it stands, with the limit that it is played under. */
export interface PlayedLevel {
  readonly file: string;
  readonly title?: string;
  readonly board: Board;
  readonly limit: number;
  readonly playOn?: boolean;
}

export function shortened(name: string): string {
  return name.slice(-MAX_NAME_LENGTH);
}

/** `player` is a random id. */
export function newPlaytest(pack: { readonly id: string; readonly title: string }, player: string): Playtest {
  const [id, title] = [shortened(pack.id), pack.title.slice(0, MAX_NAME_LENGTH)];
  return { format: PLAYTEST_FORMAT, pack: id, title, player: shortened(player), levels: [] };
}

export function eventCount({ levels }: Pick<Playtest, 'levels'>): number {
  return levels.reduce((sum, { events }) => sum + events.length, 0);
}

export function playtestCodeOf(playtest: Playtest): string {
  return PLAYTEST_PREFIX + payloadOf(JSON.stringify(playtest));
}
