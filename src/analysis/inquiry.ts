import { hasColouredGrain } from '../core/board';
import { DEFAULT_SLACK, type Level } from '../core/level';
import { quietly, type Work } from '../core/work';
import { FIRST_POSITION, LOST, PositionGraph, WON } from '../solver/graph';
import { Layers } from '../solver/layers';
import { luckWithin } from '../solver/luck';
import { Routes } from '../solver/routes';
import { Safety } from '../solver/safety';
import { botWinsInTime, figuresOf, surelyAllowed, type BotWin, type Facts } from './facts';
import { proveNoRoute } from './no-route';
import { DEFAULT_BUDGET, type Budget, type Figures } from './types';

/** Where par is slow to come, the bots get a first try: up to so many moves each, and so much of the work. */
const FIRST_TRY_MOVES = 32;
const SHORTEST_TRY_MOVES = 4;
const FIRST_TRY_SHARE = 1 / 8;

/** Yielded as soon as there is a new fact. */
export type Proved = 'proved';

/** Puts the four filters' questions to a level's graph, the cheapest first, and keeps the searches that answer them. */
export class Inquiry {
  readonly facts: Facts;
  layers: Layers | undefined;
  routes: Routes | undefined;
  safety: Safety | undefined;

  constructor(
    level: Level,
    readonly graph: PositionGraph,
  ) {
    this.facts = { level, noWinWithin: 0, botWins: [], botsPlayedFor: 0 };
  }

  /** Each question is asked even after the budget has cut another short: what is explored may answer it. */
  *run({ routeProof = true } = {}): Work<void, Proved> {
    const { facts } = this;
    const layers = this.open();
    if ((routeProof && (yield* proveNoRoute(facts))) || !layers) return;
    yield* this.findPar(layers);
    const limit = surelyAllowed(facts);
    if (facts.noWinWithin >= limit) return;
    yield 'proved';
    yield* this.playBots(limit);
    if (layers.par === undefined) return;

    this.routes = yield* Routes.of(layers);
    facts.shortestSolutions = this.routes?.count;
    // A long limit needs far more of the graph than the tight steps are likely to.
    const tightFirst = limit > layers.par + DEFAULT_SLACK;
    if (tightFirst) yield* this.countTightSteps();
    facts.luck = yield* luckWithin(layers, limit);
    yield 'proved';
    if (!tightFirst) yield* this.countTightSteps();
  }

  /** A bot's moves up to its win; null if it has none within so many, and undefined if the work runs out. */
  *botWin(bot: string, moveCount: number): Work<BotWin | null | undefined> {
    const moves = ''.padEnd(moveCount, bot);
    const ending = yield* this.graph.ending(moves);
    return ending && (ending.outcome === 'won' ? { bot, moves: moves.slice(0, ending.movesPlayed) } : null);
  }

  private open(): Layers | undefined {
    const { facts, graph } = this;
    if (!hasColouredGrain(graph.board)) {
      facts.opening = 'empty';
      return undefined;
    }
    const { start } = graph;
    if (start === WON) facts.opening = 'won';
    else if (start === LOST) {
      facts.opening = 'lost';
      facts.noWinWithin = Infinity;
    } else if (start >= FIRST_POSITION) {
      facts.opening = 'playing';
      this.layers = new Layers(graph, start);
    }
    return this.layers;
  }

  private *findPar(layers: Layers): Work<void, Proved> {
    const { facts, graph } = this;
    const search = layers.findWin();
    const stepsToKeep = graph.stepsLeft * (1 - FIRST_TRY_SHARE);
    const longestTry = Math.min(facts.level.limit ?? Infinity, FIRST_TRY_MOVES);
    let tried = 0;
    for (let pauses = 0; !search.next().done; pauses++) {
      const deeper = layers.done > facts.noWinWithin;
      facts.noWinWithin = layers.done;
      yield deeper ? 'proved' : undefined;
      if (pauses === 0 || tried === longestTry || botWinsInTime(facts).length > 0) continue;
      // Short tries come first, so that where moves are slow a quick win does not wait for the other bots.
      tried = Math.min(Math.max(2 * tried, SHORTEST_TRY_MOVES), longestTry);
      yield* this.playBots(tried, stepsToKeep);
    }
    if (layers.par === undefined) facts.noWinWithin = layers.exhausted ? Infinity : layers.done;
    else {
      facts.noWinWithin = layers.par - 1;
      facts.solution = layers.solution();
    }
  }

  private *playBots(moveCount: number, stepsToKeep = -Infinity): Work<void, Proved> {
    const { facts, graph } = this;
    if (moveCount <= facts.botsPlayedFor) return;
    const { bots } = facts.level;
    let allPlayed = true;
    for (const bot of bots) {
      if (facts.botWins.some((known) => known.bot === bot)) continue;
      const win = graph.stepsLeft > stepsToKeep ? yield* this.botWin(bot, moveCount) : undefined;
      if (win === undefined) allPlayed = false;
      if (!win) continue;
      const wins = [...facts.botWins, win];
      facts.botWins = bots.flatMap((each) => wins.find((known) => known.bot === each) ?? []);
      yield 'proved';
    }
    if (allPlayed) facts.botsPlayedFor = moveCount;
  }

  private *countTightSteps(): Work<void, Proved> {
    if (!this.routes) return;
    this.safety = new Safety(this.graph);
    this.facts.tight = yield* this.routes.tightSteps(this.safety);
    yield 'proved';
  }
}

/** A level's figures without a word of explanation, for those who try many levels. */
export function* measure(level: Level, budget: Budget = DEFAULT_BUDGET): Work<Figures> {
  const inquiry = new Inquiry(level, new PositionGraph(level.board, budget));
  yield* quietly(inquiry.run());
  return figuresOf(inquiry.facts);
}
