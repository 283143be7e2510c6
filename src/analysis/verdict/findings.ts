import type { Board } from '../../core/board';
import { tileIn } from '../../core/cells';
import { pointName, pointOf } from '../../core/geometry';
import { GRAIN_TABLE, grainName } from '../../core/grains';
import { tileOf } from '../../core/tiles';
import { counted, figure, listed } from '../../core/words';
import type { Shortage } from '../../solver/budget';
import type { Closest, VerdictReasons } from './reasons';
import { figuresOf, limitOf, statesOf, type Proved } from './proved';
import { botFinding, luckFinding, shortLimitFinding, tightFinding } from './filter-findings';
import { noRouteFinding } from './no-route';
import { grainMarks, marks, movesAllowed, spelt, spikeName } from './phrases';
import type { Finding } from './types';

/** Why and where a search stopped short. */
export interface Stop {
  readonly shortage: Shortage;
  readonly positions: number;
}

type Wording = Omit<Finding, 'code' | 'severity' | 'filter'>;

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

const OPEN_QUESTIONS = [
  ['bots', 'whether a bot wins'],
  ['random', 'how often random moves win'],
  ['tight', 'how many steps are tight'],
] as const;

function closestWording(board: Board, { moves, left }: Closest): Wording {
  const [first] = left;
  const what =
    left.length === 1
      ? `the ${grainName(first.grain)} from ${pointName(pointOf(board, first.cell))}`
      : counted(left.length, 'coloured grain');
  const sinkless = [...new Set(left.map(({ grain }) => grain))]
    .filter((grain) => !board.cells.some((cell) => tileIn(cell) === tileOf('sink', grain)))
    .map((grain) => GRAIN_TABLE[grain].name);
  const cause = sinkless.length > 0 ? `, and there is no ${listed(sinkless, 'or')} sink` : '';
  return {
    message: `No sequence of moves wins: the closest leaves ${what} undelivered${cause}`,
    cells: marks(
      board,
      left.map(({ cell }) => cell),
    ),
    moves,
  };
}

function unsolvableWording(proved: Proved, { spikes, closest }: VerdictReasons): Wording {
  const { board, limit = 0 } = proved.level;
  const { solution, noWinWithin, opening } = proved;
  if (solution !== undefined) {
    const message = `The shortest win takes ${counted(solution.length, 'move')}, but the limit is ${limit}`;
    return { message, cells: grainMarks(board), key: 'limit', moves: solution };
  }
  if (spikes && opening === 'lost') {
    const message = `Lost before the first move: a grain falls onto ${spikeName(board, spikes[0])}`;
    return { message, cells: marks(board, spikes), moves: '' };
  }
  if (spikes) return { message: 'Every first move loses a grain to a spike', cells: marks(board, spikes), moves: 'R' };
  if (closest) return closestWording(board, closest);
  if (noWinWithin === Infinity) return { message: 'No sequence of moves wins', cells: grainMarks(board) };
  return { message: `No sequence of moves wins within ${movesAllowed(limit)}`, cells: grainMarks(board), key: 'limit' };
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
  const open = OPEN_QUESTIONS.filter(([filter]) => states[filter] === 'open').map(([, question]) => question);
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
  const findings: Finding[] = [];
  if (proved.stranded) findings.push(noRouteFinding(level.board, proved.stranded, reasons.enclosure));
  else if (states.solvable === 'fail') {
    findings.push({
      code: 'unsolvable',
      severity: 'warning',
      filter: 'solvable',
      playback: 'unsolvable',
      ...unsolvableWording(proved, reasons),
    });
  }
  if (states.bots === 'fail') findings.push(botFinding(proved));
  if (solution !== undefined && limit !== undefined) {
    if (states.random === 'fail') findings.push(luckFinding(proved, solution, limit));
    if (states.tight === 'fail') findings.push(tightFinding(proved, reasons, solution.length));
    if (reasons.atUsualLimit) findings.push(shortLimitFinding(reasons.atUsualLimit, solution.length, limit));
  }
  const intended = intendedFinding(proved, reasons);
  if (intended) findings.push(intended);
  if (stop) findings.push(stopFinding(proved, stop));
  return findings;
}
