import * as l10n from '@vscode/l10n';
import { amount } from '../core/amounts';
import { tooLucky } from '../analysis/verdict/filters/random';
import type { Budget, Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { figure, percent, sentences } from '../core/words';
import type { Work } from '../core/work';
import { EditSearch, MAX_CHANGED_CELLS, type Goal } from './edit-search';
import { assess, type JudgedLevel } from './shortfall';
import type { Proposals } from './types';

const FAULTS = {
  bots: () => l10n.t('The nearest is won by a bot.'),
  random: () => l10n.t('The nearest is won by luck too often.'),
  tight: () => l10n.t('The nearest has too few tight steps.'),
};

const NOT_BEGUN: Proposals = { proposals: [], tried: 0, unknown: 0, share: 0 };

function refused(refusal: string): Proposals {
  return { ...NOT_BEGUN, share: 1, refusal };
}

/** Why no edit of the board can help. */
function obstacle(level: Level, { figures }: JudgedLevel): string | undefined {
  const { limit, maxRandom } = level;
  if (figures.verdict === 'invalid') return l10n.t('The level has no coloured grain. Paint one first.');
  if (figures.verdict === 'unknown')
    return l10n.t('The level has too many positions to try edits on. Take out some grains, or raise the budget.');
  if (!lockMask(level.board, level.locked).includes(0)) return l10n.t('Every cell is locked. Unlock some first.');
  if (limit !== undefined && tooLucky(level, 3 ** -limit)) {
    return l10n.t(
      'Within a limit of {0}, luck wins any solvable level more often than the {1} allowed. Raise limit or max-random.',
      amount.moves(limit),
      percent(maxRandom),
    );
  }
  return undefined;
}

function nearestWords({ verdict, failed }: Figures): string {
  if (verdict === 'puzzle') return l10n.t('The nearest has no longer par.');
  if (verdict !== 'weak') return l10n.t('None can be won within the limit.');
  return sentences(...(failed ?? []).map((filter) => FAULTS[filter]()));
}

function* propose(level: Level, start: JudgedLevel, budget: Budget, goal: Goal): Work<Proposals, Proposals> {
  const reason = obstacle(level, start);
  if (reason) return refused(reason);
  const search = new EditSearch(level, start, budget, goal);
  const result = yield* search.run();
  const { proposals, tried, unknown } = result;
  if (proposals.length) return result;
  const refusal = sentences(
    tried === 0
      ? l10n.t('No cell near the sand can be changed.')
      : tried === 1
        ? l10n.t('Tried 1 edit of up to {0} cells without success.', MAX_CHANGED_CELLS)
        : l10n.t('Tried {1} edits of up to {0} cells without success.', MAX_CHANGED_CELLS, figure(tried)),
    tried > unknown && nearestWords(search.nearest),
    unknown > 0 && l10n.t('The search ran out of budget on {0}.', figure(unknown)),
    Boolean(level.locked?.length) && l10n.t('Unlocking cells may help.'),
  );
  return { ...result, refusal };
}

/** A few of the smallest edits that make a level a real puzzle. */
export function* repair(level: Level, budget: Budget): Work<Proposals, Proposals> {
  yield NOT_BEGUN;
  const start = yield* assess(level, budget);
  if (start.figures.verdict === 'puzzle')
    return { ...refused(l10n.t('The level is already a real puzzle.')), needsNothing: true };
  return yield* propose(level, start, budget, {
    distance: (_, shortfall) => shortfall,
    rank: ({ randomWinRate }, intrusion) => intrusion + (randomWinRate ?? 0),
  });
}

/** A few of the smallest edits that give a real puzzle with a longer par. */
export function* harder(level: Level, budget: Budget): Work<Proposals, Proposals> {
  yield NOT_BEGUN;
  const start = yield* assess(level, budget);
  const par = start.figures.par ?? 0;
  if (start.figures.verdict === 'unsolvable') return refused(l10n.t('The level cannot be won. Repair it first.'));
  if (par >= (level.limit ?? Infinity))
    return refused(l10n.t('Par is already at the limit of {0}. Raise the limit first.', par));
  return yield* propose(level, start, budget, {
    distance: (figures, shortfall) => shortfall + 0.1 * Math.max(par + 1 - (figures.par ?? 0), 0),
    rank: (figures, intrusion) => intrusion - (figures.par ?? 0),
  });
}
