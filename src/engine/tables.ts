import { cellOf, grainIn, tileIn, ALL_CELLS, type Cell } from '../core/cells';
import { DIRECTIONS, type Direction } from '../core/geometry';
import { GRAINS, isPrimary, mix, NO_GRAIN } from '../core/grains';
import { actionOf, admissionOf, removesGrain, tableByTile, variantOf, type Tile } from '../core/tiles';

// What each cell lets a grain do, worked out once for all levels. An entry is a set of tickets: a bit for each kind
// of grain, and one for each gate number. A grain carries its own bit and those of the open gates, so one `&` answers
// "may it enter?", and a gate that opens changes no table.

/** Set on a cell whose grain cannot move again before the next turn: it is in mud, or hemmed in for good. */
export const STUCK = 1 << 11;
/** A table has this many entries for each direction of travel. At a power of two, the rows would crowd the CPU's cache. */
export const TABLE_ROW = 2 * STUCK + 208;
/** Gate n's ticket is bit `GATE_TICKETS + n`. */
export const GATE_TICKETS = 7;
export const EVERY_GATE = 0b1111111110 << GATE_TICKETS;
const EVERY_GRAIN = 0b11111110;

function admitted(tile: Tile, direction: Direction): number {
  const variant = variantOf(tile);
  switch (admissionOf(tile)) {
    case 'all':
      return EVERY_GRAIN;
    case 'none':
    case 'onceBroken':
      return 0;
    case 'itsColour':
      return 1 << variant;
    case 'whileOpen':
      return 1 << (GATE_TICKETS + variant);
    case 'itsWay':
      return variant === direction ? EVERY_GRAIN : 0;
  }
}

function heldByMixer(cell: Cell): boolean {
  return actionOf(tileIn(cell)) === 'mixes' && isPrimary(grainIn(cell));
}

function mergesWith(cell: Cell): number {
  if (!heldByMixer(cell)) return 0;
  return GRAINS.reduce((tickets, grain) => (mix(grain, grainIn(cell)) ? tickets | (1 << grain) : tickets), 0);
}

/** The tile admits the grain, and its own grain, if any, may yet leave. */
export const ADMITS = new Int32Array(4 * TABLE_ROW);
/** The tile admits the grain and has room for it. */
export const HAS_ROOM = new Int32Array(4 * TABLE_ROW);
/** A sliding grain may brush past. */
export const BRUSHES = new Int32Array(4 * TABLE_ROW);
/** The cell's own grain's ticket, or 0 if there is none or it is held. */
export const FREE_GRAIN = new Uint8Array(TABLE_ROW);
/** By tile: the number of the gates that a grain on it opens, or 0. */
export const OPENS_GATES = tableByTile((tile) => (actionOf(tile) === 'opensGates' ? variantOf(tile) : 0));
/** By tile: it gives way to floor when a move is made with a grain resting on it. */
export const BREAKS = tableByTile((tile) => admissionOf(tile) === 'onceBroken');

for (const cell of ALL_CELLS) {
  const tile = tileIn(cell);
  const empty = cell === cellOf(tile);
  if (grainIn(cell) !== NO_GRAIN && !heldByMixer(cell)) FREE_GRAIN[cell] = 1 << grainIn(cell);
  for (const direction of DIRECTIONS) {
    const entry = direction * TABLE_ROW + cell;
    const tickets = admitted(tile, direction);
    ADMITS[entry] = tickets;
    HAS_ROOM[entry] = empty ? tickets : mergesWith(cell);
    BRUSHES[entry] = empty && !removesGrain(tile) ? tickets : 0;
  }
}
