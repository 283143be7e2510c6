import type { Level } from '../../../core/level';
import { counted, percent } from '../../../core/words';
import type { Luck } from '../../../solver/luck';
import { grainMarks, movesAllowed } from '../phrases';
import { surelyAllowed, type Proved } from '../proved';
import type { Finding } from '../types';
import { ROUNDING, stateOf, type QualityRule } from './filter';

const WEIGHT = 0.45;

export function chanceOf({ byMove }: Luck): number {
  return byMove[byMove.length - 1];
}

export function tooLucky(level: Level, chance: number): boolean {
  return chance > level.maxRandom + ROUNDING;
}

/** The chance of playing a shortest solution at random, which no limit can lower. */
function chanceOfShortest({ solution, shortestSolutions = 1 }: Proved): number {
  return solution === undefined ? 0 : shortestSolutions / 3 ** solution.length;
}

function leastChance(proved: Proved): number {
  return Math.max(proved.luck ? chanceOf(proved.luck) : 0, chanceOfShortest(proved));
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

function luckFinding(proved: Proved): Finding {
  const { level, luck, solution = '' } = proved;
  const chance = luck?.exact ? percent(chanceOf(luck)) : `at least ${percent(leastChance(proved))}`;
  const cure = cureForLuck(proved, solution.length);
  return {
    code: 'random-wins',
    severity: 'warning',
    filter: 'random',
    message:
      `Random moves win ${chance} of the time within ${movesAllowed(surelyAllowed(proved))}, ` +
      `and the most that passes is ${percent(level.maxRandom)}${cure && `. ${cure}`}`,
    cells: grainMarks(level.board),
    key: 'max-random',
    moves: solution,
    playback: 'random',
  };
}

/** Random moves seldom win within the limit. */
export const RANDOM: QualityRule<'random'> = {
  id: 'random',
  label: 'Random play',
  keys: ['max-random', 'limit'],
  question: 'how often random moves win',
  state(proved) {
    const { level, solution, luck } = proved;
    if (solution === undefined) return 'open';
    return stateOf(tooLucky(level, leastChance(proved)), luck?.exact === true || !tooLucky(level, 1));
  },
  figures: ({ luck }) => ({ randomWinRate: luck?.exact ? chanceOf(luck) : null }),
  figure: (_, { randomWinRate }) => (randomWinRate === null ? '' : percent(randomWinRate)),
  finding: luckFinding,
  shortfall({ proved: { level } }, { failed, randomWinRate }) {
    if (!failed?.includes('random')) return 0;
    // Each halving of luck counts about alike. A root, unlike a logarithm, rounds the same way on every machine.
    return WEIGHT * Math.max(1 - Math.sqrt(Math.sqrt((level.maxRandom + 1e-9) / (randomWinRate ?? 1))), 0);
  },
};
