import { DEFAULT_SPARE_MOVES, type Level } from '../../core/level';
import { MOVES } from '../../core/moves';
import type { Work } from '../../core/work';
import { BreadthFirstSearch } from '../../solver/breadth-first';
import { Distances } from '../../solver/distances';
import { FIRST_POSITION, LOST, PositionGraph, UNEXPLORED, WON, type Node } from '../../solver/graph';
import { GuidedSearch } from '../../solver/guided';
import { shortestOf } from '../verdict/proved';
import type { Advice, Rating } from './types';
import { DEFAULT_BUDGET, type Budget } from '../verdict/types';

/** Where the exact search has found no win after so many pauses, so many beams look for one. */
const GUIDED = { afterPauses: 8, beams: 2 };

/** Moves to a win: infinite where there is none, and undefined where that is not proved. */
type Distance = number | undefined;

function rate(before: Distance, after: Distance, movesUsed: number, limit: number | undefined): Rating {
  if (before === Infinity || after === Infinity) return 'fatal';
  if (after === undefined || limit === undefined) return 'unknown';
  if (movesUsed + after > limit) return 'slow';
  if (before === undefined) return after === 0 ? 'best' : 'unknown';
  return after < before ? 'best' : 'wasteful';
}

/** Gives the searches turns, so that one slow proof holds up no other. Yields true as each ends. */
function* inTurn(searches: readonly Work<void>[]): Work<void, true> {
  const running = new Set(searches);
  while (running.size > 0) {
    for (const search of running) yield search.next().done && running.delete(search) ? true : undefined;
  }
}

/** What is proved of one game. It outlives a graph, so a second one can add to it. */
class Adviser {
  /** From the start, and from after each move. */
  private readonly along: Distance[];
  private readonly ahead: Distance[] = MOVES.map(() => undefined);
  private finish: string | undefined;
  private found: string | undefined;
  private isOver = false;

  constructor(
    private readonly level: Level,
    private readonly moves: string,
    knownWin: string | undefined,
  ) {
    if (knownWin?.startsWith(moves)) this.found = knownWin.slice(moves.length);
    this.along = Array.from({ length: moves.length + 1 }, () => undefined);
  }

  get advice(): Advice {
    const { along, ahead, moves, found } = this;
    const limit = this.level.limit ?? (along[0] === undefined ? undefined : along[0] + DEFAULT_SPARE_MOVES);
    const next = MOVES.map((move, index) => ({
      move,
      rating: rate(along.at(-1), ahead[index], along.length, limit),
      movesToWin: Number.isFinite(ahead[index]) ? 1 + (ahead[index] as number) : null,
    }));
    return {
      moves,
      played: along.slice(1).map((after, index) => rate(along[index], after, index + 1, limit)),
      next: this.isOver ? [] : next,
      finish: this.finish ?? null,
      ...(found &&
        this.isOpen && { found: { moves: found, isPastLimit: moves.length + found.length > (limit ?? Infinity) } }),
    };
  }

  /** Whether the nearest win from here, or that there is none, is still to be proved. */
  get isOpen(): boolean {
    return !this.isOver && this.finish === undefined && this.along.at(-1) !== Infinity;
  }

  /** On a graph of its own, which keeps only the moves played, since the shared one may be full. */
  *guess(budget: Budget): Work<void, Advice> {
    if (!this.isOpen) return;
    if (this.found) yield this.advice;
    const graph = new PositionGraph(this.level.board, budget);
    const here = (yield* graph.walk(this.moves)).at(-1) ?? UNEXPLORED;
    if (here < FIRST_POSITION) return;
    const guide = new GuidedSearch(new BreadthFirstSearch(graph, here));
    for (const isShorter of guide.runBeams(GUIDED.beams)) {
      this.found = shortestOf([this.found, guide.best]);
      yield isShorter && this.advice;
    }
  }

  *search(graph: PositionGraph): Work<void, Advice> {
    const path = yield* graph.walk(this.moves);
    const here = path[path.length - 1];
    if (here === WON || here === LOST) {
      this.isOver = true;
      this.along.length = path.length;
    }
    const targets = here < FIRST_POSITION ? [] : MOVES.map((_, move) => graph.follow(here, move));
    const distances = new Distances(graph);
    // The present move matters most, and par sets the limit. Then the moves played, the latest first.
    const urgent = [here, ...targets].filter((_, index) => (index ? this.ahead[index - 1] : this.finish) === undefined);
    if (this.along[0] === undefined) urgent.push(path[0]);
    for (const ended of inTurn([...new Set(urgent)].map((node) => distances.prove(node)))) {
      yield ended && this.note(distances, path, targets);
    }
    for (let index = path.length - 2; index > 0; index--) {
      if ((this.along[index] ?? distances.known(path[index])) !== undefined) continue;
      yield* distances.prove(path[index]);
      if (distances.known(path[index]) !== undefined) yield this.note(distances, path, targets);
      else if (graph.shortage === 'work') break;
    }
    this.note(distances, path, targets);
  }

  private note(distances: Distances, path: readonly Node[], targets: readonly Node[]): Advice {
    path.forEach((node, index) => (this.along[index] ??= distances.known(node)));
    targets.forEach((node, move) => (this.ahead[move] ??= distances.known(node)));
    const here = path[path.length - 1];
    if (here !== UNEXPLORED && !this.isOver) this.finish ??= distances.finish(here);
    return this.advice;
  }
}

/** Rates the moves of a game and the three that could come next, yielding whenever more is proved. `knownWin` is the verdict's `bestWin`. */
export function* advise(
  level: Level,
  moves: string,
  budget: Budget = DEFAULT_BUDGET,
  graph = new PositionGraph(level.board, budget),
  knownWin?: string,
): Work<Advice, Advice> {
  const adviser = new Adviser(level, moves, knownWin);
  const wasUsed = graph.positions > 0;
  let pauses = 0;
  for (const advice of adviser.search(graph)) {
    yield advice;
    if (++pauses === GUIDED.afterPauses) yield* adviser.guess(budget);
  }
  if (pauses < GUIDED.afterPauses) yield* adviser.guess(budget);
  // Earlier searches may have filled the graph with positions far from this one.
  if (wasUsed && graph.shortage && graph.shortage !== 'work')
    yield* adviser.search(new PositionGraph(level.board, budget));
  return adviser.advice;
}
