import type { Board } from '../core/board';
import { cellOf, grainIn, tileIn } from '../core/cells';
import { claimsOf, eventsOf, type Claim } from '../core/claims';
import type { Grain } from '../core/grains';
import type { Level } from '../core/level';
import { FLOOR, kindOf, type TileKind } from '../core/tiles';
import { ALL_TRICKS, type Trick } from '../core/tricks';
import { quietly, type Work } from '../core/work';
import { DEFAULT_BUDGET, stepsAllowed, type Budget } from '../solver/budget';
import { FIRST_POSITION, PositionGraph, UNEXPLORED, WON } from '../solver/graph';
import { simulatedTries } from '../solver/players';
import { NOT_PROVED, proved, provedOr, type Answer, type Found } from './answer';
import { IdeaSearch } from './idea/idea-search';
import { partPlayed, piecesOf, type Piece } from './idea/pieces';
import { isDelivery } from './idea/telling';
import type { ClaimResult } from './idea/types';
import { TrickSearch, type TrickAnswer } from './tricks/trick-search';
import { figuresOf } from './verdict/figures';
import { surelyAllowed } from './verdict/proved';
import type { Figures } from './verdict/types';
import { VerdictSearch, type NewProof, type SearchOptions } from './verdict/verdict-search';

export interface AnalysisOptions extends SearchOptions {
  /** A graph of the same board, whose moves need not be played again. */
  readonly graph?: PositionGraph;
  /** The graph of a board with the same tiles and other grains, to share moves with. */
  readonly sameTiles?: PositionGraph;
}

/** The moves that send a grain home and so make the level impossible to win. */
export interface Lures {
  readonly count: number;
  /** The grains that they send home, by which one level's lures are matched with another's. */
  readonly grains: ReadonlySet<Grain>;
}

/**
 * Answers questions about one level. Making it searches nothing: each answer is worked out when it is first asked for,
 * from what the earlier ones found, and all share one budget. Ask one question at a time; to cancel it, drop its `Work`.
 *
 * Where the budget ends first, an `Answer` is not proved, and a figure or a claim's `holds` is null.
 */
export class LevelAnalysis {
  readonly graph: PositionGraph;
  /** The searches behind the verdict, for code that explains it. */
  readonly search: VerdictSearch;
  private readonly options: SearchOptions;
  private verdictWork?: Work<void, NewProof>;
  private finalFigures?: Figures;
  private ideaSearch?: IdeaSearch;
  private readonly trickSearch = new TrickSearch(this);
  private medianTries?: Answer<number>;
  private knownLures?: Found<Lures>;
  private knownTools?: Found<Piece[]>;
  private readonly toolAnswers = new Map<string, Answer<boolean>>();
  private readonly claimResults = new Map<Claim, ClaimResult>();
  private positionsToWin?: number;
  /** Work done before the last `renew`, and on boards with a piece taken away. */
  private otherSteps = 0;

  constructor(
    readonly level: Level,
    public budget: Budget = DEFAULT_BUDGET,
    { graph, sameTiles, ...options }: AnalysisOptions = {},
  ) {
    graph?.allow(budget);
    this.options = options;
    this.graph = graph ?? new PositionGraph(level.board, budget, undefined, sameTiles);
    this.search = new VerdictSearch(level, this.graph);
  }

  /** All the work done so far. Only a finite budget counts it. */
  get steps(): number {
    return this.otherSteps + (stepsAllowed(this.budget) - this.graph.stepsLeft || 0);
  }

  /** Allows a budget's work afresh, so that a slow verdict does not starve the questions after it. */
  renew(budget = this.budget): void {
    this.otherSteps = this.steps;
    this.graph.allow((this.budget = budget));
  }

  /** The analysis of another board under this level's header. */
  withBoard(board: Board, budget = this.budget): LevelAnalysis {
    return new LevelAnalysis({ ...this.level, board }, budget, this.options);
  }

  /** The analysis of this board under another header. It takes over the search so far, so ask this one no more. */
  withHeader(level: Level): LevelAnalysis {
    const { steps } = this;
    const next = new LevelAnalysis(level, this.budget, { ...this.options, graph: this.graph });
    next.otherSteps = steps;
    next.positionsToWin = this.positionsToWin;
    next.search.breadthFirst = this.search.breadthFirst;
    return next;
  }

  /**
   * Plays every move of every position, or stops after the first position that has a win, and counts the positions that
   * this comes to. It gives up once they are more than `most`. Unless another question has found positions first, the
   * count depends on the rules alone.
   */
  *explore(most: number, extent: 'toFirstWin' | 'all' = 'all'): Work<Answer<number>> {
    if (this.graph.start < FIRST_POSITION) return this.graph.shortage ? NOT_PROVED : proved(0);
    const search = this.search.fromStart();
    yield* search.findWin(Infinity, most);
    if (search.par !== undefined) this.positionsToWin ??= search.found;
    if (extent === 'all') yield* search.reach(Infinity, most);
    const count = extent === 'all' ? search.found : (this.positionsToWin ?? search.found);
    return count <= most && !this.graph.shortage ? proved(count) : NOT_PROVED;
  }

  /** Whether these moves win, whatever the limit. */
  *wins(moves: string): Work<Answer<boolean>> {
    const ending = yield* this.graph.ending(moves);
    return ending ? proved(ending.outcome === 'won') : NOT_PROVED;
  }

  /** The intended solution as far as its win. Null if there is none, or it does not win within the limit. */
  *intendedWin(): Work<Answer<string | null>> {
    const { intended, limit = Infinity } = this.level;
    const ending = intended ? yield* this.graph.ending(intended) : null;
    if (ending === undefined) return NOT_PROVED;
    const isWin = intended && ending?.outcome === 'won' && ending.movesPlayed > 0 && ending.movesPlayed <= limit;
    return proved(isWin ? intended.slice(0, ending.movesPlayed) : null);
  }

  /** The first shortest win, whatever the limit. Null if there is none of at most so many moves. */
  *solution(within = Infinity): Work<Answer<string | null>> {
    const { start } = this.graph;
    if (start < FIRST_POSITION) return start === UNEXPLORED ? NOT_PROVED : proved(start === WON ? '' : null);
    const breadthFirst = this.search.fromStart();
    if (!(yield* breadthFirst.findWin(within))) return NOT_PROVED;
    return proved(breadthFirst.par !== undefined && breadthFirst.par <= within ? breadthFirst.solution() : null);
  }

  /** The bots that win within so many moves. */
  *winningBots(limit: number): Work<Answer<string[]>> {
    const winners: string[] = [];
    for (const bot of this.level.bots) {
      const win = yield* this.search.botWin(bot, limit);
      if (win === undefined) return NOT_PROVED;
      if (win) winners.push(bot);
    }
    return proved(winners);
  }

  /** Works on the verdict from where that last stopped, and yields whenever more of it is proved. */
  *proveVerdict(): Work<void, NewProof> {
    const work = (this.verdictWork ??= this.search.run(this.options));
    // Not `yield*`, which would end the shared work when a caller stops early.
    for (let step = work.next(); !step.done; step = work.next()) yield step.value;
  }

  /** The verdict and all its figures. */
  *figures(): Work<Figures> {
    if (!this.finalFigures) yield* quietly(this.proveVerdict());
    return (this.finalFigures ??= figuresOf(this.search.proved));
  }

  /** The figures, or undefined as soon as those proved so far are unwanted, which spares the rest of the search. */
  *figuresUnless(isUnwanted: (soFar: Figures) => boolean): Work<Figures | undefined> {
    for (const news of this.proveVerdict()) {
      if (!news) yield;
      else if (isUnwanted(figuresOf(this.search.proved))) return undefined;
    }
    const figures = yield* this.figures();
    return isUnwanted(figures) ? undefined : figures;
  }

  /** Whether it is a real puzzle of at least that par. The bots play before any search, and the first failure ends it. */
  *isPuzzle(leastPar = 0): Work<Answer<boolean>> {
    const { search } = this;
    const limit = this.level.limit ?? surelyAllowed({ ...search.proved, noWinWithin: search.breadthFirst?.done ?? 0 });
    for (const bot of this.verdictWork ? [] : this.level.bots)
      if (yield* search.botWin(bot, limit)) return proved(false);
    const figures = yield* this.figuresUnless(({ verdict, par }) => verdict === 'weak' || (par ?? Infinity) < leastPar);
    return figures?.verdict === 'unknown' ? NOT_PROVED : proved(figures?.verdict === 'puzzle');
  }

  /** For asking about wins, traps and lures. Undefined where no win of one move or more is known within the limit. */
  *idea(): Work<IdeaSearch | undefined> {
    yield* this.figures();
    return (this.ideaSearch ??= IdeaSearch.after(this.search));
  }

  /** Whether each claim holds: the level's own, or these. It costs nothing where there are none. */
  *claims(claims: readonly Claim[] = claimsOf(this.level)): Work<ClaimResult[]> {
    const idea = claims.length ? yield* this.idea() : undefined;
    idea?.expect(claims.flatMap(eventsOf));
    const results: ClaimResult[] = [];
    for (const claim of claims) {
      const result = this.claimResults.get(claim) ?? (idea && (yield* idea.prove(claim)));
      if (result && result.holds !== null) this.claimResults.set(claim, result);
      results.push(result ?? { claim, holds: null, counterexample: null });
    }
    return results;
  }

  /** The level's claims that are proved to hold. */
  *heldClaims(): Work<Claim[]> {
    return (yield* this.claims()).filter(({ holds }) => holds).map(({ claim }) => claim);
  }

  *lures(): Work<Found<Lures>> {
    if (this.knownLures) return this.knownLures;
    const idea = yield* this.idea();
    const { edges, areAll } = idea ? yield* idea.lureEdges() : { edges: [], areAll: false };
    const grains = new Set<Grain>();
    for (const { event } of edges.flatMap((edge) => idea?.events.happenings(edge) ?? []))
      if (isDelivery(event) && event.grain !== 'any') grains.add(event.grain);
    return (this.knownLures = { found: { count: edges.length, grains }, areAll });
  }

  needs(trick: Trick): Work<TrickAnswer> {
    return this.trickSearch.needs(trick);
  }

  /** Those of these that the level needs, in the same order. */
  *tricks(among: readonly Trick[] = ALL_TRICKS): Work<Found<Trick[]>> {
    const found: Trick[] = [];
    let areAll = true;
    for (const trick of among) {
      const { isNeeded } = yield* this.needs(trick);
      if (isNeeded) found.push(trick);
      areAll &&= isNeeded !== null;
    }
    return { found, areAll };
  }

  /** The simulated player's median number of tries. Not proved, too, where there is no win within the limit. */
  *tries(): Work<Answer<number>> {
    if (this.medianTries) return this.medianTries;
    const idea = yield* this.idea();
    const tries = idea && (yield* simulatedTries(this.graph, idea.limit));
    return (this.medianTries = tries === undefined ? NOT_PROVED : proved(tries));
  }

  /** The analysis of this board with one piece taken away. */
  without({ index, without }: Piece, budget = this.budget): LevelAnalysis {
    const { board } = this.level;
    const cells = board.cells.slice();
    cells[index] = without;
    return this.withBoard({ ...board, cells }, budget);
  }

  /** Whether the level needs a piece to be won in par. The search without it has a budget of its own. */
  *isTool(piece: Piece, budget = this.budget): Work<Answer<boolean>> {
    const key = `${piece.index} ${piece.piece}`;
    const answer = this.toolAnswers.get(key) ?? (yield* this.isSlower(() => this.without(piece, budget), budget));
    if (answer.isProved || stepsAllowed(budget) > this.level.board.cells.length) this.toolAnswers.set(key, answer);
    return answer;
  }

  /** Whether, with all the tiles of a kind turned to floor, there is no win as short as par. */
  areTools(kind: TileKind): Work<Answer<boolean>> {
    const { board } = this.level;
    const cells = board.cells.map((cell) => (kindOf(tileIn(cell)) === kind ? cellOf(FLOOR, grainIn(cell)) : cell));
    return this.isSlower(() => this.withBoard({ ...board, cells }), this.budget);
  }

  /** The pieces that are tools. The budget is for each piece. */
  *tools(budget = this.budget): Work<Found<Piece[]>> {
    if (this.knownTools) return this.knownTools;
    const found: Piece[] = [];
    let areAll = true;
    for (const piece of piecesOf(this.level.board)) {
      const isTool = yield* this.isTool(piece, budget);
      if (!isTool.isProved) areAll = false;
      else if (isTool.value) found.push(piece);
      if (isTool.isProved) yield;
    }
    return (this.knownTools = { found, areAll });
  }

  /** Whether another board has no win as short as this one's par. */
  private *isSlower(makeOther: () => LevelAnalysis, budget: Budget): Work<Answer<boolean>> {
    // Setting a board up is work too.
    const settingUp = this.level.board.cells.length;
    if (stepsAllowed(budget) <= settingUp) return NOT_PROVED;
    const solution = yield* this.solution();
    if (!solution.isProved) return solution;
    if (solution.value === null) return proved(false);
    const par = solution.value.length;
    const other = makeOther();
    const stillWins = provedOr(yield* other.wins(solution.value), false);
    const found = stillWins ? solution : yield* other.solution(par);
    this.otherSteps += other.steps + settingUp;
    return found.isProved ? proved(partPlayed(par, found.value?.length ?? null) === 'tool') : found;
  }
}

/** A level's figures, with no word of explanation. */
export function measure(level: Level, budget?: Budget): Work<Figures> {
  return new LevelAnalysis(level, budget).figures();
}
