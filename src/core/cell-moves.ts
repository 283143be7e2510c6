// The edits that take cells to other places, as seen by whatever names a cell.
import { pointAfter, sizeAfter, type ShapeEdit } from './edits';
import { contains, inRect, type Point, type Rect, type Size } from './geometry';
import { transformPoint, transformSize, type Transform } from './transform';

/** The cells of an area are turned, in this order, and put down with their top left corner at `to`. */
export interface Carry {
  readonly kind: 'carry';
  readonly from: Rect;
  readonly turns: readonly Transform[];
  readonly to: Point;
}

export type CellMove = ShapeEdit | Carry;

export function sizeAfterMove({ width, height }: Size, move: CellMove): Size {
  return move.kind === 'carry' ? { width, height } : sizeAfter({ width, height }, move);
}

/** Where a cell of a board of this size ends up, or undefined if it leaves the board. */
export function cellAfter(size: Size, cell: Point, move: CellMove): Point | undefined {
  if (move.kind !== 'carry') return pointAfter(size, cell, move);
  const { from, turns, to } = move;
  if (!inRect(from, cell)) return cell;
  let piece: Size = from;
  let within = { x: cell.x - from.x, y: cell.y - from.y };
  for (const turn of turns) [within, piece] = [transformPoint(piece, within, turn), transformSize(piece, turn)];
  const moved = { x: to.x + within.x, y: to.y + within.y };
  return contains(size, moved) ? moved : undefined;
}

function turnedBack(turn: Transform): Transform {
  return turn === 'clockwise' ? 'anticlockwise' : turn === 'anticlockwise' ? 'clockwise' : turn;
}

/** The move that puts the cells back. */
export function reversed(move: CellMove): CellMove {
  switch (move.kind) {
    case 'carry': {
      const { width, height } = move.turns.reduce<Size>(transformSize, move.from);
      const from = { x: move.to.x, y: move.to.y, width, height };
      return { kind: 'carry', from, turns: move.turns.map(turnedBack).reverse(), to: move.from };
    }
    case 'transform':
      return { kind: 'transform', transform: turnedBack(move.transform) };
    case 'resize':
      return { kind: 'resize', left: -move.left, top: -move.top, right: -move.right, bottom: -move.bottom };
    case 'insert':
      return { ...move, kind: 'remove' };
    case 'remove':
      return { ...move, kind: 'insert' };
  }
}
