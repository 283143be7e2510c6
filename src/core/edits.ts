import * as l10n from '@vscode/l10n';
import { countGrains, filledBoard, MAX_GRAINS, MAX_SIDE, type Board } from './board';
import { grainIn, type Cell } from './cells';
import { NO_GRAIN } from './grains';
import { contains, type Point, type Size } from './geometry';
import type { HeaderKey } from './level';
import { transformBoard, transformPoint, transformSize, type Transform } from './transform';
import { figure } from './words';

/** Equal cells side by side, so that filling a huge board is still a small message. */
export type CellRun = readonly [x: number, y: number, length: number, cell: Cell];

/** An edit that moves cells. In a resize each side gains so many rows or columns of floor, or loses them if negative. */
export type ShapeEdit =
  | {
      readonly kind: 'resize';
      readonly left: number;
      readonly top: number;
      readonly right: number;
      readonly bottom: number;
    }
  | { readonly kind: 'insert' | 'remove'; readonly line: 'row' | 'column'; readonly at: number }
  | { readonly kind: 'transform'; readonly transform: Transform };

export interface HeaderChange {
  readonly key: HeaderKey;
  /** Null takes the key out of the file. */
  readonly value: string | null;
  /** The old value was written for an earlier board. It stays as a comment, and a note says so of all the comments. */
  readonly outdated?: boolean;
}

export type LevelEdit =
  | ShapeEdit
  | { readonly kind: 'paint'; readonly runs: readonly CellRun[] }
  | ({ readonly kind: 'header' } & HeaderChange);

/** What a file without rows holds; a resize gives it its first cells. */
export const NO_BOARD: Board = filledBoard({ width: 0, height: 0 });

export function sizeAfter(size: Size, edit: ShapeEdit): Size {
  const { width, height } = size;
  if (edit.kind === 'transform') return transformSize(size, edit.transform);
  if (edit.kind === 'resize') return { width: width + edit.left + edit.right, height: height + edit.top + edit.bottom };
  const gain = edit.kind === 'insert' ? 1 : -1;
  return edit.line === 'row' ? { width, height: height + gain } : { width: width + gain, height };
}

/** Where a cell of a board of this size ends up, or undefined if the edit cuts it away. */
export function pointAfter(size: Size, point: Point, edit: ShapeEdit): Point | undefined {
  if (edit.kind === 'transform') return transformPoint(size, point, edit.transform);
  if (edit.kind === 'resize') {
    const moved = { x: point.x + edit.left, y: point.y + edit.top };
    return contains(sizeAfter(size, edit), moved) ? moved : undefined;
  }
  const place = edit.line === 'row' ? point.y : point.x;
  if (place < edit.at) return point;
  if (edit.kind === 'remove' && place === edit.at) return undefined;
  const moved = place + (edit.kind === 'insert' ? 1 : -1);
  return edit.line === 'row' ? { x: point.x, y: moved } : { x: moved, y: point.y };
}

/** An edit that would leave a board no file may hold. The message is for the designer. */
export class RefusedEdit extends Error {}

function reshape(board: Board, edit: ShapeEdit): Board {
  if (edit.kind === 'transform') return transformBoard(board, edit.transform);
  if (edit.kind !== 'resize') {
    const lines = edit.line === 'row' ? board.height : board.width;
    if (edit.at > (edit.kind === 'insert' ? lines : lines - 1))
      throw new RefusedEdit(
        edit.line === 'row' ? l10n.t('There is no row {0}.', edit.at) : l10n.t('There is no column {0}.', edit.at),
      );
  }
  const size = sizeAfter(board, edit);
  if (size.width < 1 || size.height < 1) throw new RefusedEdit(l10n.t('A board needs at least one cell.'));
  if (size.width > MAX_SIDE || size.height > MAX_SIDE)
    throw new RefusedEdit(l10n.t('A board has at most {0} cells a side.', MAX_SIDE));
  const result = filledBoard(size);
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const to = pointAfter(board, { x, y }, edit);
      if (to) result.cells[to.y * size.width + to.x] = board.cells[y * board.width + x];
    }
  }
  return result;
}

/** The board with these runs painted on it, unchecked. */
export function withRuns(board: Board, runs: readonly CellRun[]): Board {
  const cells = board.cells.slice();
  for (const [x, y, length, cell] of runs) cells.fill(cell, y * board.width + x, y * board.width + x + length);
  return { width: board.width, height: board.height, cells };
}

function paint(board: Board, runs: readonly CellRun[]): Board {
  if (runs.some(([x, y, length]) => !contains(board, { x, y }) || x + length > board.width)) {
    throw new RefusedEdit(l10n.t('The stroke lies outside the board, which has changed size.'));
  }
  const result = withRuns(board, runs);
  if (runs.some((run) => grainIn(run[3]) !== NO_GRAIN) && countGrains(result) > MAX_GRAINS) {
    throw new RefusedEdit(l10n.t('A board holds at most {0} grains.', figure(MAX_GRAINS)));
  }
  return result;
}

/** Throws `RefusedEdit`. A header edit leaves the board as it is. */
export function editBoard(board: Board, edit: LevelEdit): Board {
  if (edit.kind === 'header') return board;
  return edit.kind === 'paint' ? paint(board, edit.runs) : reshape(board, edit);
}

/** The runs that turn one board into another of the same size. */
export function runsBetween(before: Board, after: Board): CellRun[] {
  const runs: CellRun[] = [];
  const { width, cells } = after;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (cell === before.cells[index]) continue;
    const x = index % width;
    let length = 1;
    while (x + length < width && cells[index + length] === cell && before.cells[index + length] !== cell) length++;
    runs.push([x, (index - x) / width, length, cell]);
    index += length - 1;
  }
  return runs;
}
