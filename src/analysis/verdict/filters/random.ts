import * as l10n from '@vscode/l10n';
import type { Level } from '../../../core/level';
import { figure, percent } from '../../../core/words';
import type { Luck } from '../../../solver/luck';
import { movesAllowed, statements } from '../phrases';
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
  if (level.maxRandom === 0) return l10n.t('No level that can be won passes at 0%');
  if (par < leastPar(level))
    return l10n.t('Par {0} is too short ever to pass: it takes a par of at least {1}', par, leastPar(level));
  if (tooLucky(level, chanceOfShortest(proved))) {
    return l10n.t(
      'No limit would pass, since {0} shortest solutions are too many for par {1}',
      figure(shortestSolutions ?? 1),
      par,
    );
  }
  const longest = luck?.exact ? luck.byMove.findLastIndex((chance) => !tooLucky(level, chance)) : 0;
  return longest >= par ? l10n.t('A limit of {0} would pass', longest) : '';
}

/** How often random moves win, against the threshold. A chance that is not exact is a lower bound. */
export function rateWords(level: Level, chance: number, isExact: boolean, limit: number): string {
  const [rate, allowed, most] = [percent(chance), movesAllowed(limit), percent(level.maxRandom)];
  return isExact
    ? l10n.t('Random moves win {0} of the time within {1}, and the most that passes is {2}', rate, allowed, most)
    : l10n.t(
        'Random moves win at least {0} of the time within {1}, and the most that passes is {2}',
        rate,
        allowed,
        most,
      );
}

function luckFinding(proved: Proved): Finding {
  const { level, luck, solution = '' } = proved;
  const chance = luck?.exact ? chanceOf(luck) : leastChance(proved);
  const rate = rateWords(level, chance, luck?.exact === true, surelyAllowed(proved));
  return {
    code: 'random-wins',
    severity: 'warning',
    filter: 'random',
    message: statements(rate, cureForLuck(proved, solution.length)),
    key: 'max-random',
    moves: solution,
    playback: 'random',
  };
}

/** Random moves seldom win within the limit. */
export const RANDOM: QualityRule<'random'> = {
  id: 'random',
  label: () => l10n.t('Random play'),
  keys: ['max-random', 'limit'],
  subject: () => l10n.t('the random win rate'),
  name: () => l10n.t({ message: 'random', comment: ['A filter of the generator'] }),
  demand: () => l10n.t('It asks for little chance for random play.'),
  penalty(level, { randomWinRate }) {
    // A chance is a count over a power of 3, so it is never near enough to a half for the last bits to matter.
    const luck = randomWinRate ?? 1;
    return tooLucky(level, luck) ? 2 + Math.round(100 * luck) : 0;
  },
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
