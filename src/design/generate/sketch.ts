import { countGrains, filledBoard, findCells, type Board } from '../../core/board';
import { grainIn, tileIn, type Cell } from '../../core/cells';
import { forEachCell, type Point, type Size } from '../../core/geometry';
import { NO_GRAIN } from '../../core/grains';
import { lockMask } from '../../core/locks';
import type { Random } from '../../core/random';
import { FLOOR, kindOf, removesGrain, WALL } from '../../core/tiles';
import { choosePieces, type PieceSet } from './piece-set';
import type { Requirements } from './request';

/** More of one kind of tile than this is clutter. */
const MOST_OF_A_KIND = 3;
const MOST_SPIKES = 5;

/** What the boards of one attempt look like. */
export interface Style {
  /** About how wide and high they are. */
  readonly side: number;
  /** Passages, in which grains cannot pass each other, and no rooms. */
  readonly isNarrow: boolean;
}

function sizeFor(side: number, named: readonly Point[], random: Random): Size {
  return {
    width: Math.max(side + random.between(0, 2), ...named.map(({ x }) => x + 1)),
    height: Math.max(side + random.between(0, 1), ...named.map(({ y }) => y + 1)),
  };
}

/** Sinks and spikes are usually set into the wall, and other pieces on the floor. */
function belongsInWall(piece: Cell): boolean {
  return piece === tileIn(piece) && removesGrain(piece);
}

/** Draws the boards of one attempt: a first one, and small changes to any. */
export class Sketcher {
  readonly locks: Uint8Array;
  private readonly size: Size;
  private readonly pieceSet: PieceSet;

  constructor(
    private readonly requirements: Requirements,
    private readonly style: Style,
    private readonly random: Random,
  ) {
    this.size = requirements.size ?? sizeFor(style.side, requirements.named.cells, random);
    this.locks = lockMask(this.size, requirements.around?.locked);
    const { around, moment } = requirements;
    const fixed = [...(moment?.stage.cells ?? around?.board.cells.filter((_, index) => this.locks[index]) ?? [])];
    this.pieceSet = choosePieces(requirements, fixed, random);
  }

  first(): Board {
    const { around, moment } = this.requirements;
    const board = moment ? { ...moment.stage, cells: moment.stage.cells.slice() } : this.carve();
    (moment?.stage ?? around?.board)?.cells.forEach((cell, index) => {
      if (this.locks[index]) board.cells[index] = cell;
    });
    for (const piece of this.pieceSet.pieces) this.place(board, piece, []);
    return board;
  }

  /** `trail` is where the solution goes, and so where a change is likeliest to matter. */
  changed(before: Board, trail: readonly number[]): Board {
    const { random } = this;
    const board = { width: before.width, height: before.height, cells: before.cells.slice() };
    do {
      const choice = random.below(100);
      if (this.requirements.moment && random.chance(0.25)) this.restore(board, this.requirements.moment.stage);
      else if (choice < 25) this.paint(board, this.rim(board), FLOOR);
      else if (choice < 48) this.paint(board, this.floor(board, trail), WALL);
      else if (choice < 80) this.move(board, trail);
      else if (choice < 94) this.add(board, trail);
      else this.lift(board, (cell) => this.pieceSet.spares.includes(cell));
    } while (random.chance(0.25));
    return board;
  }

  /** Gives one cell back as the designer painted it. */
  private restore(board: Board, stage: Board): void {
    const changed = findCells(board, (cell) => grainIn(cell) === NO_GRAIN).filter(
      (at) => board.cells[at] !== stage.cells[at],
    );
    const index = changed.length > 0 ? this.random.pick(changed) : undefined;
    if (index !== undefined) board.cells[index] = tileIn(stage.cells[index]);
  }

  /** Rooms and straight passages, each cut through a cell that is already open. */
  private carve(): Board {
    const { random, size } = this;
    const board = filledBoard(size, WALL);
    const wanted = Math.floor(
      (board.cells.length * (this.style.isNarrow ? random.between(40, 52) : random.between(50, 66))) / 100,
    );
    for (let open: number[] = []; open.length < wanted; open = findCells(board, (cell) => cell === FLOOR)) {
      const through = open.length > 0 ? random.pick(open) : random.below(board.cells.length);
      const length = (side: number): number => random.between(3, Math.max(3, side - 1));
      const [width, height] = random.pick(
        [
          [length(size.width), 1],
          [1, length(size.height)],
          [random.between(2, 3), random.between(2, 3)],
        ].slice(0, this.style.isNarrow ? 2 : 3),
      );
      const start = (at: number, span: number, side: number): number =>
        random.between(Math.max(0, at - span + 1), Math.min(at, side - span));
      const x = start(through % size.width, width, size.width);
      const y = start(Math.floor(through / size.width), height, size.height);
      forEachCell({ x, y, width, height }, (column, row) => (board.cells[row * size.width + column] = FLOOR));
    }
    return board;
  }

  private unlocked(board: Board, test: (cell: Cell) => boolean): number[] {
    return findCells(board, test).filter((index) => !this.locks[index]);
  }

  /** The walls beside an open cell. */
  private rim(board: Board): number[] {
    const { width, cells } = board;
    const isOpen = (index: number): boolean => index >= 0 && index < cells.length && cells[index] !== WALL;
    const isBesideOpen = (at: number): boolean =>
      (at % width > 0 && isOpen(at - 1)) || ((at + 1) % width > 0 && isOpen(at + 1));
    return this.unlocked(board, (cell) => cell === WALL).filter(
      (at) => isBesideOpen(at) || isOpen(at - width) || isOpen(at + width),
    );
  }

  private floor(board: Board, trail: readonly number[]): number[] {
    const onTrail = trail.filter((index) => board.cells[index] === FLOOR && !this.locks[index]);
    return onTrail.length > 0 && this.random.chance(0.5) ? onTrail : this.unlocked(board, (cell) => cell === FLOOR);
  }

  private paint(board: Board, choices: readonly number[], cell: Cell): void {
    if (choices.length > 0) board.cells[this.random.pick(choices)] = cell;
  }

  private place(board: Board, piece: Cell, trail: readonly number[]): void {
    const inWall = belongsInWall(piece) && this.random.chance(0.6);
    this.paint(board, inWall ? this.rim(board) : this.floor(board, trail), piece);
  }

  private lift(board: Board, test: (cell: Cell) => boolean): Cell | undefined {
    const places = this.unlocked(board, test);
    if (places.length === 0) return undefined;
    const index = this.random.pick(places);
    const piece = board.cells[index];
    board.cells[index] = belongsInWall(piece) ? WALL : FLOOR;
    return piece;
  }

  private move(board: Board, trail: readonly number[]): void {
    const piece = this.lift(board, (cell) => cell !== FLOOR && cell !== WALL);
    if (piece !== undefined) this.place(board, piece, trail);
  }

  private add(board: Board, trail: readonly number[]): void {
    const piece = this.random.pick(this.pieceSet.spares);
    const kind = kindOf(tileIn(piece));
    const isFull =
      grainIn(piece) === NO_GRAIN
        ? findCells(board, (cell) => kindOf(tileIn(cell)) === kind).length >=
          (kind === 'spike' ? MOST_SPIKES : MOST_OF_A_KIND)
        : countGrains(board) >= this.requirements.grains.max;
    if (!isFull) this.place(board, piece, trail);
  }
}
