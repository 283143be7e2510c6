// Changes to the value of `must` or `trap` that keep the spelling of all the rest, unreadable items too.
import { cellAfter, sizeAfterMove, type CellMove } from '../core/cell-moves';
import type { ClaimKey, Place } from '../core/claims';
import { contains, type Size } from '../core/geometry';
import { tileText, type Tile } from '../core/tiles';
import { transformCell } from '../core/transform';
import { CUT_CELL, type Columns } from './claim-events';
import { claimItems, folded } from './claims';

function placeAfter(
  place: Place,
  typed: string,
  size: Size,
  move: CellMove,
  goesWhole?: (tile: Tile) => boolean,
): string {
  if ('tileKind' in place) return typed;
  if ('tile' in place) {
    const turns =
      move.kind === 'transform' ? [move.transform] : move.kind === 'carry' && goesWhole?.(place.tile) ? move.turns : [];
    const tile = turns.reduce(transformCell, place.tile);
    return tile === place.tile ? typed : tileText(tile);
  }
  const { cell } = place;
  // A cell that was never on the board must not come to mean one that is.
  if (!contains(size, cell)) return contains(sizeAfterMove(size, move), cell) ? CUT_CELL : typed;
  const moved = cellAfter(size, cell, move);
  if (!moved) return CUT_CELL;
  const [column, row] = folded(typed).matchAll(/\d+/g);
  const withNumber = (text: string, { 0: old, index }: RegExpExecArray, now: number): string =>
    Number(old) === now ? text : text.slice(0, index) + String(now) + text.slice(index + old.length);
  return withNumber(withNumber(typed, row, moved.y), column, moved.x);
}

/** Each cell and valve follows the move. A cell that is cut away becomes `?`, which is warned of. */
export function claimsAfter(
  key: ClaimKey,
  typed: string,
  size: Size,
  move: CellMove,
  goesWhole?: (tile: Tile) => boolean,
): string {
  let result = '';
  let done = 0;
  for (const { place, at } of claimItems(key, typed).flatMap(({ places }) => places)) {
    result += typed.slice(done, at[0]) + placeAfter(place, typed.slice(...at), size, move, goesWhole);
    done = at[1];
  }
  return result + typed.slice(done);
}

/** The value with one more item. */
export function withItem(typed: string | undefined, item: string): string {
  if (!typed) return item;
  return folded(typed.slice(-1)) === ';' ? `${typed} ${item}` : `${typed}; ${item}`;
}

/** The value without what stands at these columns. Null for nothing, which takes the key out. */
export function withoutItem(typed: string, [start, end]: Columns): string | null {
  const value = folded(typed);
  const next = value.slice(end).search(/[^; ]/);
  if (next >= 0) return typed.slice(0, start) + typed.slice(end + next);
  let kept = start;
  while (kept > 0 && '; '.includes(value[kept - 1])) kept--;
  return typed.slice(0, kept) || null;
}
