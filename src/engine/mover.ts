import { MAX_GRAINS, type Board } from '../core/board';
import { cellOf, grainIn, tileIn } from '../core/cells';
import { DOWN, type Direction } from '../core/geometry';
import { NO_GRAIN, STONE, type Grain } from '../core/grains';
import { MOVE_TABLE, MOVES } from '../core/moves';
import { FLOOR, type Tile } from '../core/tiles';
import { Chamber, type PassRecorder } from './chamber';
import { BREAKS } from './tables';
import type { Outcome } from './types';

const QUARTER_TURNS = MOVES.map((move) => MOVE_TABLE[move].quarterTurns);
const GRAVITY_BITS = 2;
/** Each takes three bits. */
const GRAINS_PER_WORD = 10;

/**
 * Plays moves on the packed positions of one board. A position is `words` 32-bit words. First comes its shape: gravity
 * and a bit for each broken glass, then the spots that hold a grain, in reading order. Then comes its colouring: those
 * grains, in the same order. Each list has as many to a word as fit, then zeros, so equal positions have equal words.
 * No other module looks inside a word.
 */
export class Mover {
  readonly chamber: Chamber;
  readonly words: number;
  readonly shapeWords: number;
  /** How many grains the board begins with. */
  readonly grainCount: number;
  /** The position that the last `open` or `move` came to. */
  readonly result: Int32Array;
  private readonly headWords: number;
  private readonly spotBits: number;
  private readonly grainCells: number[] = [];
  readonly glassSpots: number[] = [];
  private readonly glassTiles: Tile[] = [];
  private readonly glassBits = new Map<number, number>();
  /** The glass that is broken in the chamber now, laid out as in a position. */
  private readonly broken: Int32Array;

  constructor(readonly board: Board) {
    const chamber = (this.chamber = new Chamber(board));
    for (let cell = 0; cell < board.cells.length; cell++) {
      if (grainIn(board.cells[cell]) !== NO_GRAIN) this.grainCells.push(cell);
      else if (BREAKS[board.cells[cell]]) {
        this.glassTiles.push(board.cells[cell]);
        this.glassBits.set(chamber.spotOf(cell), GRAVITY_BITS + this.glassSpots.length);
        this.glassSpots.push(chamber.spotOf(cell));
      }
    }
    if (this.grainCells.length > MAX_GRAINS) throw new RangeError(`A board holds at most ${MAX_GRAINS} grains.`);
    this.headWords = (GRAVITY_BITS + this.glassSpots.length + 31) >> 5;
    this.grainCount = this.grainCells.length;
    this.spotBits = 32 - Math.clz32(chamber.cells.length);
    this.shapeWords = this.headWords + Math.ceil(this.grainCount / Math.floor(32 / this.spotBits));
    this.words = this.shapeWords + Math.ceil(this.grainCount / GRAINS_PER_WORD);
    this.result = new Int32Array(this.words);
    this.broken = new Int32Array(this.headWords);
  }

  /** Whether the mover of a board with the same tiles packs a position into the same words. */
  packsLike({ words, shapeWords, glassSpots }: Mover): boolean {
    return words === this.words && shapeWords === this.shapeWords && glassSpots.length === this.glassSpots.length;
  }

  /** The opening settle. */
  open(recorder?: PassRecorder): Outcome {
    const { chamber, board } = this;
    for (let word = 0; word < this.headWords; word++) this.setGlass(word, 0);
    for (const cell of this.grainCells) chamber.place(chamber.spotOf(cell), grainIn(board.cells[cell]));
    return this.pack(DOWN, chamber.settle(DOWN, false, recorder));
  }

  /** Plays `MOVES[move]` from the position that starts at `positions[at]`, which may be `result` itself. */
  move(positions: Int32Array, at: number, move: number, stopAtLoss: boolean, recorder?: PassRecorder): Outcome {
    const { chamber, headWords, spotBits, shapeWords } = this;
    const before = positions[at] & 3;
    const hasGlass = this.glassSpots.length > 0;
    if (hasGlass) {
      for (let word = 0; word < headWords; word++) this.setGlass(word, positions[at + word] & (word ? -1 : ~3));
    }
    const down = chamber.offset(before);
    const mask = (1 << spotBits) - 1;
    for (let word = headWords, grainWord = shapeWords, grains = 0; word < shapeWords; word++) {
      for (let spots = positions[at + word]; spots !== 0; spots >>>= spotBits, grains >>= 3) {
        if (grains === 0) grains = positions[at + grainWord++];
        const spot = spots & mask;
        chamber.place(spot, grains & 7);
        if (hasGlass && BREAKS[chamber.cells[spot + down] & 0xff]) this.breakGlass(spot + down, recorder);
      }
    }
    const gravity = (before + QUARTER_TURNS[move]) & 3;
    return this.pack(gravity, chamber.settle(gravity, stopAtLoss, recorder));
  }

  gravityOf(position: Int32Array): Direction {
    return (position[0] & 3) as Direction;
  }

  gravityAfter(position: Int32Array, move: number): Direction {
    return ((position[0] + QUARTER_TURNS[move]) & 3) as Direction;
  }

  /** Writes the spots of a position's grains into a list, in reading order, and counts them. */
  listSpots(position: Int32Array, list: Int32Array): number {
    let count = 0;
    for (let word = this.headWords; word < this.shapeWords; word++) {
      for (let spots = position[word]; spots !== 0; spots >>>= this.spotBits) {
        list[count++] = spots & ((1 << this.spotBits) - 1);
      }
    }
    return count;
  }

  /** Writes a position's grains into a list, in reading order. */
  listGrains(position: Int32Array, list: Uint8Array): void {
    for (let word = this.shapeWords, place = 0; word < this.words; word++) {
      for (let grains = position[word]; grains !== 0; grains >>= 3) list[place++] = grains & 7;
    }
  }

  /** Gives `result` the colouring that has `palette[picks[at + place]]` at each place, and says how that game stands. */
  recolour(palette: Uint8Array, picks: Uint8Array, at: number): Outcome {
    const { result, words } = this;
    const end = at + this.grainCount;
    let kinds = 0;
    for (let word = this.shapeWords, pick = at; word < words; word++) {
      let grains = 0;
      for (let shift = 0; shift < 3 * GRAINS_PER_WORD && pick < end; shift += 3) {
        const grain = palette[picks[pick++]];
        grains |= grain << shift;
        kinds |= 1 << grain;
      }
      result[word] = grains;
    }
    return outcomeWith(kinds);
  }

  /** The grain at this place in a position's reading order, or `NO_GRAIN` past the last. */
  grainOf(position: Int32Array, place: number): number {
    return (position[this.shapeWords + ((place / GRAINS_PER_WORD) | 0)] >> (3 * (place % GRAINS_PER_WORD))) & 7;
  }

  /** A position's grains in reading order. */
  grainsOf(position: Int32Array): { cell: number; grain: Grain }[] {
    const spots = new Int32Array(this.grainCount);
    const grains = [];
    for (let place = 0, count = this.listSpots(position, spots); place < count; place++)
      grains.push({ cell: this.chamber.cellOf(spots[place]), grain: this.grainOf(position, place) as Grain });
    return grains;
  }

  /** How many coloured grains a position still has. */
  colouredIn(position: Int32Array): number {
    let count = 0;
    for (let word = this.shapeWords; word < this.words; word++) {
      for (let grains = position[word]; grains !== 0; grains >>= 3) if ((grains & 7) !== STONE) count++;
    }
    return count;
  }

  /** A position as a board, with broken glass as floor. */
  boardOf(position: Int32Array): Board {
    const broken = this.glassSpots
      .filter((_, index) => (position[(index + GRAVITY_BITS) >> 5] >> (index + GRAVITY_BITS)) & 1)
      .map((spot) => this.chamber.cellOf(spot));
    return boardWith(this.board, this.grainsOf(position), broken);
  }

  private setGlass(word: number, bits: number): void {
    for (let changed = this.broken[word] ^ bits; changed !== 0; changed &= changed - 1) {
      const bit = 31 - Math.clz32(changed & -changed);
      const glass = word * 32 + bit - GRAVITY_BITS;
      this.chamber.cells[this.glassSpots[glass]] = (bits >> bit) & 1 ? FLOOR : this.glassTiles[glass];
    }
    this.broken[word] = bits;
  }

  private breakGlass(spot: number, recorder?: PassRecorder): void {
    const bit = this.glassBits.get(spot) as number;
    this.broken[bit >> 5] |= 1 << (bit & 31);
    this.chamber.cells[spot] = FLOOR;
    recorder?.glassBroke(this.chamber.cellOf(spot));
  }

  /** Lifts every grain off the chamber into `result`. */
  private pack(gravity: number, lost: boolean): Outcome {
    const { chamber, result, spotBits, shapeWords, words } = this;
    const { stops } = chamber;
    let word = 0;
    for (; word < this.headWords; word++) result[word] = this.broken[word];
    result[0] |= gravity;
    let grainWord = shapeWords;
    let spots = 0;
    let spotShift = 0;
    let grains = 0;
    let grainShift = 0;
    let kinds = 0;
    for (let index = 0; index < stops.length; index++) {
      for (let bits = stops[index]; bits !== 0; bits &= bits - 1) {
        const spot = index * 32 + 31 - Math.clz32(bits & -bits);
        const grain = chamber.lift(spot);
        // A mixer's grain may have merged and left since it stopped there.
        if (grain === NO_GRAIN) continue;
        kinds |= 1 << grain;
        spots |= spot << spotShift;
        spotShift += spotBits;
        if (spotShift + spotBits > 32) {
          result[word++] = spots;
          spots = spotShift = 0;
        }
        grains |= grain << grainShift;
        grainShift += 3;
        if (grainShift === 3 * GRAINS_PER_WORD) {
          result[grainWord++] = grains;
          grains = grainShift = 0;
        }
      }
      stops[index] = 0;
    }
    for (; word < shapeWords; spots = 0) result[word++] = spots;
    for (; grainWord < words; grains = 0) result[grainWord++] = grains;
    chamber.steps += this.grainCount + words + (stops.length >> 2);
    if (lost) return 'lost';
    return outcomeWith(kinds);
  }
}

/** How a game that is not lost stands, given a bit for each kind of grain that is left. */
function outcomeWith(kinds: number): Outcome {
  return (kinds & ~((1 << STONE) | (1 << NO_GRAIN))) === 0 ? 'won' : 'playing';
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
