import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { DEFAULT_SPARE_MOVES } from '../../core/level';
import { figure, listed, percent } from '../../core/words';
import type { Shortage } from '../../solver/budget';
import { figuresOf, statesOf } from './figures';
import { FILTERS, QUALITY_FILTERS } from './filters/list';
import { botHabit, marks, placeName, spelt, statements } from './phrases';
import { bestWinOf, limitOf, shortestOf, type Proved } from './proved';
import type { Finding, VerdictReasons } from './types';

/** Why and where a search stopped short. */
export interface Stop {
  readonly shortage: Shortage;
  readonly positions: number;
}

const SHORTAGES: Readonly<Record<Shortage, (positions: string) => string>> = {
  positions: (positions) => l10n.t('The search reached its budget of {0}', positions),
  memory: (positions) => l10n.t('The search ran out of memory at {0}', positions),
  work: (positions) => l10n.t('The search used up its allowance of work at {0}', positions),
};

function shortLimitFinding(failure: NonNullable<VerdictReasons['atUsualLimit']>, par: number, limit: number): Finding {
  const byBot = 'bot' in failure;
  const usual = par + DEFAULT_SPARE_MOVES;
  const message = byBot
    ? l10n.t(
        'Passes only because the limit is {0}: with the usual {1} moves, {2} would win',
        limit,
        usual,
        botHabit(failure.bot),
      )
    : l10n.t(
        'Passes only because the limit is {0}: with the usual {1} moves, random moves would win {2} of the time',
        limit,
        usual,
        percent(failure.chance),
      );
  return {
    code: 'short-limit',
    severity: 'hint',
    filter: byBot ? 'bots' : 'random',
    message,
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
  const fails = (message: string): Finding => ({
    code: 'intended-fails',
    severity: 'warning',
    message,
    key: 'intended',
    moves: intended.slice(0, movesPlayed),
    playback: 'intended',
  });
  if (outcome === 'lost') {
    const message = l10n.t(
      'The intended solution no longer wins: it ends on the spike at {0} on move {1}',
      placeName(board, spikes[0]),
      figure(movesPlayed),
    );
    return { ...fails(message), cells: marks(board, spikes) };
  }
  const taken = amount.moves(movesPlayed);
  if (outcome === 'playing')
    return fails(l10n.t('The intended solution no longer wins: sand is left after {0}', taken));
  if (limit !== undefined && movesPlayed > limit) {
    return fails(l10n.t('The intended solution takes {0}, but the limit is {1}', taken, limit));
  }
  const shorter = shortestOf([bestWinOf(proved), intended.slice(0, movesPlayed)]) ?? intended;
  if (shorter.length >= intended.length) return undefined;
  return {
    code: 'intended-beaten',
    severity: 'warning',
    message: l10n.t(
      '{0} wins in {1}, and the intended solution has {2}',
      spelt(shorter),
      amount.moves(shorter.length),
      figure(intended.length),
    ),
    key: 'intended',
    moves: shorter,
    playback: 'intended',
  };
}

/** What is known of par from both sides, once a win is found. */
function boundsWords({ noWinWithin }: Proved, win: string): string {
  const taken = amount.moves(win.length);
  return noWinWithin > 0
    ? l10n.t('Can be won in {0}; no win in {1} or fewer', taken, figure(noWinWithin))
    : l10n.t('Can be won in {0}', taken);
}

/** How far a search that stopped short has come. */
function knownWords(proved: Proved): string {
  const { par } = figuresOf(proved);
  const win = bestWinOf(proved);
  if (par === null && win) return boundsWords(proved, win);
  if (par === null)
    return proved.noWinWithin > 0
      ? l10n.t('There is no win in {0} or fewer', amount.moves(proved.noWinWithin))
      : l10n.t('Par is not known');
  const states = statesOf(proved);
  const open = QUALITY_FILTERS.filter(({ id }) => states[id] === 'open').map(({ subject }) => subject());
  return open.length > 0
    ? l10n.t('Par is {0}, but that leaves {1} undecided', figure(par), listed(open))
    : l10n.t('The verdict is proved, but not every figure');
}

function stopFinding(proved: Proved, { shortage, positions }: Stop, unprovedWin: string | undefined): Finding {
  const { verdict } = figuresOf(proved);
  const states = statesOf(proved);
  return {
    code: verdict === 'unknown' ? 'unknown' : 'search-stopped',
    severity: verdict === 'unknown' ? 'warning' : 'info',
    message: statements(SHORTAGES[shortage](amount.positions(positions)), knownWords(proved)),
    ...(states.solvable === 'open' && { filter: 'solvable' }),
    ...(unprovedWin && { filter: 'solvable', moves: unprovedWin }),
  };
}

/** What to tell the designer, in the order of the filters. */
export function findingsOf(proved: Proved, reasons: VerdictReasons, stop?: Stop): Finding[] {
  const { opening, solution } = proved;
  if (opening === 'empty') {
    const message = l10n.t('There is nothing to solve yet: add a coloured grain and a sink of its colour');
    return [{ code: 'no-grains', severity: 'info', message }];
  }
  if (opening === 'won') {
    const message = l10n.t('Wins by itself: every coloured grain is delivered before the first move');
    return [
      {
        code: 'trivial',
        severity: 'warning',
        filter: 'solvable',
        message,
        moves: '',
        playback: 'trivial',
      },
    ];
  }
  const states = statesOf(proved);
  const limit = limitOf(proved);
  const findings = FILTERS.filter(({ id }) => states[id] === 'fail').map((filter): Finding => {
    const finding = filter.finding(proved, reasons);
    return proved.level.role === 'lesson' && filter.id !== 'solvable'
      ? { ...finding, severity: 'info', remedy: undefined }
      : finding;
  });
  if (reasons.atUsualLimit && solution !== undefined && limit !== undefined) {
    findings.push(shortLimitFinding(reasons.atUsualLimit, solution.length, limit));
  }
  const intended = intendedFinding(proved, reasons);
  if (intended) findings.push(intended);
  const moves = solution === undefined ? bestWinOf(proved) : undefined;
  if (stop) findings.push(stopFinding(proved, stop, moves));
  else if (moves)
    findings.push({
      code: 'best-win',
      severity: 'info',
      filter: 'solvable',
      message: boundsWords(proved, moves),
      moves,
    });
  return findings;
}
