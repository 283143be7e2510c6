export interface Budget {
  /** Distinct positions that the search may keep. */
  readonly maxPositions: number;
  readonly maxMemoryMiB: number;
  /** Work allowed, where a step is about one look at one grain. If absent it follows from `maxPositions`. */
  readonly maxSteps?: number;
}

export const DEFAULT_BUDGET: Budget = { maxPositions: 2_000_000, maxMemoryMiB: 512 };

/** Which part of a budget ran out. */
export type Shortage = 'positions' | 'memory' | 'work';

/** About twice what an ordinary position costs, which ends the default budget within about a minute. */
const STEPS_PER_POSITION = 750;

export function stepsAllowed({ maxPositions, maxSteps }: Budget): number {
  return maxSteps ?? STEPS_PER_POSITION * Math.max(maxPositions, DEFAULT_BUDGET.maxPositions);
}

/**
 * Every array that has an entry for each position, in bytes. One that grows counts one and a half times, since the old
 * copy lives until the new one is filled.
 */
const BYTES_PER_POSITION = { edges: 18, hashTable: 24, breadthFirst: 12, safety: 14, routes: 20, luck: 16 };
const BYTES_PER_KEY_WORD = 6;
// The chamber's arrays, and its index of glass.
const BYTES_PER_CELL = 4;
const BYTES_PER_GLASS = 48;
/** Keeps every index into a typed array within 31 bits. */
const MAX_ARRAY_LENGTH = 2 ** 30;

/** How many positions fit in the budget's memory. */
export function positionsThatFit(budget: Budget, board: { cells: number; glass: number; words: number }): number {
  const fixed = board.cells * BYTES_PER_CELL + board.glass * BYTES_PER_GLASS;
  const each = Object.values(BYTES_PER_POSITION).reduce((sum, bytes) => sum + bytes, board.words * BYTES_PER_KEY_WORD);
  const fit = (budget.maxMemoryMiB * 2 ** 20 - fixed) / each;
  return Math.floor(Math.min(fit, MAX_ARRAY_LENGTH / Math.max(board.words, 4)));
}
