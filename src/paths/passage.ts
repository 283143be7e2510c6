// What a grain could pass if gravity always pointed where it needed. The proof that a level is unsolvable rests on
// this allowing every step that the rules do, so each doubt goes the grain's way: all glass may break, and a gate is
// open if its plate is anywhere on the board.
import type { Board } from '../core/board';
import { grainIn, tileIn } from '../core/cells';
import { DIRECTIONS, STEP_X, STEP_Y, type Direction } from '../core/geometry';
import { COLOURS, isColoured, isPrimary, mix, type Colour } from '../core/grains';
import { ALL_TILES, kindOf, tileOf, variantOf, type Tile } from '../core/tiles';

/** A set of colours, with the bit `1 << colour` for each. */
export type Colours = number;
export const EVERY_COLOUR: Colours = 0b1111110;

export function coloursIn(colours: Colours): Colour[] {
  return COLOURS.filter((colour) => colours & (1 << colour));
}

/** The high half of a tile, which is quicker to test than its kind's name. */
export const KIND_BITS = 0xf0;
export const SINK = tileOf('sink');
export const DYE = tileOf('dye');
export const MIXER = tileOf('mixer');
const GATE = tileOf('gate');
const PLATE = tileOf('plate');

/** A spike lets a grain in, but no route goes on from it. */
function admittedBy(tile: Tile, way: Direction): Colours {
  const kind = kindOf(tile);
  if (kind === 'wall' || kind === 'spike') return 0;
  if (kind === 'sink' || kind === 'sieve') return 1 << variantOf(tile);
  return kind !== 'valve' || variantOf(tile) === way ? EVERY_COLOUR : 0;
}

const ADMITTED = new Uint8Array(256 * 4);
for (const tile of ALL_TILES) for (const way of DIRECTIONS) ADMITTED[tile * 4 + way] = admittedBy(tile, way);

/**
 * A slide only brushes its side cell. Past any other tile it ends as two straight steps would, so these are the only
 * slides that a route needs.
 */
export function changesColour(tile: Tile): boolean {
  return tile === MIXER || (tile & KIND_BITS) === DYE;
}

/** `cell` is where the step ends, and `colour` what the grain is there, or 0 if that cell keeps it out. */
export type StepVisitor = (cell: number, colour: Colour | 0, isSlide: boolean) => void;

export class Passage {
  /** The cells of the coloured grains, and of the sinks, in reading order. */
  readonly grains: number[] = [];
  readonly sinks: number[] = [];
  private placed: Colours = 0;
  private dyes: Colours = 0;
  private plates = 0;
  private hasMixer = false;

  constructor(readonly board: Board) {
    const { cells } = board;
    for (let index = 0; index < cells.length; index++) {
      const tile = tileIn(cells[index]);
      const kind = tile & KIND_BITS;
      if (kind === SINK) this.sinks.push(index);
      else if (kind === DYE) this.dyes |= 1 << variantOf(tile);
      else if (kind === PLATE) this.plates |= 1 << variantOf(tile);
      else if (kind === MIXER) this.hasMixer = true;
      if (!isColoured(grainIn(cells[index]))) continue;
      this.grains.push(index);
      this.placed |= 1 << grainIn(cells[index]);
    }
  }

  /** The colours that may enter a tile, moving that way. */
  admitted(tile: Tile, way: number): Colours {
    if ((tile & KIND_BITS) === GATE && !(this.plates & (1 << variantOf(tile)))) return 0;
    return ADMITTED[tile * 4 + way];
  }

  /** What a grain could be when it leaves a mixer. A primary is held there until it merges with another grain. */
  afterMixer(colour: Colour): Colours {
    if (!isPrimary(colour)) return 1 << colour;
    const partners = this.grains.length > 1 ? this.placed | this.dyes : 0;
    let merged = 0;
    for (const partner of COLOURS) if (partners & (1 << partner)) merged |= 1 << mix(colour, partner);
    return merged & EVERY_COLOUR;
  }

  /** Every colour that a grain of this one could come to have, wherever the dyes and mixers lie. */
  futuresOf(colour: Colour): Colours {
    const dyed = (1 << colour) | this.dyes;
    return this.hasMixer ? coloursIn(dyed).reduce((all, each) => all | this.afterMixer(each), dyed) : dyed;
  }

  /** Visits each step that a grain might try from a cell: up, left, down, right. */
  eachStep(cell: number, colour: Colour, visit: StepVisitor): void {
    if (tileIn(this.board.cells[cell]) !== MIXER) this.eachStepAs(cell, colour, visit);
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
    return (tile & KIND_BITS) === DYE ? (variantOf(tile) as Colour) : colour;
  }
}
