import * as l10n from '@vscode/l10n';
import { filledBoard, type Board } from '../../src/core/board';
import { grainIn, tileIn, type Cell } from '../../src/core/cells';
import { contains, forEachCell, indexOf, type Point, type Rect } from '../../src/core/geometry';
import { NO_GRAIN } from '../../src/core/grains';
import { erased, layered } from '../../src/core/layers';
import { FLOOR } from '../../src/core/tiles';
import { withMirrorImages, type Mirror } from '../../src/core/transform';

/** What is painted. A piece from the palette changes only its own layer; a `whole` stamp replaces cells. */
export interface Hand {
  readonly stamp: Board;
  readonly whole: boolean;
}

export const SYMMETRIES = {
  none: { name: () => l10n.t('No symmetry'), mirrors: [] },
  leftRight: { name: () => l10n.t('Mirror left–right'), mirrors: ['mirrorLeftRight'] },
  topBottom: { name: () => l10n.t('Mirror top–bottom'), mirrors: ['mirrorTopBottom'] },
  both: { name: () => l10n.t('Mirror both ways'), mirrors: ['mirrorLeftRight', 'mirrorTopBottom'] },
} as const;
export type Symmetry = keyof typeof SYMMETRIES;

export function handOf(cell: Cell): Hand {
  return {
    stamp: filledBoard({ width: 1, height: 1 }, cell),
    whole: grainIn(cell) !== NO_GRAIN && tileIn(cell) !== FLOOR,
  };
}

export function cutOut(board: Board, area: Rect): Board {
  const piece = filledBoard(area);
  for (let row = 0; row < area.height; row++) {
    const first = (area.y + row) * board.width + area.x;
    piece.cells.set(board.cells.subarray(first, first + area.width), row * area.width);
  }
  return piece;
}

/** Every cell on the way, each touching the one before. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** A gesture's changes to a board, before they are sent to the document. */
export class GestureDraft {
  readonly board: Board;

  constructor(
    readonly base: Board,
    private readonly mirrors: readonly Mirror[] = [],
  ) {
    this.board = { ...base, cells: base.cells.slice() };
  }

  private put(point: Point, piece: Cell, change: (old: Cell, piece: Cell) => Cell): void {
    if (!contains(this.base, point)) return;
    for (const [at, image] of withMirrorImages(this.base, point, piece, this.mirrors)) {
      const index = indexOf(this.base, at);
      this.board.cells[index] = change(this.base.cells[index], image);
    }
  }

  /** Paints one cell of the stamp, repeated as a pattern from `origin`. */
  private pattern({ stamp, whole }: Hand, origin: Point, x: number, y: number): void {
    const wrap = (offset: number, side: number): number => ((offset % side) + side) % side;
    const piece = stamp.cells[wrap(y - origin.y, stamp.height) * stamp.width + wrap(x - origin.x, stamp.width)];
    this.put({ x, y }, piece, whole ? replaced : layered);
  }

  erase(point: Point): this {
    this.put(point, FLOOR, erased);
    return this;
  }

  rectangle(hand: Hand, area: Rect, hollow = false): this {
    const onEdge = (at: number, first: number, side: number): boolean => at === first || at === first + side - 1;
    forEachCell(area, (x, y) => {
      if (!hollow || onEdge(x, area.x, area.width) || onEdge(y, area.y, area.height)) this.pattern(hand, area, x, y);
    });
    return this;
  }

  stamp(hand: Hand, middle: Point): this {
    return this.rectangle(hand, stampArea(hand, middle));
  }

  /** Fills the cells like this one that join it side by side. */
  fill(hand: Hand, start: Point): this {
    const { width, cells } = this.base;
    if (!contains(this.base, start)) return this;
    const like = cells[indexOf(this.base, start)];
    const seen = new Uint8Array(cells.length);
    const queue = new Int32Array(cells.length);
    let queued = 0;
    const visit = (index: number): void => {
      if (index < 0 || index >= cells.length || seen[index] || cells[index] !== like) return;
      seen[index] = 1;
      queue[queued++] = index;
    };
    visit(indexOf(this.base, start));
    for (let next = 0; next < queued; next++) {
      const index = queue[next];
      const x = index % width;
      this.pattern(hand, start, x, (index - x) / width);
      if (x > 0) visit(index - 1);
      if (x < width - 1) visit(index + 1);
      visit(index - width);
      visit(index + width);
    }
    return this;
  }
}

function replaced(_old: Cell, piece: Cell): Cell {
  return piece;
}

/** Where a stamp lies when it is held by its middle. */
export function stampArea({ stamp: { width, height } }: Hand, middle: Point): Rect {
  return { x: middle.x - Math.floor((width - 1) / 2), y: middle.y - Math.floor((height - 1) / 2), width, height };
}
