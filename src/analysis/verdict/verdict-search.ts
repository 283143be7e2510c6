import { hasColouredGrain } from '../../core/board';
import { DEFAULT_SPARE_MOVES, type Level } from '../../core/level';
import type { Work } from '../../core/work';
import { FIRST_POSITION, LOST, WON, type PositionGraph } from '../../solver/graph';
import { BreadthFirstSearch } from '../../solver/breadth-first';
import { GuidedSearch } from '../../solver/guided';
import { luckWithin } from '../../solver/luck';
import { Routes } from '../../solver/routes';
import { Safety } from '../../solver/safety';
import { botWinsInTime, shortestOf, surelyAllowed, type BotWin, type Proved } from './proved';
import { proveNoRoute } from './no-route';

/** Where par is slow to come, the bots get a first try: up to so many moves each, and so much of the work. */
const FIRST_TRY_MOVES = 32;
const SHORTEST_TRY_MOVES = 4;
const FIRST_TRY_SHARE = 1 / 8;

/** Yielded as soon as something more is proved. */
export type NewProof = 'proved';

export interface SearchOptions {
  /** False skips the proof that a grain has no route to a sink, so that even a hopeless board is explored. */
  readonly routeProof?: boolean;
  /** Also looks for any win at all, to show while par is slow to prove. */
  readonly guided?: boolean;
  /** False gives up at a stated limit, so a level that takes longer to win is unsolvable with no par. */
  readonly pastLimit?: boolean;
}

/** Puts the four filters' questions to a level's graph, the cheapest first, and keeps the searches that answer them. */
export class VerdictSearch {
  readonly proved: Proved;
  breadthFirst: BreadthFirstSearch | undefined;
  routes: Routes | undefined;
  safety: Safety | undefined;

  constructor(
    level: Level,
    readonly graph: PositionGraph,
  ) {
    this.proved = { level, noWinWithin: 0, botWins: [], botsPlayedFor: 0 };
  }

  /** Each question is asked even after the budget has cut another short: what is explored may answer it. */
  *run({ routeProof = true, guided = false, pastLimit = true }: SearchOptions = {}): Work<void, NewProof> {
    const { proved } = this;
    const breadthFirst = this.open();
    if ((routeProof && (yield* proveNoRoute(proved))) || !breadthFirst) return;
    const guesses = proved.level.intended ? [proved.level.intended] : [];
    const within = pastLimit ? undefined : proved.level.limit;
    yield* this.findPar(breadthFirst, within, guided ? new GuidedSearch(breadthFirst, guesses) : undefined);
    const limit = surelyAllowed(proved);
    if (proved.noWinWithin >= limit) return;
    yield 'proved';
    yield* this.playBots(limit);
    if (breadthFirst.par === undefined) return;

    this.routes = yield* Routes.of(breadthFirst);
    proved.shortestSolutions = this.routes?.count;
    // A long limit needs far more of the graph than the tight steps are likely to.
    const tightFirst = limit > breadthFirst.par + DEFAULT_SPARE_MOVES;
    if (tightFirst) yield* this.countTightSteps();
    proved.luck = yield* luckWithin(breadthFirst, limit);
    yield 'proved';
    if (!tightFirst) yield* this.countTightSteps();
  }

  /** A bot's moves up to its win; null if it has none within so many, and undefined if the work runs out. */
  *botWin(bot: string, moveCount: number): Work<BotWin | null | undefined> {
    const moves = ''.padEnd(moveCount, bot);
    const ending = yield* this.graph.ending(moves);
    return ending && (ending.outcome === 'won' ? { bot, moves: moves.slice(0, ending.movesPlayed) } : null);
  }

  /** The one search outwards from the start, which must be a position. */
  fromStart(): BreadthFirstSearch {
    return (this.breadthFirst ??= new BreadthFirstSearch(this.graph, this.graph.start));
  }

  private open(): BreadthFirstSearch | undefined {
    const { proved, graph } = this;
    if (!hasColouredGrain(graph.board)) {
      proved.opening = 'empty';
      return undefined;
    }
    const { start } = graph;
    if (start === WON) proved.opening = 'won';
    else if (start === LOST) {
      proved.opening = 'lost';
      proved.noWinWithin = Infinity;
    } else if (start >= FIRST_POSITION) {
      proved.opening = 'playing';
      return this.fromStart();
    }
    return undefined;
  }

  private *findPar(breadthFirst: BreadthFirstSearch, within?: number, guide?: GuidedSearch): Work<void, NewProof> {
    const { proved, graph } = this;
    const search = breadthFirst.findWin(within);
    const stepsToKeep = graph.stepsLeft * (1 - FIRST_TRY_SHARE);
    const longestTry = Math.min(proved.level.limit ?? Infinity, FIRST_TRY_MOVES);
    let tried = 0;
    if (guide?.goesFirst) yield* this.follow(guide);
    for (let pauses = 0; !search.next().done; pauses++) {
      const deeper = breadthFirst.done > proved.noWinWithin;
      proved.noWinWithin = breadthFirst.done;
      yield deeper ? 'proved' : undefined;
      if (guide) yield* this.follow(guide);
      if (pauses === 0 || tried === longestTry || botWinsInTime(proved).length > 0) continue;
      // Short tries come first, so that where moves are slow a quick win does not wait for the other bots.
      tried = Math.min(Math.max(2 * tried, SHORTEST_TRY_MOVES), longestTry);
      yield* this.playBots(tried, stepsToKeep - (guide?.spent ?? 0));
    }
    if (breadthFirst.par === undefined) proved.noWinWithin = breadthFirst.exhausted ? Infinity : breadthFirst.done;
    else {
      proved.noWinWithin = breadthFirst.par - 1;
      proved.solution = breadthFirst.solution();
    }
  }

  private *follow(guide: GuidedSearch): Work<void, NewProof> {
    const { proved } = this;
    for (const isShorter of guide.keepUp()) {
      if (isShorter) proved.guidedWin = shortestOf([proved.guidedWin, guide.best]);
      yield isShorter && 'proved';
    }
  }

  private *playBots(moveCount: number, stepsToKeep = -Infinity): Work<void, NewProof> {
    const { proved, graph } = this;
    if (moveCount <= proved.botsPlayedFor) return;
    const { bots } = proved.level;
    let allPlayed = true;
    for (const bot of bots) {
      if (proved.botWins.some((known) => known.bot === bot)) continue;
      const win = graph.stepsLeft > stepsToKeep ? yield* this.botWin(bot, moveCount) : undefined;
      if (win === undefined) allPlayed = false;
      if (!win) continue;
      const wins = [...proved.botWins, win];
      proved.botWins = bots.flatMap((each) => wins.find((known) => known.bot === each) ?? []);
      yield 'proved';
    }
    if (allPlayed) proved.botsPlayedFor = moveCount;
  }

  private *countTightSteps(): Work<void, NewProof> {
    if (!this.routes) return;
    this.safety = new Safety(this.graph);
    this.proved.tight = yield* this.routes.tightSteps(this.safety);
    yield 'proved';
  }
}
