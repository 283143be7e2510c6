import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { ROLE_TABLE, type Level } from '../../core/level';
import type { Work } from '../../core/work';
import type { PositionGraph } from '../../solver/graph';
import { LevelAnalysis } from '../level-analysis';
import { checkClaims, claimFindings, firstLure, pendingClaims } from './claims';
import { gatherReasons } from './reasons';
import { blankFigures, figuresOf, statesOf } from './figures';
import { FILTERS } from './filters/list';
import { bestWinOf, type Proved } from './proved';
import { findingsOf } from './findings';
import type { VerdictSearch } from './verdict-search';
import type { Analysis, Budget, Figures, Verdict, VerdictReasons } from './types';

const HEADLINES: Readonly<Record<Verdict, () => string>> = {
  puzzle: () => l10n.t('Real puzzle'),
  weak: () => l10n.t('Weak puzzle'),
  unsolvable: () => l10n.t('Unsolvable'),
  trivial: () => l10n.t('Wins by itself'),
  unknown: () => l10n.t('Too big to tell'),
  invalid: () => l10n.t('Nothing to solve yet'),
};

/** With nothing newly proved, progress is told once in so many pauses. */
const PAUSES_BETWEEN_REPORTS = 32;

function headlineOf({ verdict, par }: Figures, winInTime: string | null, search: Analysis['search']): string {
  if (verdict !== 'unknown') return HEADLINES[verdict]();
  if (par === null && winInTime) return l10n.t('Can be won in {0}', amount.moves(winInTime.length));
  return search === 'searching' ? l10n.t('Solving…') : HEADLINES.unknown();
}

function report({ proved, graph }: VerdictSearch, reasons: VerdictReasons, search: Analysis['search']): Analysis {
  const { positions, shortage } = graph;
  const figures = figuresOf(proved);
  const states = statesOf(proved);
  const bestWin = bestWinOf(proved) ?? null;
  const isExcused = figures.verdict === 'weak' && proved.level.role === 'lesson';
  // Node 20 is many times slower to add keys after a spread.
  return Object.assign(figures, {
    bestWin,
    isExcused,
    headline: isExcused
      ? ROLE_TABLE.lesson.name()
      : headlineOf(figures, states.solvable === 'pass' ? bestWin : null, search),
    checks: FILTERS.map((filter) => ({
      filter: filter.id,
      state: states[filter.id],
      label: (states[filter.id] === 'fail' && filter.failedLabel?.()) || filter.label(),
      figure: filter.figure(proved, figures),
    })),
    claims: pendingClaims(proved),
    findings: findingsOf(proved, reasons, search === 'spent' && shortage ? { shortage, positions } : undefined),
    positions,
    search,
  });
}

function everyFigureProved(proved: Proved): boolean {
  const figures = figuresOf(proved);
  if (figures.verdict === 'invalid' || figures.verdict === 'trivial') return true;
  if (figures.verdict === 'unsolvable') return figures.par !== null || proved.noWinWithin === Infinity;
  return !Object.values(figures).includes(null);
}

/**
 * Judges a level by the four filters and then proves its claims, yielding what is known whenever more is proved. To
 * search further after a spent budget, give both calls the same graph of the level's board.
 */
export function* analyse(level: Level, budget?: Budget, graph?: PositionGraph): Work<Analysis, Analysis> {
  const analysis = new LevelAnalysis(level, budget, { graph, guided: true });
  const { search } = analysis;
  let pauses = 0;
  let hasNews = false;
  for (const news of analysis.proveVerdict()) {
    hasNews ||= news !== undefined;
    if (!news) pauses++;
    // Most searches end before their first pause, and nobody would have time to read their progress.
    const isDue: boolean = pauses > 0 && (hasNews || pauses % PAUSES_BETWEEN_REPORTS === 0);
    yield isDue ? report(search, {}, 'searching') : undefined;
    hasNews &&= !isDue;
  }
  const reasons = yield* gatherReasons(search);
  const isComplete = everyFigureProved(search.proved);
  if (isComplete && figuresOf(search.proved).failed?.join() === 'tight') reasons.lure = yield* firstLure(analysis);
  const verdict = report(search, reasons, isComplete ? 'complete' : 'spent');
  if (verdict.claims.length === 0) return verdict;

  // The verdict is final, so the claims can neither delay it nor change it.
  yield verdict;
  analysis.renew();
  const claims = yield* checkClaims(analysis);
  return { ...verdict, claims, findings: [...verdict.findings, ...claimFindings(claims)] };
}

/** For a file with no rows, or with errors, which are the format's to report. */
export function invalidAnalysis(isEmpty = false): Analysis {
  return {
    ...blankFigures('invalid'),
    bestWin: null,
    headline: isEmpty ? l10n.t('No board yet') : l10n.t('The file has errors'),
    checks: FILTERS.map(({ id, label }) => ({ filter: id, state: 'skipped', label: label(), figure: '' })),
    claims: [],
    findings: [],
    positions: 0,
    search: 'complete',
  };
}
