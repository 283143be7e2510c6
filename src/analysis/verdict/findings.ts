import { DEFAULT_SPARE_MOVES } from '../../core/level';
import { counted, figure, listed, percent } from '../../core/words';
import type { Shortage } from '../../solver/budget';
import { figuresOf, statesOf } from './figures';
import { FILTERS, QUALITY_FILTERS } from './filters/list';
import { botHabit, grainMarks, marks, spelt, spikeName } from './phrases';
import { limitOf, type Proved } from './proved';
import type { VerdictReasons } from './reasons';
import type { Finding } from './types';

/** Why and where a search stopped short. */
export interface Stop {
  readonly shortage: Shortage;
  readonly positions: number;
}

const NO_GRAINS: Finding = {
  code: 'no-grains',
  severity: 'info',
  message: 'There is nothing to solve yet: add a coloured grain and a sink of its colour',
};

const SHORTAGES: Readonly<Record<Shortage, string>> = {
  positions: 'reached its budget of',
  memory: 'ran out of memory at',
  work: 'used up its allowance of work at',
};

function shortLimitFinding(failure: NonNullable<VerdictReasons['atUsualLimit']>, par: number, limit: number): Finding {
  const byBot = 'bot' in failure;
  const how = byBot
    ? `${botHabit(failure.bot)} would win`
    : `random moves would win ${percent(failure.chance)} of the time`;
  return {
    code: 'short-limit',
    severity: 'hint',
    filter: byBot ? 'bots' : 'random',
    message: `Passes only because the limit is ${limit}: with the usual ${par + DEFAULT_SPARE_MOVES} moves, ${how}`,
    key: 'limit',
    playback: byBot ? `bot-${failure.bot}` : 'random',
    ...(byBot && { moves: failure.moves }),
  };
}

function intendedFinding(proved: Proved, { intended: ending }: VerdictReasons): Finding | undefined {
  const { board, intended } = proved.level;
  if (!ending || !intended) return undefined;
  const { outcome, movesPlayed, spikes } = ending;
  const limit = limitOf(proved);
  const fails = (how: string): Finding => ({
    code: 'intended-fails',
    severity: 'warning',
    message: `The intended solution ${how}`,
    key: 'intended',
    moves: intended.slice(0, movesPlayed),
    playback: 'intended',
  });
  if (outcome === 'lost') {
    const how = `no longer wins: it ends on ${spikeName(board, spikes[0])} on move ${figure(movesPlayed)}`;
    return { ...fails(how), cells: marks(board, spikes) };
  }
  if (outcome === 'playing') return fails(`no longer wins: sand is left after ${counted(movesPlayed, 'move')}`);
  if (limit !== undefined && movesPlayed > limit) {
    return fails(`takes ${counted(movesPlayed, 'move')}, but the limit is ${limit}`);
  }
  const shorter = proved.solution ?? intended.slice(0, movesPlayed);
  if (shorter.length >= intended.length) return undefined;
  return {
    code: 'intended-beaten',
    severity: 'warning',
    message: `${spelt(shorter)} wins in ${counted(shorter.length, 'move')}, and the intended solution has ${figure(intended.length)}`,
    key: 'intended',
    moves: shorter,
    playback: 'intended',
  };
}

function stopFinding(proved: Proved, { shortage, positions }: Stop): Finding {
  const { verdict, par } = figuresOf(proved);
  const states = statesOf(proved);
  const open = QUALITY_FILTERS.filter(({ id }) => states[id] === 'open').map(({ question }) => question);
  let known = 'the verdict is proved, but not every figure';
  if (par === null && proved.noWinWithin > 0)
    known = `there is no win in ${counted(proved.noWinWithin, 'move')} or fewer`;
  else if (par === null) known = 'par is not known';
  else if (open.length > 0) known = `par is ${figure(par)}, but it is not known ${listed(open, 'or')}`;
  return {
    code: verdict === 'unknown' ? 'unknown' : 'search-stopped',
    severity: verdict === 'unknown' ? 'warning' : 'info',
    message: `The search ${SHORTAGES[shortage]} ${counted(positions, 'position')}: ${known}`,
    ...(states.solvable === 'open' && { filter: 'solvable' }),
  };
}

/** What to tell the designer, in the order of the filters. */
export function findingsOf(proved: Proved, reasons: VerdictReasons, stop?: Stop): Finding[] {
  const { level, opening, solution } = proved;
  if (opening === 'empty') return [NO_GRAINS];
  if (opening === 'won') {
    const message = 'Wins by itself: every coloured grain is delivered before the first move';
    return [
      {
        code: 'trivial',
        severity: 'warning',
        filter: 'solvable',
        message,
        cells: grainMarks(level.board),
        moves: '',
        playback: 'trivial',
      },
    ];
  }
  const states = statesOf(proved);
  const limit = limitOf(proved);
  const findings = FILTERS.filter(({ id }) => states[id] === 'fail').map((filter) => filter.finding(proved, reasons));
  if (reasons.atUsualLimit && solution !== undefined && limit !== undefined) {
    findings.push(shortLimitFinding(reasons.atUsualLimit, solution.length, limit));
  }
  const intended = intendedFinding(proved, reasons);
  if (intended) findings.push(intended);
  if (stop) findings.push(stopFinding(proved, stop));
  return findings;
}
