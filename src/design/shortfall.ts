import { figuresOf, tightStepsNeeded } from '../analysis/verdict/proved';
import { VerdictSearch } from '../analysis/verdict/verdict-search';
import type { Budget, Figures } from '../analysis/verdict/types';
import { findCells, type Board } from '../core/board';
import { pointOf } from '../core/geometry';
import { isColoured, type Colour } from '../core/grains';
import type { Level } from '../core/level';
import { tileOf } from '../core/tiles';
import { quietly, type Work } from '../core/work';
import { FIRST_POSITION, PositionGraph } from '../solver/graph';

/** A level's figures, and how far it is from being a real puzzle. */
export interface JudgedLevel {
  readonly figures: Figures;
  /** 0 for a real puzzle, below 1 for a weak level, and more for the rest. Undefined if the budget ran out. */
  readonly shortfall: number | undefined;
  readonly positions: number;
  /** The work that it took, setting up included. */
  readonly steps: number;
}

/** Where each band of the scale begins. */
const BANDS = { weak: 0.05, overLimit: 1, noWin: 2, noGame: 3, noGrain: 4 };
const SETTING_UP_STEPS = 2_000;
const STEPS_PER_POSITION = 1_000;
/** Enough to tell which way the sinks lie, at a cost that does not grow with the level. */
const SAMPLE = { positions: 64, sinks: 8 };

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

/** From 0 towards 1, and steepest near 0. */
function eased(amount: number, halfway: number): number {
  return amount / (amount + halfway);
}

function* weakness({ proved: { level }, routes, safety }: VerdictSearch, figures: Figures): Work<number> {
  const { failed, par, winningBots, randomWinRate, tightSteps } = figures;
  const bots = eased(winningBots?.length ?? 0, 3);
  // Each halving of luck counts about alike. A root, unlike a logarithm, rounds the same way on every machine.
  const luck = failed?.includes('random')
    ? 1 - Math.sqrt(Math.sqrt((level.maxRandom + 1e-9) / (randomWinRate ?? 1)))
    : 0;
  let looseness = 0;
  if (failed?.includes('tight') && routes && safety && par) {
    // A step with one fatal move is on the way to being tight, but no number of them is worth one that is.
    const halfTight = (yield* routes.easiest(safety)).filter(({ alsoSafe }) => alsoSafe.length === 1).length;
    const needed = tightStepsNeeded(level, par);
    const missing = needed - (tightSteps ?? 0);
    looseness = (missing - eased(halfTight, 2)) / needed;
  }
  return BANDS.weak + 0.2 * bots + 0.45 * Math.max(luck, 0) + 0.3 * looseness;
}

/** How far a grain is from a sink of its colour as the crow flies, from 0 to 1. It is 1 where there is no such sink. */
function remoteness(board: Board): (cell: number, colour: Colour) => number {
  const sinks: number[][] = [];
  return (cell, colour) => {
    const sink = tileOf('sink', colour);
    sinks[colour] ??= findCells(board, (each) => each === sink).slice(0, SAMPLE.sinks);
    const from = pointOf(board, cell);
    return sinks[colour].reduce((least, index) => {
      const { x, y } = pointOf(board, index);
      return Math.min(least, (Math.abs(x - from.x) + Math.abs(y - from.y)) / (board.width + board.height));
    }, 1);
  };
}

/** The fewest grains that any game leaves, plus a fraction for how far those stay from their sinks. */
function* leftOver(graph: PositionGraph): Work<number> {
  let fewest = Infinity;
  let best: number[] = [];
  for (let node = FIRST_POSITION; node < graph.end; node++) {
    const count = graph.colouredAt(node);
    if (count < fewest) [fewest, best] = [count, []];
    if (count === fewest && best.length < SAMPLE.positions) best.push(node);
    if (graph.pauseIsDue()) yield;
  }
  const distance = remoteness(graph.board);
  const sums = best.map((node) =>
    graph.grainsAt(node).reduce((sum, { cell, grain }) => sum + (isColoured(grain) ? distance(cell, grain) : 0), 0),
  );
  return fewest + (0.9 * Math.min(...sums)) / fewest;
}

function* shortfallOf(verdictSearch: VerdictSearch, figures: Figures): Work<number> {
  const { verdict, par, limit } = figures;
  if (verdict === 'puzzle') return 0;
  if (verdict === 'weak') return yield* weakness(verdictSearch, figures);
  if (verdict === 'invalid') return BANDS.noGrain;
  if (verdictSearch.proved.opening !== 'playing') return BANDS.noGame;
  if (par !== null && limit !== null) return BANDS.overLimit + eased(par - limit, 4);
  return BANDS.noWin + eased(yield* leftOver(verdictSearch.graph), 3);
}

export function* assess(level: Level, budget: Budget): Work<JudgedLevel> {
  const graph = new PositionGraph(level.board, budget);
  const allowed = graph.stepsLeft;
  const verdictSearch = new VerdictSearch(level, graph);
  // A proof without a search would leave no positions to tell how near the level comes to a win.
  yield* quietly(verdictSearch.run({ routeProof: false }));
  const figures = figuresOf(verdictSearch.proved);
  const shortfall = graph.shortage ? undefined : yield* shortfallOf(verdictSearch, figures);
  return {
    figures,
    shortfall: graph.shortage ? undefined : shortfall,
    positions: graph.positions,
    steps: allowed - graph.stepsLeft + SETTING_UP_STEPS + level.board.cells.length,
  };
}
