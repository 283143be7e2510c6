import type { Board } from './board';
import { cellOf, grainIn, tileIn, type Cell } from './cells';
import { DOWN, LEFT, RIGHT, UP, type Direction, type Point, type Size } from './geometry';
import { kindOf, tableByTile, TILE_TABLE, variantOf } from './tiles';

export const TRANSFORMS = ['mirrorLeftRight', 'mirrorTopBottom', 'clockwise', 'anticlockwise'] as const;
export type Transform = (typeof TRANSFORMS)[number];

/** Where an arrow pointing down, right, up and left ends up. */
const TURNED_ARROWS: Readonly<Record<Transform, readonly Direction[]>> = {
  mirrorLeftRight: [DOWN, LEFT, UP, RIGHT],
  mirrorTopBottom: [UP, RIGHT, DOWN, LEFT],
  clockwise: [LEFT, DOWN, RIGHT, UP],
  anticlockwise: [RIGHT, UP, LEFT, DOWN],
};
const POINTS = tableByTile((tile) => TILE_TABLE[kindOf(tile)].variety === 'direction');

export function isMirror(transform: Transform): boolean {
  return transform === 'mirrorLeftRight' || transform === 'mirrorTopBottom';
}

export function transformCell(cell: Cell, transform: Transform): Cell {
  const tile = tileIn(cell);
  if (!POINTS[tile]) return cell;
  const arrow = variantOf(tile);
  return cellOf(tile - arrow + TURNED_ARROWS[transform][arrow], grainIn(cell));
}

export function transformSize({ width, height }: Size, transform: Transform): Size {
  return isMirror(transform) ? { width, height } : { width: height, height: width };
}

/** Where a cell of a board of this size ends up. */
export function transformPoint({ width, height }: Size, { x, y }: Point, transform: Transform): Point {
  switch (transform) {
    case 'mirrorLeftRight':
      return { x: width - 1 - x, y };
    case 'mirrorTopBottom':
      return { x, y: height - 1 - y };
    case 'clockwise':
      return { x: height - 1 - y, y: x };
    case 'anticlockwise':
      return { x: y, y: width - 1 - x };
  }
}

export function transformBoard(board: Board, transform: Transform): Board {
  const size = transformSize(board, transform);
  const cells = new Uint16Array(board.cells.length);
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const to = transformPoint(board, { x, y }, transform);
      cells[to.y * size.width + to.x] = transformCell(board.cells[y * board.width + x], transform);
    }
  }
  return { ...size, cells };
}

export const MIRRORS = ['mirrorLeftRight', 'mirrorTopBottom'] as const satisfies readonly Transform[];
export type Mirror = (typeof MIRRORS)[number];

/** What painting one cell puts where, under these mirrors. It comes last itself, so a cell on an axis is as painted. */
export function withMirrorImages(size: Size, point: Point, piece: Cell, mirrors: readonly Mirror[]): [Point, Cell][] {
  if (!mirrors.length) return [[point, piece]];
  const [mirror, ...rest] = mirrors;
  return [
    ...withMirrorImages(size, transformPoint(size, point, mirror), transformCell(piece, mirror), rest),
    ...withMirrorImages(size, point, piece, rest),
  ];
}
