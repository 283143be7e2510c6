import type { Level } from '../core/level';
import { counted, figure, percent } from '../core/words';
import type { Work } from '../core/work';
import { PositionGraph } from '../solver/graph';
import { gatherEvidence, type Evidence } from './evidence';
import { blankFigures, botWinsInTime, figuresOf, statesOf, type Facts } from './facts';
import { findingsOf } from './findings';
import { Inquiry } from './inquiry';
import { DEFAULT_BUDGET, FILTERS, type Analysis, type Budget, type Figures, type Filter, type Verdict } from './types';

const LABELS: Readonly<Record<Filter, string>> = {
  solvable: 'Solvable',
  bots: 'No bot wins',
  random: 'Random play',
  tight: 'Tight steps',
};

const HEADLINES: Readonly<Record<Verdict, string>> = {
  puzzle: 'Real puzzle',
  weak: 'Weak puzzle',
  unsolvable: 'Unsolvable',
  trivial: 'Wins by itself',
  unknown: 'Too big to tell',
  invalid: 'Nothing to solve yet',
};

/** With nothing newly proved, progress is told once in so many pauses. */
const PAUSES_BETWEEN_REPORTS = 32;

function checkFigures(facts: Facts, { par, limit, randomWinRate, tightSteps }: Figures): Record<Filter, string> {
  const { noWinWithin } = facts;
  const bots = botWinsInTime(facts).length;
  let solvable = '';
  if (par !== null) solvable = `par ${figure(par)}${limit !== null && par > limit ? `, limit ${limit}` : ''}`;
  else if (noWinWithin > 0 && noWinWithin < Infinity) solvable = `no win in ${counted(noWinWithin, 'move')}`;
  return {
    solvable,
    bots: bots > 0 ? counted(bots, 'bot wins', 'bots win') : '',
    random: randomWinRate === null ? '' : percent(randomWinRate),
    tight: tightSteps === null ? '' : `${tightSteps} of ${par}`,
  };
}

function report({ facts, graph }: Inquiry, evidence: Evidence, search: Analysis['search']): Analysis {
  const { positions, shortage } = graph;
  const figures = figuresOf(facts);
  const states = statesOf(facts);
  const shown = checkFigures(facts, figures);
  return {
    ...figures,
    headline: search === 'searching' && figures.verdict === 'unknown' ? 'Solving…' : HEADLINES[figures.verdict],
    checks: FILTERS.map((filter) => ({ filter, state: states[filter], label: LABELS[filter], figure: shown[filter] })),
    findings: findingsOf(facts, evidence, search === 'spent' && shortage ? { shortage, positions } : undefined),
    positions,
    search,
  };
}

function everyFigureProved(facts: Facts): boolean {
  const figures = figuresOf(facts);
  if (figures.verdict === 'invalid' || figures.verdict === 'trivial') return true;
  if (figures.verdict === 'unsolvable') return figures.par !== null || facts.noWinWithin === Infinity;
  return !Object.values(figures).includes(null);
}

/**
 * Judges a level by the four filters, yielding what is known so far whenever more is proved. To search further after a
 * spent budget, give both calls the same graph of the level's board.
 */
export function* analyse(
  level: Level,
  budget: Budget = DEFAULT_BUDGET,
  graph = new PositionGraph(level.board, budget),
): Work<Analysis, Analysis> {
  graph.allow(budget);
  const inquiry = new Inquiry(level, graph);
  let pauses = 0;
  for (const news of inquiry.run()) {
    yield news || ++pauses % PAUSES_BETWEEN_REPORTS === 0 ? report(inquiry, {}, 'searching') : undefined;
  }
  const evidence = yield* gatherEvidence(inquiry);
  return report(inquiry, evidence, everyFigureProved(inquiry.facts) ? 'complete' : 'spent');
}

/** For a file with errors, which are the format's to report. */
export function invalidAnalysis(): Analysis {
  return {
    ...blankFigures('invalid'),
    headline: 'The file has errors',
    checks: FILTERS.map((filter) => ({ filter, state: 'skipped', label: LABELS[filter], figure: '' })),
    findings: [],
    positions: 0,
    search: 'complete',
  };
}
