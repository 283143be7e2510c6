import { findCells, type Board } from '../../core/board';
import { cellOf, grainIn, tileIn, type Cell } from '../../core/cells';
import { NO_GRAIN, type MaybeGrain } from '../../core/grains';
import type { Level } from '../../core/level';
import { lockMask } from '../../core/locks';
import { Random } from '../../core/random';
import { FLOOR, WALL } from '../../core/tiles';

/** With more ways than this to place the grains, they are sampled. */
const MOST_LISTED = 5_000;

export function isPiece(cell: Cell): boolean {
  return cell !== FLOOR && cell !== WALL;
}

function hasGrain(cell: Cell): boolean {
  return grainIn(cell) !== NO_GRAIN;
}

function withGrain(board: Board, index: number, grain: MaybeGrain): Board {
  // Copying and then writing is many times faster than a typed array's `with`.
  const cells = board.cells.slice();
  cells[index] = cellOf(tileIn(cells[index]), grain);
  return { width: board.width, height: board.height, cells };
}

/** Either cell may be without a grain. */
function grainsSwapped(board: Board, first: number, second: number): Board {
  const swapped = withGrain(board, first, grainIn(board.cells[second]));
  swapped.cells[second] = cellOf(tileIn(board.cells[second]), grainIn(board.cells[first]));
  return swapped;
}

/** The other starting places of a level's grains, or of the piece in one cell: its grain if it has one, else its tile. */
export class Arrangements {
  /** The cells whose pieces move. */
  readonly movers: readonly number[];
  /** About how many boards there are; infinite where they are sampled. */
  readonly count: number;
  private readonly board: Board;
  /** Where a grain may start: on unlocked floor, or where one starts now. */
  private readonly places: readonly number[];

  constructor({ board, locked }: Level, chosen?: number) {
    const locks = lockMask(board, locked);
    this.board = board;
    this.places = findCells(board, (cell) => cell === FLOOR || hasGrain(cell)).filter((index) => !locks[index]);
    this.movers = (chosen === undefined ? findCells(board, hasGrain) : [chosen]).filter((index) => !locks[index]);
    const count = this.movers.reduce((ways, _, placed) => ways * (this.places.length - placed), 1);
    this.count = this.movers.length > 1 && count > MOST_LISTED ? Infinity : count;
  }

  /** Swaps first, then moves of one piece, then the rest. A board may come twice. Samples build on `favourites`. */
  *boards(favourites: () => readonly Board[]): Generator<Board> {
    yield* this.swaps();
    yield* this.singleMoves();
    if (this.movers.length < 2) return;
    if (this.count === Infinity) yield* this.samples(favourites);
    else
      yield* this.placings(
        this.movers.reduce((board, index) => withGrain(board, index, NO_GRAIN), this.board),
        0,
      );
  }

  private *swaps(): Generator<Board> {
    const { board } = this;
    const grains = this.places.filter((index) => hasGrain(board.cells[index]));
    for (const from of this.movers.filter((index) => hasGrain(board.cells[index]))) {
      for (const to of grains)
        if (grainIn(board.cells[from]) !== grainIn(board.cells[to])) yield grainsSwapped(board, from, to);
    }
  }

  private *singleMoves(): Generator<Board> {
    const { board } = this;
    // Shuffled, so that a search which is cut short has looked all over the board.
    for (const to of new Random('places').shuffled(this.places.filter((index) => board.cells[index] === FLOOR))) {
      for (const from of this.movers) {
        const piece = board.cells[from];
        yield hasGrain(piece)
          ? grainsSwapped(board, from, to)
          : { ...board, cells: board.cells.with(from, FLOOR).with(to, piece) };
      }
    }
  }

  private *placings(board: Board, placed: number): Generator<Board, void, void> {
    if (placed === this.movers.length) return yield board;
    const grain = grainIn(this.board.cells[this.movers[placed]]);
    for (const to of this.places)
      if (!hasGrain(board.cells[to])) yield* this.placings(withGrain(board, to, grain), placed + 1);
  }

  private *samples(favourites: () => readonly Board[]): Generator<Board> {
    const random = new Random('variations');
    for (;;) {
      let board = random.pick([this.board, ...favourites()]);
      do {
        const { cells } = board;
        const from = random.pick(this.places.filter((index) => hasGrain(cells[index])));
        board = grainsSwapped(board, from, random.pick(this.places));
      } while (random.chance(0.6));
      yield board;
    }
  }
}
