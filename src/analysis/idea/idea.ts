import type { Level } from '../../core/level';
import { quietly, type Work } from '../../core/work';
import { DEFAULT_BUDGET, type Budget } from '../../solver/budget';
import { PositionGraph } from '../../solver/graph';
import { previewWinRate, simulatedTries } from '../../solver/players';
import { figuresOf } from '../verdict/figures';
import { VerdictSearch } from '../verdict/verdict-search';
import { alwaysOf } from './always';
import { IdeaSearch } from './idea-search';
import { partsOf } from './pieces';
import type { Idea } from './types';

const MOST_TRAPS_LISTED = 24;

export const NO_IDEA: Idea = {
  par: null,
  always: null,
  trapCount: null,
  lureCount: null,
  traps: [],
  steps: [],
  previewWinRate: null,
  tries: null,
  pieces: [],
  search: 'complete',
};

export function* trapsOf(search: IdeaSearch): Work<Pick<Idea, 'trapCount' | 'lureCount' | 'traps'>> {
  const { edges, areAll } = yield* search.trapEdges();
  const lures = new Set(edges.filter((edge) => search.isLure(edge)));
  const listed = [...lures, ...edges.filter((edge) => !lures.has(edge))].slice(0, MOST_TRAPS_LISTED);
  return {
    trapCount: areAll ? edges.length : null,
    lureCount: areAll ? lures.size : null,
    traps: listed.map((edge) => search.trapAt(edge)),
  };
}

/** What a level is about, yielding what is known so far. Given the graph of its verdict, it plays few moves again. */
export function* ideaOf(
  level: Level,
  budget: Budget = DEFAULT_BUDGET,
  graph = new PositionGraph(level.board, budget),
): Work<Idea, Idea> {
  const verdictSearch = new VerdictSearch(level, graph);
  yield* quietly(verdictSearch.run());
  const search = IdeaSearch.after(verdictSearch, []);
  if (!search) {
    const { verdict } = figuresOf(verdictSearch.proved);
    return { ...NO_IDEA, search: verdict === 'unknown' || verdict === 'weak' ? 'spent' : 'complete' };
  }
  const { solution, limit } = search;
  graph.allow(budget);
  let idea: Idea = { ...NO_IDEA, par: solution.length, search: 'searching', always: (yield* alwaysOf(search)) ?? null };
  yield (idea = { ...idea, ...(yield* trapsOf(search)), steps: yield* search.steps() });
  idea = { ...idea, previewWinRate: (yield* previewWinRate(graph, limit)) ?? null };
  yield (idea = { ...idea, tries: (yield* simulatedTries(graph, limit)) ?? null });

  const parts = partsOf(level.board, solution.length, budget);
  let step = parts.next();
  for (; !step.done; step = parts.next()) yield step.value && { ...idea, pieces: step.value };
  const isSpent = Object.values(idea).includes(null) || step.value.some(({ part }) => part === null);
  return { ...idea, pieces: step.value, search: isSpent ? 'spent' : 'complete' };
}
