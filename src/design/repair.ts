import { tooLucky } from '../analysis/verdict/filters/random';
import type { Budget, Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { counted, figure, listed, percent } from '../core/words';
import type { Work } from '../core/work';
import { EditSearch, MAX_CHANGED_CELLS, type Goal } from './edit-search';
import { assess, startingBudget, type JudgedLevel } from './shortfall';
import type { Proposals } from './types';

const FAULTS = { bots: 'is won by a bot', random: 'is won by luck too often', tight: 'has too few tight steps' };

function refused(refusal: string): Proposals {
  return { proposals: [], tried: 0, unknown: 0, share: 1, refusal };
}

/** Why no edit of the board can help. */
function obstacle(level: Level, { figures }: JudgedLevel): string | undefined {
  const { limit, maxRandom } = level;
  if (figures.verdict === 'invalid') return 'The level has no coloured grain. Paint one first.';
  if (figures.verdict === 'unknown') return 'The level has too many positions to try edits on. Take out some grains.';
  if (!lockMask(level.board, level.locked).includes(0)) return 'Every cell is locked. Unlock some first.';
  if (limit !== undefined && tooLucky(level, 3 ** -limit)) {
    return `Within a limit of ${counted(limit, 'move')}, luck wins any solvable level more often than the ${percent(maxRandom)} allowed. Raise limit or max-random.`;
  }
  return undefined;
}

function nearestWords({ verdict, failed }: Figures): string {
  if (verdict === 'puzzle') return 'The nearest has no longer par.';
  if (verdict !== 'weak') return 'None can be won within the limit.';
  return `The nearest ${listed((failed ?? []).map((filter) => FAULTS[filter]))}.`;
}

function* propose(level: Level, start: JudgedLevel, budget: Budget, goal: Goal): Work<Proposals, Proposals> {
  const reason = obstacle(level, start);
  if (reason) return refused(reason);
  const search = new EditSearch(level, start, budget, goal);
  const result = yield* search.run();
  const { proposals, tried, unknown } = result;
  if (proposals.length) return result;
  const sentences = [
    tried === 0
      ? 'No cell near the sand can be changed.'
      : `Tried ${counted(tried, 'edit')} of up to ${MAX_CHANGED_CELLS} cells without success.`,
    tried > unknown && nearestWords(search.nearest),
    unknown > 0 && `The search ran out of budget on ${figure(unknown)}.`,
    level.locked?.length && 'Unlocking cells may help.',
  ];
  return { ...result, refusal: sentences.filter(Boolean).join(' ') };
}

/** A few of the smallest edits that make a level a real puzzle. */
export function* repair(level: Level, budget: Budget): Work<Proposals, Proposals> {
  const start = yield* assess(level, startingBudget(budget));
  if (start.figures.verdict === 'puzzle') return refused('The level is already a real puzzle.');
  return yield* propose(level, start, budget, {
    distance: (_, shortfall) => shortfall,
    rank: ({ randomWinRate }, intrusion) => intrusion + (randomWinRate ?? 0),
  });
}

/** A few of the smallest edits that give a real puzzle with a longer par. */
export function* harder(level: Level, budget: Budget): Work<Proposals, Proposals> {
  const start = yield* assess(level, startingBudget(budget));
  const par = start.figures.par ?? 0;
  if (start.figures.verdict === 'unsolvable') return refused('The level cannot be won. Repair it first.');
  if (par >= (level.limit ?? Infinity)) return refused(`Par is already at the limit of ${par}. Raise the limit first.`);
  return yield* propose(level, start, budget, {
    distance: (figures, shortfall) => shortfall + 0.1 * Math.max(par + 1 - (figures.par ?? 0), 0),
    rank: (figures, intrusion) => intrusion - (figures.par ?? 0),
  });
}
