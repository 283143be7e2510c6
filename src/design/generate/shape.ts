import type { Board } from '../../core/board';
import { editBoard } from '../../core/edits';
import type { Rect } from '../../core/geometry';
import { WALL } from '../../core/tiles';

/** The share of each side that the chamber must span. */
const SPAN = 0.7;

/** The smallest rectangle that has only wall outside it. */
function chamberOf({ width, height, cells }: Board): Rect {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (cells[y * width + x] === WALL) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Outside the board is wall, so this changes nothing in play. */
export function cropped(board: Board): Board {
  const { x, y, width, height } = chamberOf(board);
  const [right, bottom] = [x + width - board.width, y + height - board.height];
  return editBoard(board, { kind: 'resize', left: -x, top: -y, right, bottom });
}

/** Separate open spaces, leaving out any that is wholly locked. */
function countChambers({ width, cells }: Board, locks: Uint8Array): number {
  const unseen = cells.slice();
  const fill = (index: number): void => {
    if (index < 0 || index >= cells.length || unseen[index] === WALL) return;
    unseen[index] = WALL;
    if (index % width > 0) fill(index - 1);
    if (index % width < width - 1) fill(index + 1);
    fill(index - width);
    fill(index + width);
  };
  let count = 0;
  for (let index = 0; index < cells.length; index++) {
    if (unseen[index] === WALL || locks[index]) continue;
    count++;
    fill(index);
  }
  return count;
}

/** A corner is where the outline turns, and a pinch is where walls touch only at a corner. Many look like noise. */
function outlineOf({ width, height, cells }: Board, locks: Uint8Array): { corners: number; pinches: number } {
  const isOpen = (x: number, y: number): number =>
    Number(x >= 0 && y >= 0 && x < width && y < height && cells[y * width + x] !== WALL);
  const outline = { corners: 0, pinches: 0 };
  for (let y = 0; y <= height; y++) {
    for (let x = 0, at = y * width, upperLeft = 0, left = 0; x <= width; x++, at++) {
      const upper = isOpen(x, y - 1);
      const here = isOpen(x, y);
      outline.corners += upperLeft ^ upper ^ left ^ here;
      const isPinch = upperLeft === here && upper === left && upper !== here;
      if (isPinch && !(locks[at] && locks[at - 1] && locks[at - width] && locks[at - width - 1])) outline.pinches++;
      upperLeft = upper;
      left = here;
    }
  }
  return outline;
}

/** How far a board is from being one clear chamber of about its own size. */
export function countBlemishes(board: Board, locks: Uint8Array): number {
  const chamber = chamberOf(board);
  const short = (side: 'width' | 'height'): number => Math.max(0, Math.ceil(SPAN * board[side]) - chamber[side]);
  const { corners, pinches } = outlineOf(board, locks);
  const breaks = Math.max(0, countChambers(board, locks) - 1) + pinches;
  // A designer's locked walls may leave less room, and have corners of their own.
  if (locks.includes(1)) return breaks;
  // Corners come in pairs.
  const spareCorners = Math.max(0, corners - Math.max(12, 2 * (board.width + board.height) - 4)) / 2;
  return breaks + spareCorners + short('width') + short('height');
}
