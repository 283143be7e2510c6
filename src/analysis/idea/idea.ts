import { pointOf } from '../../core/geometry';
import type { Level } from '../../core/level';
import { ALL_TRICKS } from '../../core/tricks';
import type { Work } from '../../core/work';
import { stepsAllowed, type Budget } from '../../solver/budget';
import type { PositionGraph } from '../../solver/graph';
import { previewWinRate } from '../../solver/players';
import { NOT_PROVED, provedOr, type Answer } from '../answer';
import { LevelAnalysis } from '../level-analysis';
import { besideMarked, tellTricks } from '../tricks/tell';
import { alwaysOf } from './always';
import type { IdeaSearch } from './idea-search';
import { partPlayed, piecesOf } from './pieces';
import type { Idea, PiecePart } from './types';

const MOST_TRAPS_LISTED = 24;

export const NO_IDEA: Idea = {
  par: null,
  tricks: null,
  told: [],
  waysRound: {},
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

function* trapsOf(search: IdeaSearch): Work<Pick<Idea, 'trapCount' | 'lureCount' | 'traps'>> {
  const { edges, areAll } = yield* search.trapEdges();
  const lures = new Set(edges.filter((edge) => search.isLure(edge)));
  const listed = [...lures, ...edges.filter((edge) => !lures.has(edge))].slice(0, MOST_TRAPS_LISTED);
  return {
    trapCount: areAll ? edges.length : null,
    lureCount: areAll ? lures.size : null,
    traps: listed.map((edge) => search.trapAt(edge)),
  };
}

/** The part that each piece plays. They share the budget's work, so that many pieces take no longer than one search. */
function* partsOf(analysis: LevelAnalysis, par: number): Work<PiecePart[], PiecePart[]> {
  const { level, budget } = analysis;
  const settingUp = level.board.cells.length;
  const pieces = piecesOf(level.board);
  const parts: PiecePart[] = [];
  let stepsLeft = stepsAllowed(budget);
  for (const piece of pieces) {
    const maxSteps = Math.floor(stepsLeft / (pieces.length - parts.length));
    let win: Answer<string | null> = NOT_PROVED;
    if (maxSteps > settingUp) {
      const without = analysis.without(piece, { ...budget, maxSteps });
      win = yield* without.solution();
      stepsLeft -= Math.min(without.steps, maxSteps) + settingUp;
    }
    const parWithout = provedOr(win, null)?.length ?? null;
    const part = win.isProved ? partPlayed(par, parWithout, piece.piece) : null;
    parts.push({ ...pointOf(level.board, piece.index), piece: piece.piece, parWithout, part });
    yield parts.length % Math.ceil(pieces.length / 16) === 0 ? [...parts] : undefined;
  }
  return parts;
}

/** What a level is about, yielding what is known so far. Given the graph of its verdict, it plays few moves again. */
export function* ideaOf(level: Level, budget?: Budget, graph?: PositionGraph): Work<Idea, Idea> {
  const analysis = new LevelAnalysis(level, budget, { graph });
  const search = yield* analysis.idea();
  analysis.renew();
  const needed = yield* analysis.tricks();
  const tricks = needed.areAll ? needed.found : null;
  if (!search) return { ...NO_IDEA, tricks, search: tricks ? 'complete' : 'spent' };
  const { solution, limit } = search;
  const waysRound: Idea['waysRound'] = {};
  for (const trick of ALL_TRICKS) waysRound[trick] = (yield* analysis.needs(trick)).wayRound;
  analysis.renew();
  const facts = yield* alwaysOf(search);
  let idea: Idea = { ...NO_IDEA, par: solution.length, tricks, waysRound, search: 'searching' };
  yield (idea = { ...idea, ...(yield* trapsOf(search)), steps: yield* search.steps() });
  idea = { ...idea, previewWinRate: (yield* previewWinRate(analysis.graph, limit)) ?? null };
  yield (idea = { ...idea, tries: provedOr(yield* analysis.tries(), null) });

  const parts = partsOf(analysis, solution.length);
  let step = parts.next();
  for (; !step.done; step = parts.next()) yield step.value && { ...idea, pieces: step.value };
  // What is worth saying depends on which pieces the level needs.
  const pieces = step.value;
  analysis.renew();
  const told = yield* tellTricks(search, needed.found, pieces);
  idea = { ...idea, pieces, told, always: facts ? besideMarked(facts, told, pieces) : null };
  const isSpent = Object.values(idea).includes(null) || pieces.some(({ part }) => part === null);
  return { ...idea, search: isSpent ? 'spent' : 'complete' };
}
