import { LevelAnalysis } from '../../analysis/level-analysis';
import type { Board } from '../../core/board';
import { levelOf, type Level } from '../../core/level';
import type { Budget } from '../../solver/budget';

/** Never runs out on a board that the generator keeps, so it decides nothing. */
export const AMPLE: Budget = { maxPositions: 1_000_000, maxMemoryMiB: 4096, maxSteps: Infinity };
/** A climb seldom returns to a board after so many others, and keeping all would take memory without bound. */
const BOARDS_KEPT = 500;

function keyOf({ width, cells }: Board): string {
  return `${width} ${Reflect.apply(String.fromCharCode, undefined, cells)}`;
}

/** The analyses of the boards last met, so that one which comes up again is not searched again. */
export class AnalysisCache {
  private newer = new Map<string, LevelAnalysis>();
  private older = this.newer;
  private readonly headed = new WeakSet<LevelAnalysis>();

  of(board: Board): LevelAnalysis {
    const key = keyOf(board);
    // Every position is explored before a verdict, so a proof without a search would save nothing.
    const analysis =
      this.newer.get(key) ?? this.older.get(key) ?? new LevelAnalysis(levelOf(board), AMPLE, { routeProof: false });
    if (this.newer.size >= BOARDS_KEPT) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(key, analysis);
    return analysis;
  }

  /** A board's header follows from its par, so it is given later, and once. */
  withHeader(analysis: LevelAnalysis, levelFor: (board: Board) => Level): LevelAnalysis {
    if (this.headed.has(analysis)) return analysis;
    const { board } = analysis.level;
    const next = analysis.withHeader(levelFor(board));
    this.headed.add(next);
    this.newer.set(keyOf(board), next);
    return next;
  }
}
