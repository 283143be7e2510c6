import { figuresOf } from '../analysis/verdict/figures';
import { QUALITY_FILTERS } from '../analysis/verdict/filters/list';
import { SOLVABLE } from '../analysis/verdict/filters/solvable';
import { VerdictSearch } from '../analysis/verdict/verdict-search';
import type { Budget, Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { quietly, type Work } from '../core/work';
import { PositionGraph } from '../solver/graph';

/** A level's figures, and how far it is from being a real puzzle. */
export interface JudgedLevel {
  readonly figures: Figures;
  /** 0 for a real puzzle, below 1 for a weak level, and more for the rest. Undefined if the budget ran out. */
  readonly shortfall: number | undefined;
  readonly positions: number;
  /** The work that it took, setting up included. */
  readonly steps: number;
}

/** The shortfall of a weak level that all but passes. */
const LEAST_WEAKNESS = 0.05;
const SETTING_UP_STEPS = 2_000;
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
export function candidateBudget(budget: Budget, start: JudgedLevel): Budget {
  return within(budget, 5_000 + (start.shortfall === undefined ? 0 : 3 * start.positions));
}

function* shortfallOf(search: VerdictSearch, figures: Figures): Work<number> {
  if (figures.verdict === 'puzzle') return 0;
  const isWeak = figures.verdict === 'weak';
  let sum = isWeak ? LEAST_WEAKNESS : 0;
  for (const filter of isWeak ? QUALITY_FILTERS : [SOLVABLE]) {
    const part = filter.shortfall(search, figures);
    sum += typeof part === 'number' ? part : yield* part;
  }
  return sum;
}

/** Runs a new search, which can then be asked about the level's idea. */
export function* judge(verdictSearch: VerdictSearch): Work<JudgedLevel> {
  const { graph } = verdictSearch;
  const allowed = graph.stepsLeft;
  // A proof without a search would leave no positions to tell how near the level comes to a win.
  yield* quietly(verdictSearch.run({ routeProof: false }));
  const figures = figuresOf(verdictSearch.proved);
  const shortfall = graph.shortage ? undefined : yield* shortfallOf(verdictSearch, figures);
  return {
    figures,
    shortfall: graph.shortage ? undefined : shortfall,
    positions: graph.positions,
    steps: allowed - graph.stepsLeft + SETTING_UP_STEPS + graph.board.cells.length,
  };
}

export function* assess(level: Level, budget: Budget): Work<JudgedLevel> {
  return yield* judge(new VerdictSearch(level, new PositionGraph(level.board, budget)));
}
