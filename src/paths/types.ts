import type { Point } from '../core/geometry';

export interface FoundPath {
  readonly cost: number;
  /** From the start to the goal, both included. */
  readonly cells: readonly Point[];
}

/**
 * A search, step by step, in typed arrays so that a huge one crosses threads cheaply. Cells are indices into
 * `Board.cells`. Step `s` closes `closed[s]` and makes the offers from `firstOffer[s]` up to `firstOffer[s + 1]`.
 * An offer opens a cell, or gives an open one a cheaper parent. Offer 0 opens the start, before the first step.
 */
export interface SearchTrace {
  readonly closed: Int32Array;
  readonly firstOffer: Int32Array;
  readonly offerCell: Int32Array;
  /** -1 for the start. */
  readonly offerParent: Int32Array;
  readonly offerG: Float64Array;
  readonly offerH: Float64Array;
}

export interface RecordedSearch {
  readonly from: Point;
  readonly to: Point;
  readonly path: FoundPath | null;
  /** Where the goal is cut off, the path to the nearest cell that was reached. */
  readonly nearest?: FoundPath;
  readonly trace: SearchTrace;
}
