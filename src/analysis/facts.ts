import { DEFAULT_SLACK, type Level } from '../core/level';
import type { Outcome } from '../engine/types';
import type { Luck } from '../solver/luck';
import type { TightBounds } from '../solver/routes';
import type { Check, Figures, Filter, Verdict } from './types';

/** What threshold comparisons allow for rounding. */
const ROUNDING = 1e-12;

export interface BotWin {
  readonly bot: string;
  /** Its moves, up to the win. */
  readonly moves: string;
}

/** What has been proved of a level so far. Everything else here follows from it. */
export interface Facts {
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

export function limitOf({ level, solution }: Facts): number | undefined {
  return level.limit ?? (solution === undefined ? undefined : solution.length + DEFAULT_SLACK);
}

/** The limit, or while that waits on par, the least that it can be. */
export function surelyAllowed(facts: Facts): number {
  return limitOf(facts) ?? facts.noWinWithin + 1 + DEFAULT_SLACK;
}

export function botWinsInTime(facts: Facts): BotWin[] {
  return facts.botWins.filter(({ moves }) => moves.length <= surelyAllowed(facts));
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

function solvableState(facts: Facts): Check['state'] {
  if (facts.opening === 'empty') return 'skipped';
  if (facts.opening === 'won') return 'pass';
  if (facts.noWinWithin >= (facts.level.limit ?? Infinity)) return 'fail';
  return facts.solution !== undefined || botWinsInTime(facts).length > 0 ? 'pass' : 'open';
}

function stateOf(fails: boolean, passes: boolean): Check['state'] {
  if (fails) return 'fail';
  return passes ? 'pass' : 'open';
}

/** How each filter stands. A bound is enough where it falls on one side of the threshold. */
export function statesOf(facts: Facts): Record<Filter, Check['state']> {
  const { level, opening, solution, luck, tight } = facts;
  const solvable = solvableState(facts);
  if (solvable === 'fail' || opening === 'empty' || opening === 'won') {
    return { solvable, bots: 'skipped', random: 'skipped', tight: 'skipped' };
  }
  if (solution === undefined) {
    return { solvable, bots: stateOf(botWinsInTime(facts).length > 0, false), random: 'open', tight: 'open' };
  }
  const needed = tightStepsNeeded(level, solution.length);
  const leastChance = Math.max(luck ? chanceOf(luck) : 0, chanceOfShortest(facts));
  return {
    solvable,
    bots: stateOf(botWinsInTime(facts).length > 0, facts.botsPlayedFor >= surelyAllowed(facts)),
    random: stateOf(tooLucky(level, leastChance), luck?.exact === true || !tooLucky(level, 1)),
    tight: stateOf(tight !== undefined && tight.atMost < needed, (tight?.atLeast ?? 0) >= needed),
  };
}

/** The chance of playing a shortest solution at random, which no limit can lower. */
export function chanceOfShortest({ solution, shortestSolutions = 1 }: Facts): number {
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

export function figuresOf(facts: Facts): Figures {
  const { opening, solution, luck, tight } = facts;
  if (opening === 'empty') return blankFigures('invalid');
  if (opening === 'won') return { ...blankFigures('trivial'), par: 0, solution: '' };
  const states = statesOf(facts);
  if (states.solvable === 'open') return blankFigures('unknown');
  const win = { par: solution?.length ?? null, limit: limitOf(facts) ?? null, solution: solution ?? null };
  if (states.solvable === 'fail') return { ...blankFigures('unsolvable'), ...(solution !== undefined && win) };

  const filters = ['bots', 'random', 'tight'] as const;
  const failed = filters.filter((filter) => states[filter] === 'fail');
  const unproved = failed.length === 0 && filters.some((filter) => states[filter] === 'open');
  const allBotsPlayed = win.limit !== null && facts.botsPlayedFor >= win.limit;
  return {
    verdict: unproved ? 'unknown' : failed.length > 0 ? 'weak' : 'puzzle',
    ...win,
    shortestSolutions: facts.shortestSolutions ?? null,
    winningBots: allBotsPlayed ? botWinsInTime(facts).map(({ bot }) => bot) : null,
    randomWinRate: luck?.exact ? chanceOf(luck) : null,
    tightSteps: tight && tight.atLeast === tight.atMost ? tight.atMost : null,
    failed: unproved ? null : failed,
  };
}
