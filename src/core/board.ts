import { grainIn, type Cell } from './cells';
import { contains, indexOf, type Point, type Size } from './geometry';
import { isColoured, NO_GRAIN } from './grains';
import { FLOOR, WALL } from './tiles';

export const MAX_SIDE = 1024;
export const MAX_GRAINS = 4096;

/** Cells row by row. A board is a value: an edit makes a new one. */
export interface Board extends Size {
  readonly cells: Uint16Array;
}

export function filledBoard({ width, height }: Size, cell: Cell = FLOOR): Board {
  return { width, height, cells: new Uint16Array(width * height).fill(cell) };
}

/** Everything outside the board is wall. */
export function cellAt(board: Board, point: Point): Cell {
  return contains(board, point) ? board.cells[indexOf(board, point)] : WALL;
}

/** The indices of the cells that pass the test, in reading order. */
export function findCells({ cells }: Board, test: (cell: Cell) => boolean): number[] {
  const found: number[] = [];
  for (let index = 0; index < cells.length; index++) if (test(cells[index])) found.push(index);
  return found;
}

export function countGrains(board: Board): number {
  return findCells(board, (cell) => grainIn(cell) !== NO_GRAIN).length;
}

export function hasColouredGrain(board: Board): boolean {
  for (const cell of board.cells) if (isColoured(grainIn(cell))) return true;
  return false;
}

export function sameBoard(first: Board, second: Board): boolean {
  if (first.width !== second.width || first.height !== second.height) return false;
  for (let index = 0; index < first.cells.length; index++) if (first.cells[index] !== second.cells[index]) return false;
  return true;
}
