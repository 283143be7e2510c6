import { findCells } from '../../core/board';
import { grainIn } from '../../core/cells';
import { isColoured, NO_GRAIN } from '../../core/grains';
import { DEFAULT_SPARE_MOVES, MAX_LIMIT } from '../../core/level';
import type { Work } from '../../core/work';
import { fatalSpikes, playthrough } from '../../engine/playthrough';
import { FIRST_POSITION, LOST } from '../../solver/graph';
import type { BreadthFirstSearch } from '../../solver/breadth-first';
import { luckWithin } from '../../solver/luck';
import { figuresOf, statesOf } from './figures';
import { chanceOf, tooLucky } from './filters/random';
import { limitOf } from './proved';
import type { Closest, VerdictReasons } from './types';
import type { VerdictSearch } from './verdict-search';
import { firstEnclosure } from './no-route';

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
