import { DEFAULT_SPARE_MOVES, type Level } from '../../core/level';
import type { Outcome } from '../../engine/types';
import type { Luck } from '../../solver/luck';
import type { TightBounds } from '../../solver/routes';
import type { Check, Figures, Filter, Verdict } from './types';

/** What threshold comparisons allow for rounding. */
const ROUNDING = 1e-12;

export interface BotWin {
  readonly bot: string;
  /** Its moves, up to the win. */
  readonly moves: string;
}

/** What has been proved of a level so far. Everything else here follows from it. */
export interface Proved {
  readonly level: Level;
  /** How the opening settle ends; `empty` where there is no coloured grain to play with. */
  opening?: Outcome | 'empty';
  /** No sequence of this many moves or fewer wins; infinite where none wins at all. */
  noWinWithin: number;
  /** The cells of the grains that have no route to a sink, where that is why nothing wins. */
  stranded?: readonly number[];
  /** The first shortest one. */
  solution?: string;
  shortestSolutions?: number;
  /** In the bots' order. Until par is known, one of these may prove to be over the limit. */
  botWins: readonly BotWin[];
  /** Every bot has been played for this many moves. */
  botsPlayedFor: number;
  luck?: Luck;
  tight?: TightBounds;
}

export function limitOf({ level, solution }: Proved): number | undefined {
  return level.limit ?? (solution === undefined ? undefined : solution.length + DEFAULT_SPARE_MOVES);
}

/** The limit, or while that waits on par, the least that it can be. */
export function surelyAllowed(proved: Proved): number {
  return limitOf(proved) ?? proved.noWinWithin + 1 + DEFAULT_SPARE_MOVES;
}

export function botWinsInTime(proved: Proved): BotWin[] {
  return proved.botWins.filter(({ moves }) => moves.length <= surelyAllowed(proved));
}

export function chanceOf({ byMove }: Luck): number {
  return byMove[byMove.length - 1];
}

export function tooLucky(level: Level, chance: number): boolean {
  return chance > level.maxRandom + ROUNDING;
}

export function tightStepsNeeded(level: Level, par: number): number {
  return Math.max(0, Math.ceil((level.minTight - ROUNDING) * par));
}

function solvableState(proved: Proved): Check['state'] {
  if (proved.opening === 'empty') return 'skipped';
  if (proved.opening === 'won') return 'pass';
  if (proved.noWinWithin >= (proved.level.limit ?? Infinity)) return 'fail';
  return proved.solution !== undefined || botWinsInTime(proved).length > 0 ? 'pass' : 'open';
}

function stateOf(fails: boolean, passes: boolean): Check['state'] {
  if (fails) return 'fail';
  return passes ? 'pass' : 'open';
}

/** How each filter stands. A bound is enough where it falls on one side of the threshold. */
export function statesOf(proved: Proved): Record<Filter, Check['state']> {
  const { level, opening, solution, luck, tight } = proved;
  const solvable = solvableState(proved);
  if (solvable === 'fail' || opening === 'empty' || opening === 'won') {
    return { solvable, bots: 'skipped', random: 'skipped', tight: 'skipped' };
  }
  if (solution === undefined) {
    return { solvable, bots: stateOf(botWinsInTime(proved).length > 0, false), random: 'open', tight: 'open' };
  }
  const needed = tightStepsNeeded(level, solution.length);
  const leastChance = Math.max(luck ? chanceOf(luck) : 0, chanceOfShortest(proved));
  return {
    solvable,
    bots: stateOf(botWinsInTime(proved).length > 0, proved.botsPlayedFor >= surelyAllowed(proved)),
    random: stateOf(tooLucky(level, leastChance), luck?.exact === true || !tooLucky(level, 1)),
    tight: stateOf(tight !== undefined && tight.atMost < needed, (tight?.atLeast ?? 0) >= needed),
  };
}

/** The chance of playing a shortest solution at random, which no limit can lower. */
export function chanceOfShortest({ solution, shortestSolutions = 1 }: Proved): number {
  return solution === undefined ? 0 : shortestSolutions / 3 ** solution.length;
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
  const { opening, solution, luck, tight } = proved;
  if (opening === 'empty') return blankFigures('invalid');
  if (opening === 'won') return { ...blankFigures('trivial'), par: 0, solution: '' };
  const states = statesOf(proved);
  if (states.solvable === 'open') return blankFigures('unknown');
  const win = { par: solution?.length ?? null, limit: limitOf(proved) ?? null, solution: solution ?? null };
  if (states.solvable === 'fail') return { ...blankFigures('unsolvable'), ...(solution !== undefined && win) };

  const filters = ['bots', 'random', 'tight'] as const;
  const failed = filters.filter((filter) => states[filter] === 'fail');
  const unproved = failed.length === 0 && filters.some((filter) => states[filter] === 'open');
  const allBotsPlayed = win.limit !== null && proved.botsPlayedFor >= win.limit;
  return {
    verdict: unproved ? 'unknown' : failed.length > 0 ? 'weak' : 'puzzle',
    ...win,
    shortestSolutions: proved.shortestSolutions ?? null,
    winningBots: allBotsPlayed ? botWinsInTime(proved).map(({ bot }) => bot) : null,
    randomWinRate: luck?.exact ? chanceOf(luck) : null,
    tightSteps: tight && tight.atLeast === tight.atMost ? tight.atMost : null,
    failed: unproved ? null : failed,
  };
}
