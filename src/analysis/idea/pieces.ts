import type { Board } from '../../core/board';
import { cellOf, grainIn, tileIn, type Cell } from '../../core/cells';
import { isColoured, NO_GRAIN } from '../../core/grains';
import { actionOf, FLOOR, WALL } from '../../core/tiles';
import type { PiecePart } from './types';

export interface Piece {
  /** Into `Board.cells`. */
  readonly index: number;
  readonly piece: Cell;
  /** What its cell holds once it is gone. */
  readonly without: Cell;
}

/** Each tile but floor, walls and sinks, and each grain: in reading order, and a tile before its grain. */
export function piecesOf({ cells }: Board): Piece[] {
  const pieces: Piece[] = [];
  cells.forEach((cell, index) => {
    const [tile, grain] = [tileIn(cell), grainIn(cell)];
    if (tile !== FLOOR && tile !== WALL && actionOf(tile) !== 'delivers')
      pieces.push({ index, piece: tile, without: cellOf(FLOOR, grain) });
    if (grain !== NO_GRAIN) pieces.push({ index, piece: cellOf(FLOOR, grain), without: tile });
  });
  return pieces;
}

/** A tool is a piece without which there is no win as short. `parWithout` is null where none is left. */
export function partPlayed(
  par: number,
  parWithout: number | null,
  piece: Cell = FLOOR,
): NonNullable<PiecePart['part']> {
  if (parWithout === null || parWithout > par) return 'tool';
  if (parWithout === par) return 'scenery';
  // With one grain fewer to send home, a shorter win is no news.
  return isColoured(grainIn(piece)) ? 'cargo' : 'obstacle';
}
