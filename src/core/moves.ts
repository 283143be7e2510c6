import * as l10n from '@vscode/l10n';
import type { Direction } from './geometry';
import { halfWidth } from './typed';

/** In the order in which solutions are compared. */
export const MOVES = ['R', 'L', 'F'] as const;
export type Move = (typeof MOVES)[number];

export const MOVE_TABLE = {
  R: { id: 'clockwise', name: () => l10n.t('clockwise'), noun: () => l10n.t('a clockwise turn'), quarterTurns: 1 },
  L: {
    id: 'anticlockwise',
    name: () => l10n.t('anticlockwise'),
    noun: () => l10n.t('an anticlockwise turn'),
    quarterTurns: -1,
  },
  F: { id: 'flip', name: () => l10n.t('flip'), noun: () => l10n.t('a flip'), quarterTurns: 2 },
} as const;

export function gravityAfter(gravity: Direction, move: Move): Direction {
  return ((gravity + MOVE_TABLE[move].quarterTurns) & 3) as Direction;
}

/** Moves as typed, in any case or width and with any spacing, as a string of `R L F`; undefined if anything else is there. */
export function readMoves(typed: string): string | undefined {
  const moves = halfWidth(typed).replace(/\s+/g, '').toUpperCase();
  return /^[RLF]*$/.test(moves) ? moves : undefined;
}

/** Splits a clean string of `R L F`. */
export function movesOf(moves: string): Move[] {
  return moves.split('') as Move[];
}

/** The moves that play a mirrored level in the same way. */
export function mirrorMoves(moves: string): string {
  return moves.replace(/[RL]/g, (move) => (move === 'R' ? 'L' : 'R'));
}
