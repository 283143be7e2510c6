import type { Point, Size } from '../../core/geometry';
import { MOVES, movesOf } from '../../core/moves';

/** `open` can still be won and `dead` cannot, both proved; `unproved` is neither. */
export type PlaceKind = 'solution' | 'open' | 'dead' | 'unproved' | 'won' | 'lost';

/** Where a move leads when that is not on the map. */
export const FOLDED = -1;

/** A position, the win, or the loss that follows one position. */
export interface MapPlace {
  readonly kind: PlaceKind;
  /** The fewest moves that reach it across the map. Their number is its column. */
  readonly way: string;
  /** For each of `MOVES`, the index of the place that it leads to, or `FOLDED`. Empty once the game is over. */
  readonly next: readonly number[];
}

export interface MapContents {
  /** The start comes first, and no place comes before one in an earlier column. */
  readonly places: readonly MapPlace[];
  /** The first shortest solution, if one was found. */
  readonly solution?: string;
  /** Whether it was proved that there is none. */
  readonly unsolvable: boolean;
  /** How many positions are known and not shown. */
  readonly folded: number;
  /** Whether the level has no positions but those shown and those counted as folded. */
  readonly allCounted: boolean;
}

/** Neighbours in a column are at least 1 apart. */
export interface PositionMap extends MapContents, Size {
  readonly places: readonly (MapPlace & Point)[];
}

/** The indexes of the places that these moves visit, the start included. It ends in `FOLDED` if they leave the map. */
export function trailOf({ places }: MapContents, moves: string): number[] {
  const trail = [0];
  for (const move of movesOf(moves)) {
    const at = trail[trail.length - 1];
    if (at === FOLDED || places[at].next.length === 0) break;
    trail.push(places[at].next[MOVES.indexOf(move)]);
  }
  return trail;
}

/** Whether the move between two places is part of a shortest solution. */
export function isSolutionStep(from: MapPlace, to: MapPlace): boolean {
  return from.kind === 'solution' && ['solution', 'won'].includes(to.kind) && to.way.length === from.way.length + 1;
}
