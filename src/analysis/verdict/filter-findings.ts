import { DEFAULT_SPARE_MOVES, type Level } from '../../core/level';
import { MOVE_TABLE } from '../../core/moves';
import { capitalised, counted, figure, listed, percent } from '../../core/words';
import type { EasyStep, VerdictReasons } from './reasons';
import { botWinsInTime, chanceOf, chanceOfShortest, limitOf, tightStepsNeeded, tooLucky, type Proved } from './proved';
import { botHabit, grainMarks, marks, movesAllowed, spelt } from './phrases';
import type { Finding } from './types';

const MAX_OTHER_BOTS_NAMED = 4;
const MAX_LOOSE_STEPS_NAMED = 3;

/** One finding however many bots win, led by the quickest. */
export function botFinding(proved: Proved): Finding {
  const wins = botWinsInTime(proved);
  const quickest = wins.reduce((best, win) => (win.moves.length < best.moves.length ? win : best));
  const limit = limitOf(proved);
  const count = quickest.moves.length;
  const when = limit === undefined ? counted(count, 'move') : `${figure(count)} of ${movesAllowed(limit)}`;
  const others = [...new Set(wins.map(({ bot }) => bot))].filter((bot) => bot !== quickest.bot).map(spelt);
  const named = others.length > MAX_OTHER_BOTS_NAMED ? `any of ${others.length} other patterns` : listed(others, 'or');
  return {
    code: 'bot-wins',
    severity: 'warning',
    filter: 'bots',
    message: `${capitalised(botHabit(quickest.bot))} wins in ${when}${named && `; so does repeating ${named}`}`,
    cells: grainMarks(proved.level.board),
    key: 'bots',
    moves: quickest.moves,
    playback: `bot-${quickest.bot}`,
  };
}

/** The shortest par at which a lone solution is not already too likely. */
function leastPar(level: Level): number {
  let par = 1;
  while (tooLucky(level, 3 ** -par)) par++;
  return par;
}

function cureForLuck(proved: Proved, par: number): string {
  const { level, luck, shortestSolutions } = proved;
  if (level.maxRandom === 0) return 'No level that can be won passes at 0%';
  if (par < leastPar(level))
    return `Par ${par} is too short ever to pass: it takes a par of at least ${leastPar(level)}`;
  if (tooLucky(level, chanceOfShortest(proved))) {
    return `No limit would pass, since ${counted(shortestSolutions ?? 1, 'shortest solution')} are too many for par ${par}`;
  }
  const longest = luck?.exact ? luck.byMove.findLastIndex((chance) => !tooLucky(level, chance)) : 0;
  return longest >= par ? `A limit of ${longest} would pass` : '';
}

export function luckFinding(proved: Proved, solution: string, limit: number): Finding {
  const { level, luck } = proved;
  const chance = luck?.exact
    ? percent(chanceOf(luck))
    : `at least ${percent(Math.max(luck ? chanceOf(luck) : 0, chanceOfShortest(proved)))}`;
  const cure = cureForLuck(proved, solution.length);
  return {
    code: 'random-wins',
    severity: 'warning',
    filter: 'random',
    message:
      `Random moves win ${chance} of the time within ${movesAllowed(limit)}, ` +
      `and the most that passes is ${percent(level.maxRandom)}${cure && `. ${cure}`}`,
    cells: grainMarks(level.board),
    key: 'max-random',
    moves: solution,
    playback: 'random',
  };
}

function looseness({ alsoSafe }: EasyStep, index: number): string {
  const moves = alsoSafe.length > 1 ? 'every move is safe' : `${MOVE_TABLE[alsoSafe[0]].noun} is safe too`;
  return `at move ${index + 1} ${moves}`;
}

export function tightFinding(proved: Proved, { easiestRoute = [] }: VerdictReasons, par: number): Finding {
  const { level, tight } = proved;
  const missing = tightStepsNeeded(level, par) - (tight?.atMost ?? 0);
  // A step with one other safe move is the easiest to tighten.
  const loose = easiestRoute
    .map((step, index) => ({ step, index }))
    .filter(({ step }) => step.alsoSafe.length > 0)
    .sort((first, second) => first.step.alsoSafe.length - second.step.alsoSafe.length)
    .slice(0, Math.min(missing, MAX_LOOSE_STEPS_NAMED))
    .sort((first, second) => first.index - second.index);
  const bound = tight?.atLeast === tight?.atMost ? '' : 'at least ';
  const needs = missing === 1 ? 'one more tight step' : `${figure(missing)} more tight steps`;
  const where = loose.map(({ step, index }) => looseness(step, index)).join('; ');
  return {
    code: 'too-loose',
    severity: 'warning',
    filter: 'tight',
    message: `Needs ${bound}${needs}${where && `: ${where}`}`,
    cells: loose.length > 0 ? marks(level.board, loose[0].step.cells) : grainMarks(level.board),
    key: 'min-tight',
    moves: easiestRoute.map(({ move }) => move).join('') || proved.solution,
    playback: 'tight',
  };
}

export function shortLimitFinding(
  failure: NonNullable<VerdictReasons['atUsualLimit']>,
  par: number,
  limit: number,
): Finding {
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
