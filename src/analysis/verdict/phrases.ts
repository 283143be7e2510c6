import { findCells, type Board } from '../../core/board';
import { grainIn } from '../../core/cells';
import { pointName, pointOf, type Point } from '../../core/geometry';
import { isColoured } from '../../core/grains';
import { counted } from '../../core/words';

/** A finding marks no more cells than this, however many it is about. */
const MAX_MARKS = 12;
const MAX_MOVES_SPELT = 24;

const BOT_HABITS: Readonly<Partial<Record<string, string>>> = {
  R: 'always turning clockwise',
  L: 'always turning anticlockwise',
  F: 'always flipping',
  RL: 'rocking clockwise and back',
  LR: 'rocking anticlockwise and back',
};

export function spelt(moves: string): string {
  return moves.length > MAX_MOVES_SPELT ? `${moves.slice(0, MAX_MOVES_SPELT)}…` : moves;
}

/** "always turning clockwise", "repeating RRF". */
export function botHabit(bot: string): string {
  return BOT_HABITS[bot] ?? `repeating ${spelt(bot)}`;
}

/** "the 9 moves allowed". */
export function movesAllowed(limit: number): string {
  return `the ${counted(limit, 'move')} allowed`;
}

export function marks(board: Board, cells: readonly number[]): Point[] {
  return cells.slice(0, MAX_MARKS).map((cell) => pointOf(board, cell));
}

/** The coloured grains, for a finding about the level as a whole. */
export function grainMarks(board: Board): Point[] {
  return marks(
    board,
    findCells(board, (cell) => isColoured(grainIn(cell))),
  );
}

/** "the spike at 3,1". */
export function spikeName(board: Board, cell: number): string {
  return `the spike at ${pointName(pointOf(board, cell))}`;
}
