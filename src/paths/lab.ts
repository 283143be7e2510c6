import * as l10n from '@vscode/l10n';
import type { Board } from '../core/board';
import { withRuns, type CellRun } from '../core/edits';
import { contains, pointOf } from '../core/geometry';
import type { Work } from '../core/work';
import { defaultEnds } from './default-ends';
import { riskOf } from './heuristics';
import type { LabSearch, SearchSummary } from './lab-types';
import { pathToNearest } from './nearest';
import { ALGORITHMS, type PathSettings } from './options';
import { blocksPaths, PathFinder } from './path-finder';
import { PRECISION } from './ranking';
import { SearchRecorder } from './recorder';
import { endsFault, type Ends } from './search';
import type { FoundPath } from './types';

/** The board with a stroke that is under way. The board may have shrunk since, so what lies outside is dropped. */
export function withDraft(board: Board, draft: readonly CellRun[] = []): Board {
  const inside = draft.filter(([x, y, length]) => contains(board, { x, y }) && x + length <= board.width);
  return inside.length > 0 ? withRuns(board, inside) : board;
}

function outermostEnds(board: Board): Ends | undefined {
  const isOpen = (cell: number): boolean => !blocksPaths(cell);
  const first = board.cells.findIndex(isOpen);
  return first < 0 ? undefined : { from: pointOf(board, first), to: pointOf(board, board.cells.findLastIndex(isOpen)) };
}

function* cheapestCost(board: Board, { from, to }: Ends, options: PathSettings): Work<number | undefined> {
  const sure: PathSettings = { ...options, algorithm: 'astar', heuristic: undefined, weight: 1 };
  return (yield* new PathFinder(board, sure).costBetween(from, to)) ?? undefined;
}

/** One search between sound ends. Where it can miss the cheapest path, a second tells by how much it did. */
export function* summarisedSearch(
  board: Board,
  ends: Ends,
  options: PathSettings,
  { recorder, cheapest }: { recorder?: SearchRecorder; cheapest?: number } = {},
): Work<{ path: FoundPath | null; summary: SearchSummary }> {
  const finder = new PathFinder(board, options);
  const path = yield* finder.search(ends.from, ends.to, recorder);
  const risk = riskOf(options);
  const excess = path && risk ? path.cost - (cheapest ?? (yield* cheapestCost(board, ends, options)) ?? path.cost) : 0;
  const summary = {
    algorithm: options.algorithm,
    cost: path?.cost ?? null,
    expanded: finder.expanded,
    largestOpenSet: finder.largestOpenSet,
    missedBy: excess > 1 / PRECISION ? excess : 0,
    ...(risk && { risk }),
  };
  return { path, summary };
}

/** With no ends given: from the first coloured grain to its nearest sink, or else between the outermost open cells. */
export function* searchPath(board: Board, options: PathSettings, given?: Ends): Work<LabSearch | { refusal: string }> {
  const ends = given ?? (yield* defaultEnds(board)) ?? outermostEnds(board);
  if (!ends) return { refusal: l10n.t('The board has no open cell for a path to start from.') };
  const refusal = endsFault(board, ends);
  if (refusal) return { refusal };
  const recorder = new SearchRecorder();
  const found = yield* summarisedSearch(board, ends, options, { recorder });
  const trace = recorder.trace();
  return { ...ends, ...found, ...(!found.path && { nearest: pathToNearest(board, ends.to, trace) }), options, trace };
}

/** Every algorithm on the same two cells, with the other options as given. Empty if an end is bad. */
export function* compareAlgorithms(board: Board, options: PathSettings, ends: Ends): Work<SearchSummary[]> {
  if (endsFault(board, ends)) return [];
  const cheapest = yield* cheapestCost(board, ends, options);
  const summaries: SearchSummary[] = [];
  for (const algorithm of ALGORITHMS) {
    summaries.push((yield* summarisedSearch(board, ends, { ...options, algorithm }, { cheapest })).summary);
  }
  return summaries;
}
