import { findCells } from '../core/board';
import { grainIn } from '../core/cells';
import { isColoured, NO_GRAIN, type Grain } from '../core/grains';
import { DEFAULT_SLACK, MAX_LIMIT } from '../core/level';
import type { Move } from '../core/moves';
import type { Work } from '../core/work';
import { fatalSpikes, playthrough } from '../engine/playthrough';
import type { GrainRoute } from '../paths/lab-types';
import { FIRST_POSITION, LOST, type Ending } from '../solver/graph';
import type { Layers } from '../solver/layers';
import { luckWithin } from '../solver/luck';
import { chanceOf, figuresOf, limitOf, statesOf, tooLucky, type BotWin } from './facts';
import type { Inquiry } from './inquiry';
import { firstEnclosure } from './no-route';

// Every `cell` here is an index into `Board.cells`.

export interface EasyStep {
  readonly move: Move;
  readonly alsoSafe: readonly Move[];
  /** Where the coloured grains rest before the move. */
  readonly cells: readonly number[];
}

/** The play that leaves the fewest coloured grains without losing. */
export interface Closest {
  readonly moves: string;
  /** Those left, each with the cell where the file places it and the one where it ends. */
  readonly left: readonly { readonly cell: number; readonly grain: Grain; readonly endsAt: number }[];
}

/** What shows the designer why a verdict holds. No figure depends on it. */
export interface Evidence {
  /** The spikes on which the opening settle loses, or else every first move does. */
  spikes?: readonly number[];
  closest?: Closest;
  /** What shuts in the first grain that has no route. */
  enclosure?: GrainRoute;
  /** The shortest solution with the fewest tight steps, where those are too few. */
  easiestRoute?: readonly EasyStep[];
  intended?: Ending & { readonly spikes: readonly number[] };
  /** How a real puzzle with a short limit would fail at the usual one. */
  atUsualLimit?: BotWin | { readonly chance: number };
}

export function* gatherEvidence(inquiry: Inquiry): Work<Evidence> {
  const { facts, graph, layers, routes, safety } = inquiry;
  const { board } = facts.level;
  const evidence: Evidence = {};
  if (facts.opening === 'lost') evidence.spikes = fatalSpikes(board, '');
  if (facts.stranded) evidence.enclosure = yield* firstEnclosure(board, facts.stranded);
  if (!layers) return evidence;

  evidence.intended = yield* intendedEnding(inquiry);
  if (facts.noWinWithin === Infinity && !facts.stranded) {
    const everyMoveLoses = [0, 1, 2].every((move) => graph.follow(layers.origin, move) === LOST);
    if (everyMoveLoses) evidence.spikes = [...new Set(['R', 'L', 'F'].flatMap((move) => fatalSpikes(board, move)))];
    else evidence.closest = yield* closestPlay(layers);
  }
  if (routes && safety && statesOf(facts).tight === 'fail') {
    evidence.easiestRoute = (yield* routes.easiest(safety)).map(({ node, move, alsoSafe }) => ({
      move,
      alsoSafe,
      cells: graph.grainsAt(node).flatMap(({ cell, grain }) => (isColoured(grain) ? [cell] : [])),
    }));
  }
  const { verdict, par, limit } = figuresOf(facts);
  if (verdict === 'puzzle' && par !== null && limit !== null && limit < par + DEFAULT_SLACK) {
    evidence.atUsualLimit = yield* failureWithin(inquiry, layers, par + DEFAULT_SLACK);
  }
  return evidence;
}

/** Undefined where there is no intended solution or no move to make, or if the work runs out. */
export function* intendedEnding({ facts, graph }: Inquiry): Work<Evidence['intended']> {
  const { board, intended } = facts.level;
  if (!intended || graph.start < FIRST_POSITION) return undefined;
  const moves = intended.slice(0, Math.max(limitOf(facts) ?? 0, MAX_LIMIT + 1));
  const ending = yield* graph.ending(moves);
  return ending && { ...ending, spikes: ending.outcome === 'lost' ? fatalSpikes(board, moves) : [] };
}

/** Of the positions whose moves have all been played. */
export function* closestPlay(layers: Layers): Work<Closest> {
  const { graph, order } = layers;
  let best = layers.origin;
  let fewest = Infinity;
  for (let index = 0, count = layers.countBefore(layers.done); index < count && fewest > 1; index++) {
    const coloured = graph.colouredAt(order[index]);
    if (coloured < fewest) {
      best = order[index];
      fewest = coloured;
    }
    if (graph.pauseIsDue()) yield;
  }
  const moves = layers.movesTo(best);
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

function* failureWithin(inquiry: Inquiry, layers: Layers, limit: number): Work<Evidence['atUsualLimit']> {
  const { level } = inquiry.facts;
  for (const bot of level.bots) {
    const win = yield* inquiry.botWin(bot, limit);
    if (win) return win;
  }
  const chance = chanceOf(yield* luckWithin(layers, limit));
  return tooLucky(level, chance) ? { chance } : undefined;
}
