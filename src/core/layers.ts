import { cellOf, grainIn, holdsGrain, tileIn, type Cell } from './cells';
import { NO_GRAIN } from './grains';
import { FLOOR } from './tiles';

/** A grain goes on top of a tile and a tile under a grain; where the two cannot share a cell, the new one wins. */
export function layered(old: Cell, piece: Cell): Cell {
  if (grainIn(piece) === NO_GRAIN) return holdsGrain(piece) ? cellOf(piece, grainIn(old)) : piece;
  return tileIn(piece) === FLOOR && holdsGrain(tileIn(old)) ? cellOf(tileIn(old), grainIn(piece)) : piece;
}

/** The top layer goes first: a grain, else the tile. */
export function erased(old: Cell): Cell {
  return grainIn(old) === NO_GRAIN ? FLOOR : tileIn(old);
}
