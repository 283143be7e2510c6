import type { CellMove } from '../core/cell-moves';
import { CLAIM_KEYS } from '../core/claims';
import type { Size } from '../core/geometry';
import { lockedAreas, lockMask, locksText } from '../core/locks';
import type { Tile } from '../core/tiles';
import { claimsAfter } from './claim-edits';
import { readValue } from './header';
import { locksAfter } from './locked';

/** The header's keys whose values name cells. */
export const NAMING_KEYS = ['locked', ...CLAIM_KEYS] as const;
export type NamingKey = (typeof NAMING_KEYS)[number];

/**
 * Such a value once its cells have moved, or undefined if it has none left. What stays put keeps its spelling.
 * A carry turns a valve that a claim names only if `goesWhole` says that it leaves none of that kind behind.
 */
export function namesAfter(
  key: NamingKey,
  typed: string | undefined,
  size: Size,
  move: CellMove,
  goesWhole?: (tile: Tile) => boolean,
): string | undefined {
  if (!typed) return typed;
  if (key !== 'locked') return claimsAfter(key, typed, size, move, goesWhole);
  const fields = readValue(key, typed);
  if ('code' in fields || !fields.locked) return typed;
  const moved = locksText(locksAfter(size, fields.locked, move));
  const unmoved = locksText(lockedAreas(size, lockMask(size, fields.locked)));
  const keepsSpelling = moved === locksText(fields.locked) || (move.kind === 'carry' && moved === unmoved);
  return keepsSpelling ? typed : (moved ?? undefined);
}
