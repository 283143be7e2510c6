import { MAX_GRAINS, type Board } from '../core/board';
import { cellOf, grainIn, tileIn } from '../core/cells';
import { DOWN, type Direction } from '../core/geometry';
import { NO_GRAIN, STONE, type Grain } from '../core/grains';
import { MOVE_TABLE, MOVES } from '../core/moves';
import { FLOOR, tileOf } from '../core/tiles';
import { Chamber, type Recorder } from './chamber';
import type { Outcome } from './types';

const GLASS = tileOf('glass');
const QUARTER_TURNS = MOVES.map((move) => MOVE_TABLE[move].quarterTurns);
const GRAVITY_BITS = 2;

/**
 * Plays moves on the packed positions of one board. A position is `words` 32-bit words: gravity and a bit for each
 * broken glass, then `spot << 3 | grain` for each grain in reading order, as many to a word as fit, then zeros.
 * Equal positions have equal words.
 */
export class Mover {
  readonly chamber: Chamber;
  readonly words: number;
  /** The position that the last `open` or `move` came to. */
  readonly result: Int32Array;
  private readonly headWords: number;
  private readonly grainBits: number;
  private readonly grainCells: number[] = [];
  readonly glassSpots: number[] = [];
  private readonly glassBits = new Map<number, number>();
  /** The glass that is broken in the chamber now, laid out as in a position. */
  private readonly broken: Int32Array;

  constructor(readonly board: Board) {
    const chamber = (this.chamber = new Chamber(board));
    for (let cell = 0; cell < board.cells.length; cell++) {
      if (grainIn(board.cells[cell]) !== NO_GRAIN) this.grainCells.push(cell);
      else if (board.cells[cell] === GLASS) {
        this.glassBits.set(chamber.spotOf(cell), GRAVITY_BITS + this.glassSpots.length);
        this.glassSpots.push(chamber.spotOf(cell));
      }
    }
    if (this.grainCells.length > MAX_GRAINS) throw new RangeError(`A board holds at most ${MAX_GRAINS} grains.`);
    this.headWords = (GRAVITY_BITS + this.glassSpots.length + 31) >> 5;
    this.grainBits = 35 - Math.clz32(chamber.cells.length);
    this.words = this.headWords + Math.ceil(this.grainCells.length / Math.floor(32 / this.grainBits));
    this.result = new Int32Array(this.words);
    this.broken = new Int32Array(this.headWords);
  }

  /** The opening settle. */
  open(recorder?: Recorder): Outcome {
    const { chamber, board } = this;
    for (let word = 0; word < this.headWords; word++) this.setGlass(word, 0);
    for (const cell of this.grainCells) chamber.place(chamber.spotOf(cell), grainIn(board.cells[cell]));
    return this.pack(DOWN, chamber.settle(DOWN, false, recorder));
  }

  /** Plays `MOVES[move]` from the position that starts at `positions[at]`, which may be `result` itself. */
  move(positions: Int32Array, at: number, move: number, stopAtLoss: boolean, recorder?: Recorder): Outcome {
    const { chamber, headWords, grainBits, words } = this;
    const before = positions[at] & 3;
    const hasGlass = this.glassSpots.length > 0;
    if (hasGlass) {
      for (let word = 0; word < headWords; word++) this.setGlass(word, positions[at + word] & (word ? -1 : ~3));
    }
    const down = chamber.offset(before);
    const mask = (1 << grainBits) - 1;
    for (let word = headWords; word < words; word++) {
      for (let packed = positions[at + word]; packed !== 0; packed >>>= grainBits) {
        const spot = (packed & mask) >> 3;
        chamber.place(spot, packed & 7);
        if (hasGlass && chamber.cells[spot + down] === GLASS) this.breakGlass(spot + down, recorder);
      }
    }
    const gravity = (before + QUARTER_TURNS[move]) & 3;
    return this.pack(gravity, chamber.settle(gravity, stopAtLoss, recorder));
  }

  gravityOf(positions: Int32Array, at = 0): Direction {
    return (positions[at] & 3) as Direction;
  }

  /** A position's grains in reading order. */
  grainsOf(positions: Int32Array, at = 0): { cell: number; grain: Grain }[] {
    const grains = [];
    for (let word = this.headWords; word < this.words; word++) {
      for (let packed = positions[at + word]; packed !== 0; packed >>>= this.grainBits) {
        const spot = (packed & ((1 << this.grainBits) - 1)) >> 3;
        grains.push({ cell: this.chamber.cellOf(spot), grain: (packed & 7) as Grain });
      }
    }
    return grains;
  }

  /** How many coloured grains a position still has. */
  colouredIn(positions: Int32Array, at = 0): number {
    let count = 0;
    for (let word = this.headWords; word < this.words; word++) {
      for (let packed = positions[at + word]; packed !== 0; packed >>>= this.grainBits) {
        if ((packed & 7) !== STONE) count++;
      }
    }
    return count;
  }

  /** A position as a board, with broken glass as floor. */
  boardOf(positions: Int32Array, at = 0): Board {
    const broken = this.glassSpots
      .filter((_, index) => (positions[at + ((index + GRAVITY_BITS) >> 5)] >> (index + GRAVITY_BITS)) & 1)
      .map((spot) => this.chamber.cellOf(spot));
    return boardWith(this.board, this.grainsOf(positions, at), broken);
  }

  private setGlass(word: number, bits: number): void {
    for (let changed = this.broken[word] ^ bits; changed !== 0; changed &= changed - 1) {
      const bit = 31 - Math.clz32(changed & -changed);
      this.chamber.cells[this.glassSpots[word * 32 + bit - GRAVITY_BITS]] = (bits >> bit) & 1 ? FLOOR : GLASS;
    }
    this.broken[word] = bits;
  }

  private breakGlass(spot: number, recorder?: Recorder): void {
    const bit = this.glassBits.get(spot) as number;
    this.broken[bit >> 5] |= 1 << (bit & 31);
    this.chamber.cells[spot] = FLOOR;
    recorder?.glassBroke(this.chamber.cellOf(spot));
  }

  /** Lifts every grain off the chamber into `result`. */
  private pack(gravity: number, lost: boolean): Outcome {
    const { chamber, result, grainBits, words } = this;
    const { stops } = chamber;
    let word = 0;
    for (; word < this.headWords; word++) result[word] = this.broken[word];
    result[0] |= gravity;
    let packed = 0;
    let shift = 0;
    let kinds = 0;
    for (let index = 0; index < stops.length; index++) {
      for (let bits = stops[index]; bits !== 0; bits &= bits - 1) {
        const spot = index * 32 + 31 - Math.clz32(bits & -bits);
        const grain = chamber.lift(spot);
        // A mixer's grain may have merged and left since it stopped there.
        if (grain === NO_GRAIN) continue;
        kinds |= 1 << grain;
        packed |= ((spot << 3) | grain) << shift;
        shift += grainBits;
        if (shift + grainBits > 32) {
          result[word++] = packed;
          packed = shift = 0;
        }
      }
      stops[index] = 0;
    }
    for (; word < words; packed = 0) result[word++] = packed;
    chamber.steps += 2 * words + (stops.length >> 2);
    if (lost) return 'lost';
    return (kinds & ~(1 << STONE)) === 0 ? 'won' : 'playing';
  }
}

/** The board's tiles with these grains on them, and this glass turned to floor. */
export function boardWith(
  board: Board,
  grains: readonly { readonly cell: number; readonly grain: Grain }[],
  brokenGlass: Iterable<number>,
): Board {
  const cells = board.cells.map(tileIn);
  for (const cell of brokenGlass) cells[cell] = FLOOR;
  for (const { cell, grain } of grains) cells[cell] = cellOf(cells[cell], grain);
  return { width: board.width, height: board.height, cells };
}
