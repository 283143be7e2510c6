import { LevelAnalysis } from '../../analysis/level-analysis';
import type { Board } from '../../core/board';
import { tileIn } from '../../core/cells';
import { levelOf, type Level } from '../../core/level';
import type { Budget } from '../../solver/budget';

/** Never runs out on a board that the generator keeps, so it decides nothing. */
export const AMPLE: Budget = { maxPositions: 10_000_000, maxMemoryMiB: 4096, maxSteps: Infinity };
/** A climb seldom returns to a board after so many others, and keeping all would take memory without bound. */
const BOARDS_KEPT = 500;
/** A graph with more positions than this would slow the searches of the next board to share it. */
const MOST_SHARED = 4000;

function keyOf(width: number, cells: Board['cells']): string {
  return `${width} ${Reflect.apply(String.fromCharCode, undefined, cells)}`;
}

function keep<Value>(kept: Map<string, Value>, key: string, value: Value): void {
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > BOARDS_KEPT) kept.delete(kept.keys().next().value ?? key);
}

/** The analyses of the boards last met. Boards that differ only in their grains share the moves that were played. */
export class AnalysisCache {
  private readonly analyses = new Map<string, LevelAnalysis>();
  private readonly graphsByTiles = new Map<string, LevelAnalysis['graph']>();
  private readonly headed = new WeakSet<LevelAnalysis>();

  constructor(private readonly levelFor: (board: Board, par: number) => Level) {}

  of(board: Board): LevelAnalysis {
    const key = keyOf(board.width, board.cells);
    const known = this.analyses.get(key);
    if (known) return known;
    const tiles = keyOf(board.width, board.cells.map(tileIn));
    const last = this.graphsByTiles.get(tiles);
    const sameTiles = last && last.positions <= MOST_SHARED ? last : undefined;
    // Every position is explored before a verdict, so a proof without a search would save nothing.
    const analysis = new LevelAnalysis(levelOf(board), AMPLE, { routeProof: false, sameTiles });
    keep(this.graphsByTiles, tiles, analysis.graph);
    keep(this.analyses, key, analysis);
    return analysis;
  }

  /** A board's header follows from its par, so it is given later, and once. */
  withHeader(analysis: LevelAnalysis, par: number): LevelAnalysis {
    if (this.headed.has(analysis)) return analysis;
    const { board } = analysis.level;
    const next = analysis.withHeader(this.levelFor(board, par));
    this.headed.add(next);
    this.analyses.set(keyOf(board.width, board.cells), next);
    return next;
  }
}
