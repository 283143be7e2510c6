import type { Advice, Reach, Showing } from '../analysis/play-types';
import type { PositionMap } from '../analysis/position-map-types';
import type { Analysis, Budget } from '../analysis/types';
import type { Board } from '../core/board';
import type { Point } from '../core/geometry';
import type { Level } from '../core/level';
import type { RecordedSearch } from '../paths/types';

/** Everything that a worker can be asked to do. */
export interface Jobs {
  analyse: { input: { level: Level; budget: Budget }; progress: Analysis; result: Analysis };
  advise: { input: { level: Level; budget: Budget; moves: string }; progress: Advice; result: Advice };
  showings: { input: { level: Level; budget: Budget }; progress: Showing[]; result: Showing[] };
  positionMap: { input: { level: Level; budget: Budget; moves: string }; progress: never; result: PositionMap };
  reach: { input: { level: Level; budget: Budget }; progress: Reach; result: Reach };
  /** With no ends given: from the first coloured grain to its nearest sink, or null if the board lacks either. */
  searchPath: {
    input: { board: Board; ends?: { from: Point; to: Point } };
    progress: never;
    result: RecordedSearch | null;
  };
}

export type JobKind = keyof Jobs;
export type JobInput<Kind extends JobKind> = Jobs[Kind]['input'];
export type JobProgress<Kind extends JobKind> = Jobs[Kind]['progress'];
export type JobResult<Kind extends JobKind> = Jobs[Kind]['result'];
