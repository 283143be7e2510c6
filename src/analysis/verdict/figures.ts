import { FILTERS, QUALITY_FILTERS } from './filters/list';
import { SOLVABLE } from './filters/solvable';
import type { Proved } from './proved';
import type { Check, Figures, Filter, Verdict } from './types';

/** How each filter stands. Without a game that may be won, only the first applies. */
export function statesOf(proved: Proved): Record<Filter, Check['state']> {
  const solvable = SOLVABLE.state(proved);
  const skipped = solvable === 'fail' || proved.opening === 'empty' || proved.opening === 'won';
  const states = { solvable } as Record<Filter, Check['state']>;
  for (const filter of QUALITY_FILTERS) states[filter.id] = skipped ? 'skipped' : filter.state(proved);
  return states;
}

export function blankFigures(verdict: Verdict): Figures {
  return {
    verdict,
    par: null,
    limit: null,
    solution: null,
    shortestSolutions: null,
    winningBots: null,
    randomWinRate: null,
    tightSteps: null,
    failed: null,
  };
}

export function figuresOf(proved: Proved): Figures {
  const { opening, solution } = proved;
  if (opening === 'empty') return blankFigures('invalid');
  if (opening === 'won') return { ...blankFigures('trivial'), par: 0, solution: '' };
  const states = statesOf(proved);
  if (states.solvable === 'open') return blankFigures('unknown');
  if (states.solvable === 'fail') {
    return { ...blankFigures('unsolvable'), ...(solution !== undefined && SOLVABLE.figures(proved)) };
  }

  const failed = QUALITY_FILTERS.map(({ id }) => id).filter((id) => states[id] === 'fail');
  const unproved = failed.length === 0 && QUALITY_FILTERS.some(({ id }) => states[id] === 'open');
  const figures = blankFigures(unproved ? 'unknown' : failed.length > 0 ? 'weak' : 'puzzle');
  for (const filter of FILTERS) Object.assign(figures, filter.figures(proved));
  return Object.assign(figures, { failed: unproved ? null : failed });
}
