import type { Advice } from '../analysis/playback/types';
import { Random } from '../core/random';
import { restAfter } from '../engine/playthrough';
import type { Puzzle } from './puzzles';

/** A short stand-in for a long text, the same on every machine. */
export function fingerprintOf(text: string): string {
  return new Random(text).below(2 ** 32).toString(36);
}

/** Names the position, however it was reached, so that one hint is never bought twice. */
export function receiptFor({ key, level }: Puzzle, moves: string): string {
  const { gravity, board } = restAfter(level.board, moves);
  return `${key} ${fingerprintOf(`${gravity} ${board.cells.join()}`)}`;
}

export function pointsToWin({ limit }: Puzzle, { moves, finish }: Advice): boolean {
  return finish !== null && finish !== '' && moves.length + finish.length <= limit;
}
