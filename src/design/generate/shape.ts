import { findCells, type Board } from '../../core/board';
import { editBoard } from '../../core/edits';
import type { Rect, Size } from '../../core/geometry';
import { WALL } from '../../core/tiles';

/** The share of each side that the chamber must span. */
const SPAN = 0.7;

export function neighboursOf({ width, height }: Size, index: number): number[] {
  const found = [];
  if (index >= width) found.push(index - width);
  if (index % width > 0) found.push(index - 1);
  if (index % width < width - 1) found.push(index + 1);
  if (index < width * (height - 1)) found.push(index + width);
  return found;
}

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
function countChambers(board: Board, locks: Uint8Array): number {
  const seen = new Uint8Array(board.cells.length);
  let count = 0;
  for (const first of findCells(board, (cell) => cell !== WALL)) {
    if (seen[first] || locks[first]) continue;
    count++;
    seen[first] = 1;
    const queue = [first];
    for (const index of queue) {
      for (const next of neighboursOf(board, index)) {
        if (seen[next] || board.cells[next] === WALL) continue;
        seen[next] = 1;
        queue.push(next);
      }
    }
  }
  return count;
}

/** Walls that touch only at a corner, which is what makes a board look like noise. */
function countPinches({ width, cells }: Board, locks: Uint8Array): number {
  let count = 0;
  for (let index = 0; index + width + 1 < cells.length; index++) {
    const [right, below] = [index + 1, index + width];
    const isWall = cells[index] === WALL;
    if (right % width === 0 || (cells[below + 1] === WALL) !== isWall) continue;
    if ((cells[right] === WALL) === isWall || (cells[below] === WALL) === isWall) continue;
    if (!(locks[index] && locks[right] && locks[below] && locks[below + 1])) count++;
  }
  return count;
}

/** Where the chamber's outline turns. Long straight walls are what make it look built. */
function countCorners({ width, height, cells }: Board): number {
  const isOpen = (x: number, y: number): number =>
    Number(x >= 0 && y >= 0 && x < width && y < height && cells[y * width + x] !== WALL);
  let count = 0;
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) count += isOpen(x - 1, y - 1) ^ isOpen(x, y - 1) ^ isOpen(x - 1, y) ^ isOpen(x, y);
  }
  return count;
}

/** How far a board is from being one clear chamber of about its own size. */
export function countBlemishes(board: Board, locks: Uint8Array): number {
  const chamber = chamberOf(board);
  const short = (side: 'width' | 'height'): number => Math.max(0, Math.ceil(SPAN * board[side]) - chamber[side]);
  const breaks = Math.max(0, countChambers(board, locks) - 1) + countPinches(board, locks);
  // A designer's locked walls may leave less room, and have corners of their own.
  if (locks.includes(1)) return breaks;
  // Corners come in pairs.
  const spareCorners = Math.max(0, countCorners(board) - Math.max(12, 2 * (board.width + board.height) - 4)) / 2;
  return breaks + spareCorners + short('width') + short('height');
}
