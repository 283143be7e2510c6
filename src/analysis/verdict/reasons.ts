import { findCells } from '../../core/board';
import { grainIn } from '../../core/cells';
import { isColoured, NO_GRAIN, type Grain } from '../../core/grains';
import { DEFAULT_SPARE_MOVES, MAX_LIMIT } from '../../core/level';
import type { Move } from '../../core/moves';
import type { Work } from '../../core/work';
import { fatalSpikes, playthrough } from '../../engine/playthrough';
import type { GrainRoute } from '../../paths/lab-types';
import { FIRST_POSITION, LOST, type Ending } from '../../solver/graph';
import type { BreadthFirstSearch } from '../../solver/breadth-first';
import { luckWithin } from '../../solver/luck';
import type { Trap } from '../idea/types';
import { figuresOf, statesOf } from './figures';
import { chanceOf, tooLucky } from './filters/random';
import { limitOf, type BotWin } from './proved';
import type { VerdictSearch } from './verdict-search';
import { firstEnclosure } from './no-route';

// Every `cell` here is an index into `Board.cells`.

export interface EasyStep {
  readonly move: Move;
  readonly alsoSafe: readonly Move[];
}

/** The play that leaves the fewest coloured grains without losing. */
export interface Closest {
  readonly moves: string;
  /** Those left, each with the cell where the file places it and the one where it ends. */
  readonly left: readonly { readonly cell: number; readonly grain: Grain; readonly endsAt: number }[];
}

/** What shows the designer why a verdict holds. No figure depends on it. */
export interface VerdictReasons {
  /** The spikes on which the opening settle loses, or else every first move does. */
  spikes?: readonly number[];
  closest?: Closest;
  /** What shuts in the first grain that has no route. */
  enclosure?: GrainRoute;
  /** The shortest solution with the fewest tight steps, where those are too few. */
  easiestRoute?: readonly EasyStep[];
  /** The first lure of a level that fails only for its tight steps. */
  lure?: Trap;
  intended?: Ending & { readonly spikes: readonly number[] };
  /** How a real puzzle with a short limit would fail at the usual one. */
  atUsualLimit?: BotWin | { readonly chance: number };
}

export function* gatherReasons(verdictSearch: VerdictSearch): Work<VerdictReasons> {
  const { proved, graph, breadthFirst, routes, safety } = verdictSearch;
  const { board } = proved.level;
  const reasons: VerdictReasons = {};
  if (proved.opening === 'lost') reasons.spikes = fatalSpikes(board, '');
  if (proved.stranded) reasons.enclosure = yield* firstEnclosure(board, proved.stranded);
  if (!breadthFirst) return reasons;

  reasons.intended = yield* intendedEnding(verdictSearch);
  if (proved.noWinWithin === Infinity && !proved.stranded) {
    const everyMoveLoses = [0, 1, 2].every((move) => graph.follow(breadthFirst.origin, move) === LOST);
    if (everyMoveLoses) reasons.spikes = [...new Set(['R', 'L', 'F'].flatMap((move) => fatalSpikes(board, move)))];
    else reasons.closest = yield* closestPlay(breadthFirst);
  }
  if (routes && safety && statesOf(proved).tight === 'fail') {
    reasons.easiestRoute = (yield* routes.easiest(safety)).map(({ move, alsoSafe }) => ({ move, alsoSafe }));
  }
  const { verdict, par, limit } = figuresOf(proved);
  if (verdict === 'puzzle' && par !== null && limit !== null && limit < par + DEFAULT_SPARE_MOVES) {
    reasons.atUsualLimit = yield* failureWithin(verdictSearch, breadthFirst, par + DEFAULT_SPARE_MOVES);
  }
  return reasons;
}

/** Undefined where there is no intended solution or no move to make, or if the work runs out. */
export function* intendedEnding({ proved, graph }: VerdictSearch): Work<VerdictReasons['intended']> {
  const { board, intended } = proved.level;
  if (!intended || graph.start < FIRST_POSITION) return undefined;
  const moves = intended.slice(0, Math.max(limitOf(proved) ?? 0, MAX_LIMIT + 1));
  const ending = yield* graph.ending(moves);
  return ending && { ...ending, spikes: ending.outcome === 'lost' ? fatalSpikes(board, moves) : [] };
}

/** Of the positions whose moves have all been played. */
export function* closestPlay(breadthFirst: BreadthFirstSearch): Work<Closest> {
  const { graph, order } = breadthFirst;
  let best = breadthFirst.origin;
  let fewest = Infinity;
  for (let index = 0, count = breadthFirst.countBefore(breadthFirst.done); index < count && fewest > 1; index++) {
    const coloured = graph.colouredAt(order[index]);
    if (coloured < fewest) {
      best = order[index];
      fewest = coloured;
    }
    if (graph.pauseIsDue()) yield;
  }
  const moves = breadthFirst.movesTo(best);
  // Only a recorded game knows which grain is which.
  let game = playthrough(graph.board);
  for (const move of moves) {
    game = game.play(move);
    yield;
  }
  const last = game.turns[moves.length];
  const placed = findCells(graph.board, (cell) => grainIn(cell) !== NO_GRAIN);
  const left = last.frame(last.passCount).grains.filter(({ grain }) => isColoured(grain));
  return { moves, left: left.map(({ id, cell, grain }) => ({ cell: placed[id], grain, endsAt: cell })) };
}

function* failureWithin(
  verdictSearch: VerdictSearch,
  breadthFirst: BreadthFirstSearch,
  limit: number,
): Work<VerdictReasons['atUsualLimit']> {
  const { level } = verdictSearch.proved;
  for (const bot of level.bots) {
    const win = yield* verdictSearch.botWin(bot, limit);
    if (win) return win;
  }
  const chance = chanceOf(yield* luckWithin(breadthFirst, limit));
  return tooLucky(level, chance) ? { chance } : undefined;
}
