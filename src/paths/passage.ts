// What a grain could pass if gravity always pointed where it needed. The proof that a level is unsolvable rests on
// this allowing every step that the rules do, so each doubt goes the grain's way: all glass may break, and a gate is
// open if its plate is anywhere on the board.
import type { Board } from '../core/board';
import { grainIn, tileIn } from '../core/cells';
import { EVERY_COLOUR, coloursIn, mergesOf, type Colours } from '../core/colours';
import { DIRECTIONS, STEP_X, STEP_Y, type Direction } from '../core/geometry';
import { isColoured, isPrimary, type Colour } from '../core/grains';
import { actionOf, admissionOf, ALL_TILES, tableByTile, variantOf, type Tile, type TileAction } from '../core/tiles';

/** What a tile is to a route that has entered it. */
type Role = 'open' | 'fatal' | 'sink' | 'plate' | 'dye' | 'mixer';

const ROLES: Readonly<Record<TileAction, Role>> = {
  nothing: 'open',
  holds: 'open',
  destroys: 'fatal',
  delivers: 'sink',
  opensGates: 'plate',
  dyes: 'dye',
  mixes: 'mixer',
};

function tilesThatAre(role: Role): Uint8Array {
  return tableByTile((tile) => ROLES[actionOf(tile)] === role);
}

export const IS_SINK = tilesThatAre('sink');
export const IS_DYE = tilesThatAre('dye');
export const IS_MIXER = tilesThatAre('mixer');
const IS_PLATE = tilesThatAre('plate');
export const IS_GATE = tableByTile((tile) => admissionOf(tile) === 'whileOpen');

function admittedBy(tile: Tile, way: Direction): Colours {
  // A spike lets a grain in, but no route goes on from it.
  if (ROLES[actionOf(tile)] === 'fatal') return 0;
  switch (admissionOf(tile)) {
    case 'all':
    case 'onceBroken':
    case 'whileOpen':
      return EVERY_COLOUR;
    case 'none':
      return 0;
    case 'itsColour':
      return 1 << variantOf(tile);
    case 'itsWay':
      return variantOf(tile) === way ? EVERY_COLOUR : 0;
  }
}

const ADMITTED = new Uint8Array(256 * 4);
for (const tile of ALL_TILES) for (const way of DIRECTIONS) ADMITTED[tile * 4 + way] = admittedBy(tile, way);

/**
 * A slide only brushes its side cell. Past any other tile it ends as two straight steps would, so these are the only
 * slides that a route needs.
 */
export function changesColour(tile: Tile): boolean {
  return (IS_MIXER[tile] | IS_DYE[tile]) !== 0;
}

/** `cell` is where the step ends, and `colour` what the grain is there, or 0 if that cell keeps it out. */
export type StepVisitor = (cell: number, colour: Colour | 0, isSlide: boolean) => void;

export class Passage {
  /** The cells of the coloured grains, and of the sinks, in reading order. */
  readonly grains: number[] = [];
  readonly sinks: number[] = [];
  readonly dyes: Colours = 0;
  /** The colours that a grain could meet on a mixer. */
  readonly partners: Colours;
  private plates = 0;

  constructor(readonly board: Board) {
    const { cells } = board;
    let placed: Colours = 0;
    let hasMixer = false;
    for (let index = 0; index < cells.length; index++) {
      const tile = tileIn(cells[index]);
      if (IS_SINK[tile]) this.sinks.push(index);
      else if (IS_DYE[tile]) this.dyes |= 1 << variantOf(tile);
      else if (IS_PLATE[tile]) this.plates |= 1 << variantOf(tile);
      else if (IS_MIXER[tile]) hasMixer = true;
      if (!isColoured(grainIn(cells[index]))) continue;
      this.grains.push(index);
      placed |= 1 << grainIn(cells[index]);
    }
    this.partners = hasMixer && this.grains.length > 1 ? placed | this.dyes : 0;
  }

  /** The colours that may enter a tile, moving that way. */
  admitted(tile: Tile, way: number): Colours {
    if (IS_GATE[tile] && !(this.plates & (1 << variantOf(tile)))) return 0;
    return ADMITTED[tile * 4 + way];
  }

  /** What a grain could be when it leaves a mixer. A primary is held there until it merges with another grain. */
  afterMixer(colour: Colour): Colours {
    return isPrimary(colour) ? mergesOf(colour, this.partners) : 1 << colour;
  }

  /** Visits each step that a grain might try from a cell: up, left, down, right. */
  eachStep(cell: number, colour: Colour, visit: StepVisitor): void {
    if (!IS_MIXER[tileIn(this.board.cells[cell])]) this.eachStepAs(cell, colour, visit);
    else for (const merged of coloursIn(this.afterMixer(colour))) this.eachStepAs(cell, merged, visit);
  }

  /** The next cell that way, or -1 past the edge. */
  beside(cell: number, way: number): number {
    const { width, cells } = this.board;
    const x = (cell % width) + STEP_X[way];
    const next = cell + STEP_Y[way] * width + STEP_X[way];
    return x < 0 || x >= width || next < 0 || next >= cells.length ? -1 : next;
  }

  private eachStepAs(cell: number, colour: Colour, visit: StepVisitor): void {
    for (let turn = 2; turn < 6; turn++) {
      const next = this.beside(cell, turn & 3);
      if (next < 0) continue;
      visit(next, this.colourAfter(next, colour, turn & 3), false);
      if (!changesColour(tileIn(this.board.cells[next]))) continue;
      for (const gravity of [(turn + 1) & 3, (turn + 3) & 3]) {
        const diagonal = this.beside(next, gravity);
        if (diagonal >= 0) visit(diagonal, this.colourAfter(diagonal, colour, gravity), true);
      }
    }
  }

  private colourAfter(cell: number, colour: Colour, way: number): Colour | 0 {
    const tile = tileIn(this.board.cells[cell]);
    if (!(this.admitted(tile, way) & (1 << colour))) return 0;
    return IS_DYE[tile] ? (variantOf(tile) as Colour) : colour;
  }
}
