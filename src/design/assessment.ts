import { LevelAnalysis } from '../analysis/level-analysis';
import { QUALITY_FILTERS } from '../analysis/verdict/filters/list';
import { SOLVABLE } from '../analysis/verdict/filters/solvable';
import type { Budget, Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import type { Work } from '../core/work';

/** A level's figures, and how far it is from being a real puzzle. */
export interface Assessment {
  readonly figures: Figures;
  /** 0 for a real puzzle, below 1 for a weak level, and more for the rest. Undefined if the budget ran out. */
  readonly shortfall: number | undefined;
  readonly positions: number;
  /** The work that it took. */
  readonly steps: number;
}

/** The shortfall of a weak level that all but passes. */
const LEAST_WEAKNESS = 0.05;
const STEPS_PER_POSITION = 1_000;

function within(budget: Budget, positions: number): Budget {
  const maxPositions = Math.min(budget.maxPositions, positions);
  return { ...budget, maxPositions, maxSteps: Math.min(budget.maxSteps ?? Infinity, positions * STEPS_PER_POSITION) };
}

/** For the level that an aid starts from. */
export function startingBudget(budget: Budget): Budget {
  return within(budget, 200_000);
}

/** For each edit that an aid tries: room to be a few times larger than the level is now. */
export function candidateBudget(budget: Budget, start: Assessment): Budget {
  return within(budget, 5_000 + (start.shortfall === undefined ? 0 : 3 * start.positions));
}

function* shortfallOf({ search }: LevelAnalysis, figures: Figures): Work<number> {
  if (figures.verdict === 'puzzle') return 0;
  const isWeak = figures.verdict === 'weak';
  let sum = isWeak ? LEAST_WEAKNESS : 0;
  for (const filter of isWeak ? QUALITY_FILTERS : [SOLVABLE]) {
    const part = filter.shortfall(search, figures);
    sum += typeof part === 'number' ? part : yield* part;
  }
  return sum;
}

/** An analysis that explores even a hopeless board, since only its positions tell how near it comes to a win. */
export function exploring(level: Level, budget: Budget): LevelAnalysis {
  return new LevelAnalysis(level, budget, { routeProof: false });
}

/** The analysis should be one from `exploring`, unless the level is known to have a win. */
export function* assess(analysis: LevelAnalysis): Work<Assessment> {
  const { graph } = analysis;
  const figures = yield* analysis.figures();
  const shortfall = graph.shortage ? undefined : yield* shortfallOf(analysis, figures);
  return {
    figures,
    shortfall: graph.shortage ? undefined : shortfall,
    positions: graph.positions,
    steps: analysis.steps,
  };
}
