import type { Board } from '../../core/board';
import { tileIn, type Cell } from '../../core/cells';
import { editBoard } from '../../core/edits';
import { contains, DIRECTIONS, indexOf, pointOf, STEP_X, STEP_Y, type Rect } from '../../core/geometry';
import { FLOOR, removesGrain, WALL } from '../../core/tiles';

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

function sidesOf(board: Board, index: number): Cell[] {
  const { x, y } = pointOf(board, index);
  return DIRECTIONS.map((way) => ({ x: x + STEP_X[way], y: y + STEP_Y[way] })).map((at) =>
    contains(board, at) ? board.cells[indexOf(board, at)] : WALL,
  );
}

/** What makes a board look scattered, and not drawn. */
export interface Clutter {
  readonly corners: number;
  /** Walls that touch neither another wall nor the edge. */
  readonly specks: number;
  /** Squares of 3 × 3, and of 2 × 2, with no wall in them. */
  readonly halls: number;
  readonly nooks: number;
  /** For each sink and spike, its sides that are not set into a wall, past the first. */
  readonly exposed: readonly number[];
  readonly pieces: number;
}

export function clutterOf(board: Board, locks: Uint8Array): Clutter {
  const { width, height, cells } = board;
  const isSolid = (cell: Cell): boolean => cell === WALL || removesGrain(tileIn(cell));
  // A sink in a notch reads as a part of the wall.
  const outline = cells.slice();
  const exposed: number[] = [];
  let [specks, halls, nooks, pieces] = [0, 0, 0, 0];
  cells.forEach((cell, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const isInside = x > 0 && y > 0 && x < width - 1 && y < height - 1;
    if (cell === WALL) return void (specks += Number(isInside && !sidesOf(board, at).some(isSolid)));
    const isOpenRow = (middle: number): boolean =>
      cells[middle - 1] !== WALL && cells[middle] !== WALL && cells[middle + 1] !== WALL;
    halls += Number(isInside && isOpenRow(at - width) && isOpenRow(at) && isOpenRow(at + width));
    nooks += Number(
      x > 0 && y > 0 && cells[at - 1] !== WALL && cells[at - width] !== WALL && cells[at - width - 1] !== WALL,
    );
    if (cell === FLOOR) return;
    pieces++;
    if (!isSolid(cell)) return;
    const open = sidesOf(board, at).filter((side) => !isSolid(side)).length;
    exposed.push(Math.max(open - 1, 0));
    if (open < 2) outline[at] = WALL;
  });
  return {
    corners: outlineOf({ width, height, cells: outline }, locks).corners,
    specks,
    halls,
    nooks,
    exposed,
    pieces,
  };
}
