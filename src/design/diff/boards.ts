// How one board became another: the rows, columns or mirror that explain most of it, and the cells that are left.
import type { Board } from '../../core/board';
import type { Cell } from '../../core/cells';
import type { ShapeEdit } from '../../core/edits';
import type { Point } from '../../core/geometry';
import { transformBoard, transformPoint, TRANSFORMS, transformSize, type Transform } from '../../core/transform';

export type Reshaping = Exclude<ShapeEdit, { kind: 'resize' }>;

/** Its place is on the new board. */
export interface CellChange extends Point {
  readonly before: Cell;
  readonly after: Cell;
  /** Its place on the old board. */
  readonly was: Point;
}

export interface BoardDiff {
  /** An inserted line is numbered as on the new board, and a removed one as on the old. */
  readonly reshaping: readonly Reshaping[];
  /** In reading order. */
  readonly cells: readonly CellChange[];
}

/** The lines that two boards share, each as its number on the old board and on the new. */
type Pairs = readonly (readonly [old: number, fresh: number])[];

/** Pairs each line of the board that has fewer with one of the other, in order, at the least cost. */
function pairUp(oldCount: number, newCount: number, cost: (old: number, fresh: number) => number): Pairs {
  const [count, spare] = [Math.min(oldCount, newCount), Math.abs(newCount - oldCount)];
  const pair = (line: number, skipped: number): [number, number] =>
    oldCount < newCount ? [line, line + skipped] : [line + skipped, line];
  // The least cost of the first so many lines, with at most so many of the other board's passed over.
  const least = [new Float64Array(spare + 1)];
  for (let line = 0; line < count; line++) {
    const next = least[line].map((soFar, skipped) => soFar + (spare && cost(...pair(line, skipped))));
    for (let skipped = 1; skipped <= spare; skipped++) next[skipped] = Math.min(next[skipped], next[skipped - 1]);
    least.push(next);
  }
  const pairs: [number, number][] = [];
  for (let line = count - 1; line >= 0; line--) {
    const most = pairs.length ? Math.abs(pairs[0][0] - pairs[0][1]) : spare;
    pairs.unshift(pair(line, least[line + 1].indexOf(least[line + 1][most])));
  }
  return pairs;
}

function linesChanged(line: 'row' | 'column', pairs: Pairs, oldCount: number, newCount: number): Reshaping[] {
  const kind = oldCount < newCount ? 'insert' : 'remove';
  const kept = new Set(pairs.map(([old, fresh]) => (kind === 'insert' ? fresh : old)));
  const all = Array.from({ length: Math.max(oldCount, newCount) }, (_, at) => at);
  return all.filter((at) => !kept.has(at)).map((at) => ({ kind, line, at }));
}

/** `shift` is a first guess at how many columns came or went on the left. */
function aligned(before: Board, after: Board, shift: number): BoardDiff {
  const differs = (oldX: number, oldY: number, x: number, y: number): number =>
    Number(before.cells[oldY * before.width + oldX] !== after.cells[y * after.width + x]);
  const guess = Array.from({ length: Math.min(before.width, after.width) }, (_, x) =>
    before.width < after.width ? [x, x + shift] : [x + shift, x],
  );
  const rows = pairUp(before.height, after.height, (oldY, y) =>
    guess.reduce((sum, [oldX, x]) => sum + differs(oldX, oldY, x, y), 0),
  );
  const columns = pairUp(before.width, after.width, (oldX, x) =>
    rows.reduce((sum, [oldY, y]) => sum + differs(oldX, oldY, x, y), 0),
  );
  const cells: CellChange[] = [];
  for (const [oldY, y] of rows) {
    for (const [oldX, x] of columns) {
      if (!differs(oldX, oldY, x, y)) continue;
      const [old, fresh] = [before.cells[oldY * before.width + oldX], after.cells[y * after.width + x]];
      cells.push({ x, y, before: old, after: fresh, was: { x: oldX, y: oldY } });
    }
  }
  const reshaping = [
    ...linesChanged('row', rows, before.height, after.height),
    ...linesChanged('column', columns, before.width, after.width),
  ];
  return { reshaping, cells };
}

const UNDOING: Partial<Record<Transform, Transform>> = { clockwise: 'anticlockwise', anticlockwise: 'clockwise' };

function transformed(before: Board, after: Board, transform: Transform): BoardDiff {
  const { cells } = aligned(transformBoard(before, transform), after, 0);
  return {
    reshaping: [{ kind: 'transform', transform }],
    cells: cells.map((cell) => ({ ...cell, was: transformPoint(after, cell, UNDOING[transform] ?? transform) })),
  };
}

export function diffBoards(before: Board, after: Board): BoardDiff {
  const spare = Math.abs(after.width - before.width);
  const shifts = new Set(before.height === after.height ? [0] : [0, spare >> 1, spare]);
  let best = [...shifts]
    .map((shift) => aligned(before, after, shift))
    .sort((a, b) => a.cells.length - b.cells.length)[0];
  // A grain moved across a symmetrical board is a mirror too, but nobody would call it one.
  let toBeat = (best.cells.length + best.reshaping.length - 2) / 2;
  for (const transform of TRANSFORMS) {
    const { width, height } = transformSize(before, transform);
    if (toBeat <= 0 || width !== after.width || height !== after.height) continue;
    const diff = transformed(before, after, transform);
    if (diff.cells.length < toBeat) [best, toBeat] = [diff, diff.cells.length];
  }
  return best;
}
