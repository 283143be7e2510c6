import { CACHE_BYTES_PER_POSITION, SettleCache } from './settle-cache';

export interface Budget {
  /** Distinct positions that the search may keep. */
  readonly maxPositions: number;
  readonly maxMemoryMiB: number;
  /** Work allowed, where a step is about one look at one grain. If absent it follows from `maxPositions`. */
  readonly maxSteps?: number;
}

export const DEFAULT_BUDGET: Budget = { maxPositions: 2_000_000, maxMemoryMiB: 512 };

/** The budget for searching further: twice as much of everything. */
export function doubled(budget: Budget): Budget {
  const { maxPositions, maxMemoryMiB } = budget;
  return { maxPositions: 2 * maxPositions, maxMemoryMiB: 2 * maxMemoryMiB, maxSteps: 2 * stepsAllowed(budget) };
}

/** Which part of a budget ran out. */
export type Shortage = 'positions' | 'memory' | 'work';

/** About twice what a position costs when every settle is played out, which ends the default budget within about a minute. */
const STEPS_PER_POSITION = 800;
/** The most of that work which the guided search may take. The exact search is sure of the rest. */
export const GUIDED_SHARE = 1 / 16;

export function stepsAllowed({ maxPositions, maxSteps }: Budget): number {
  return maxSteps ?? STEPS_PER_POSITION * Math.max(maxPositions, DEFAULT_BUDGET.maxPositions);
}

/** Work that follows the search, and lets go of its arrays before the next begins. */
const PASSING_BYTES = { luck: 16, measuringWins: 20, counterexample: 16, simulatedPlayers: 48 };
export const PASSING_BYTES_PER_POSITION = Math.max(...Object.values(PASSING_BYTES));

/**
 * Every array that has an entry for each position, in bytes. One that grows counts one and a half times, since the old
 * copy lives until the new one is filled. At worst each position has a shape of its own. Advice runs five
 * breadth-first searches at once, in the room that a verdict has for one and for safety, routes and the rest.
 */
const BYTES_PER_POSITION = {
  shapeNumber: 6,
  hashTables: 36,
  edges: 18,
  breadthFirst: 12,
  safety: 14,
  routes: 20,
  distances: 6,
  wins: 6,
  moveEvents: 18,
  eventLists: 12,
  passing: PASSING_BYTES_PER_POSITION,
};
const ARRAY_BYTES = Object.values(BYTES_PER_POSITION).reduce((sum, bytes) => sum + bytes);
const BYTES_PER_KEY_WORD = 6;
// The arrays of the chamber, the colour watch and `reachOf`; and the index of glass.
const BYTES_PER_CELL = 9;
const BYTES_PER_GLASS = 48;
/** Keeps every index into a typed array within 31 bits. */
const MAX_ARRAY_LENGTH = 2 ** 30;

/** How many positions fit in the budget's memory. */
export function positionsThatFit(
  budget: Budget,
  board: { cells: number; glass: number; words: number; grainCount: number },
): number {
  const fixed = board.cells * BYTES_PER_CELL + board.glass * BYTES_PER_GLASS;
  const cache = SettleCache.suits(board.grainCount) ? 1.5 * CACHE_BYTES_PER_POSITION : 0;
  const each = cache + ARRAY_BYTES + board.words * BYTES_PER_KEY_WORD;
  const fit = (budget.maxMemoryMiB * 2 ** 20 - fixed) / each;
  return Math.floor(Math.min(fit, MAX_ARRAY_LENGTH / Math.max(board.words, 4)));
}
