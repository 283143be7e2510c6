import { DEFAULT_SPARE_MOVES, type Level } from '../../core/level';
import type { Outcome } from '../../engine/types';
import type { Luck } from '../../solver/luck';
import type { TightBounds } from '../../solver/routes';

export interface BotWin {
  readonly bot: string;
  /** Its moves, up to the win. */
  readonly moves: string;
}

/** What has been proved of a level so far. Its figures and its verdict follow from this. */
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
  /** The shortest win that the guided search has found, which tries `intended` first. */
  guidedWin?: string;
  shortestSolutions?: number;
  /** In the bots' order. Until par is known, one of these may prove to be over the limit. */
  botWins: readonly BotWin[];
  /** Every bot has been played for this many moves. */
  botsPlayedFor: number;
  luck?: Luck;
  tight?: TightBounds;
}

/** The first of the shortest. */
export function shortestOf(wins: readonly (string | undefined)[]): string | undefined {
  return wins.reduce((best, win) => ((win?.length ?? Infinity) < (best?.length ?? Infinity) ? win : best), undefined);
}

/** The shortest win that anything has found, whatever the limit. */
export function bestWinOf({ opening, solution, guidedWin, botWins }: Proved): string | undefined {
  if (opening === 'won') return '';
  return solution ?? shortestOf([guidedWin, ...botWins.map(({ moves }) => moves)]);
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
