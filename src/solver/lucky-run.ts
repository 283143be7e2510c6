import { MOVES } from '../core/moves';
import type { Random } from '../core/random';
import type { Work } from '../core/work';
import { FIRST_POSITION, LOST, WON, type Node, type PositionGraph } from './graph';
import { BreadthFirstSearch } from './breadth-first';
import { luckWithin } from './luck';

/** About so many random moves are simply played before their chances are worked out. */
const MOVES_TO_TRY = 200_000;

/** Random moves that win within the limit, each such run drawn in proportion to its chance. Undefined if the budget ends. */
export function* luckyRun(graph: PositionGraph, limit: number, random: Random): Work<string | undefined> {
  return (yield* byTrying(graph, limit, random)) ?? (yield* byWeighing(graph, limit, random));
}

/** Quick where wins are common, however long the limit. */
function* byTrying(graph: PositionGraph, limit: number, random: Random): Work<string | undefined> {
  for (let tried = 0; tried < MOVES_TO_TRY;) {
    let node = graph.start;
    let moves = '';
    for (; moves.length < limit && node >= FIRST_POSITION; tried++) {
      const move = random.below(3);
      moves += MOVES[move];
      node = graph.follow(node, move);
      if (!graph.spend(3)) return undefined;
      if (graph.pauseIsDue()) yield;
    }
    if (node === WON) return moves;
  }
  return undefined;
}

function* chanceFrom(graph: PositionGraph, node: Node, movesLeft: number): Work<number | undefined> {
  if (node === WON || node === LOST) return Number(node === WON);
  if (node < FIRST_POSITION) return undefined;
  const { byMove, exact } = yield* luckWithin(new BreadthFirstSearch(graph, node), movesLeft);
  return exact ? byMove[movesLeft] : undefined;
}

/** Picks each move by the chance of a win after it. */
function* byWeighing(graph: PositionGraph, limit: number, random: Random): Work<string | undefined> {
  let moves = '';
  for (let node = graph.start; node !== WON;) {
    const sums: number[] = [];
    for (let move = 0; move < 3; move++) {
      const chance = yield* chanceFrom(graph, graph.follow(node, move), limit - moves.length - 1);
      if (chance === undefined) return undefined;
      sums.push((sums.at(-1) ?? 0) + chance);
    }
    const drawn = random.share() * sums[2];
    const move = sums.findIndex((sum) => sum > drawn);
    // A chance can be too small for a number to hold.
    if (move < 0) return undefined;
    moves += MOVES[move];
    node = graph.follow(node, move);
  }
  return moves;
}
