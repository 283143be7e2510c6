import { LevelAnalysis } from '../analysis/level-analysis';
import { hasNoWin } from '../analysis/tricks/trick-search';
import { analyse } from '../analysis/verdict/analyse';
import type { Analysis, Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import type { Work } from '../core/work';
import { isPiece, MECHANISMS } from '../design/generate/mechanisms';
import { parseLevel, refusedLevel } from '../format/parse';
import type { Problem } from '../format/types';
import { simulatedTries } from '../solver/players';
import { checked, type Checked } from './check';
import { boardFingerprint } from './fingerprint';
import type { ClaimsSummary, LevelReport } from './types';

const THUMBNAIL_SIDE = 64;
const TITLE_LENGTH = 120;

export interface ReportRequest {
  readonly text: string;
  readonly budget: Budget;
  /** The text's verdict, where it is known already. */
  readonly analysis?: Analysis;
  /** The search, or the simulated play after it, is given up after so many of its pauses. */
  readonly patience?: number;
}

function thumbnailOf(board: Board): Board {
  const step = Math.ceil(Math.max(board.width, board.height) / THUMBNAIL_SIDE);
  const [width, height] = [Math.ceil(board.width / step), Math.ceil(board.height / step)];
  const cells = new Uint16Array(width * height).map(
    (_, index) => board.cells[step * (Math.floor(index / width) * board.width + (index % width))],
  );
  return { width, height, cells };
}

function withoutBoard({ title, analysis, diagnostics }: Checked): LevelReport {
  const { verdict, headline, par } = analysis;
  return {
    title: title && title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title,
    verdict,
    headline,
    par: par !== null && (verdict === 'puzzle' || verdict === 'weak') ? par : undefined,
    tricks: hasNoWin(analysis) ? [] : par === null ? null : undefined,
    mechanisms: [],
    analysis,
    diagnostics,
  };
}

/** The report on a file that could not be read. */
export function refusedReport(problem: Problem): LevelReport {
  return withoutBoard(checked(refusedLevel(problem)));
}

function claimsSummary({ claims }: Analysis): ClaimsSummary | undefined {
  const wordsWhere = (holds: false | null): string[] =>
    claims.flatMap((claim) => (claim.holds === holds ? claim.words : []));
  return claims.length > 0
    ? { count: claims.length, broken: wordsWhere(false), unproved: wordsWhere(null) }
    : undefined;
}

/** Undefined if patience runs out. `news` is yielded at the first pause, so work that never pauses skips it. */
function* within<Result>(
  patience: number,
  work: Work<Result, unknown>,
  news?: LevelReport,
): Work<{ result: Result } | undefined, LevelReport> {
  for (let pauses = 0; pauses <= patience; pauses++) {
    const step = work.next();
    if (step.done) return { result: step.value };
    yield pauses === 0 ? news : undefined;
  }
  return undefined;
}

/** All that a pack shows of one level, or undefined if patience runs out. It yields an early report without `tries` and `tricks`. */
export function* levelReport({
  text,
  budget,
  analysis,
  patience = Infinity,
}: ReportRequest): Work<LevelReport | undefined, LevelReport> {
  const parsed = parseLevel(text);
  const role = parsed.level.role && { role: parsed.level.role };
  if (!parsed.valid) return { ...withoutBoard(checked(parsed, analysis)), ...role };
  const { level } = parsed;
  const { board } = level;
  const { graph } = new LevelAnalysis(level, budget);
  analysis ??= (yield* within(patience, analyse(level, budget, graph)))?.result;
  if (!analysis) return undefined;
  yield;
  const cells = [...new Set(board.cells)];
  const judged = {
    ...withoutBoard(checked(parsed, analysis)),
    ...role,
    claims: claimsSummary(analysis),
    mechanisms: MECHANISMS.filter((mechanism) => cells.some((cell) => isPiece(cell, mechanism))),
    fingerprint: yield* boardFingerprint(board),
    thumbnail: thumbnailOf(board),
  };
  if (judged.par === undefined || analysis.limit === null) return { ...judged, tricks: judged.tricks ?? null };
  // Where the verdict was known, the graph is empty, and the players work out only the positions that they come to.
  graph.allow(budget);
  const played = yield* within(patience, simulatedTries(graph, analysis.limit), judged);
  if (!played) return undefined;
  const soFar = { ...judged, tries: played.result };
  const needed = (yield* within(patience, new LevelAnalysis(level, budget, { graph }).tricks(), soFar))?.result;
  return needed && { ...soFar, tricks: needed.areAll ? needed.found : null };
}
