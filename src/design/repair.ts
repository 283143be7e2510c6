import * as l10n from '@vscode/l10n';
import { provedOr } from '../analysis/answer';
import { amount } from '../core/amounts';
import { claimWords } from '../analysis/idea/words';
import type { LevelAnalysis } from '../analysis/level-analysis';
import { tooLucky } from '../analysis/verdict/filters/random';
import type { Budget } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { trickName } from '../core/tricks';
import { figure, percent, sentences } from '../core/words';
import type { Work } from '../core/work';
import { assess, exploring, type Assessment } from './assessment';
import { EditSearch, MAX_CHANGED_CELLS } from './edit-search';
import { harderGoal, repairGoal, type Goal } from './goals';
import type { Proposals, Solutions } from './types';

const FAULTS = {
  bots: () => l10n.t('The nearest is won by a bot.'),
  random: () => l10n.t('The nearest is won by luck too often.'),
  tight: () => l10n.t('The nearest has too few tight steps.'),
};

const NOT_BEGUN: Proposals = { proposals: [], tried: 0, unknown: 0, share: 0 };

function refused(refusal: string): Proposals {
  return { ...NOT_BEGUN, share: 1, refusal };
}

function tooLarge(): string {
  return l10n.t('The level has too many positions to try edits on. Take out some grains, or raise the budget.');
}

/** Why no edit of the board can help. */
function obstacle(level: Level, { figures }: Assessment): string | undefined {
  const { limit, maxRandom } = level;
  if (figures.verdict === 'invalid') return l10n.t('The level has no coloured grain. Paint one first.');
  if (figures.verdict === 'unknown') return tooLarge();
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

function nearestWords(
  { figures: { verdict, failed, par }, score: { unmet, lostTrick } }: EditSearch['nearest'],
  unknown: number,
  kept?: string,
): string {
  if (lostTrick) return l10n.t('The nearest no longer needs {0}.', trickName(lostTrick));
  if (kept && par !== null && par < kept.length) return l10n.t('The nearest is still won in {0}.', amount.moves(par));
  if (verdict === 'puzzle')
    return unmet
      ? l10n.t('In the nearest, “{0}” does not hold.', claimWords(unmet))
      : l10n.t('The nearest is no harder.');
  if (verdict !== 'weak')
    return unknown ? l10n.t('No win within the limit was found.') : l10n.t('None can be won within the limit.');
  return sentences(...(failed ?? []).map((filter) => FAULTS[filter]()));
}

function* propose(was: LevelAnalysis, start: Assessment, makeGoal: Work<Goal>): Work<Proposals, Proposals> {
  const { level } = was;
  const reason = obstacle(level, start);
  if (reason) return refused(reason);
  const goal = yield* makeGoal;
  const search = new EditSearch(was, start, goal);
  const result = yield* search.run();
  const { proposals, tried, unknown } = result;
  if (proposals.length) return result;
  const refusal = sentences(
    tried === 0
      ? l10n.t('No cell near the sand can be changed.')
      : tried === 1
        ? l10n.t('Tried 1 edit of up to {0} cells without success.', MAX_CHANGED_CELLS)
        : l10n.t('Tried {1} edits of up to {0} cells without success.', MAX_CHANGED_CELLS, figure(tried)),
    tried > unknown && nearestWords(search.nearest, unknown, goal.kept),
    unknown > 0 && l10n.t('The search ran out of budget on {0}.', figure(unknown)),
    Boolean(level.locked?.length) && l10n.t('Unlocking cells may help.'),
  );
  return { ...result, refusal };
}

/** One that may win is defended as one that does. A win before its last move is a short cut, if the limit allows it all. */
function* solutionToDefend(was: LevelAnalysis): Work<string | undefined> {
  const { intended, limit = Infinity } = was.level;
  const win = provedOr(yield* was.intendedWin(), intended);
  if (!intended || !win) return undefined;
  return intended.length <= limit ? intended : win;
}

/** A few of the smallest edits that make a level a real puzzle whose claims hold, with no short cut past `intended`. */
export function* repair(level: Level, budget: Budget, solutions: Solutions = 'ownFirst'): Work<Proposals, Proposals> {
  yield NOT_BEGUN;
  const was = exploring(level, budget);
  const start = yield* assess(was);
  was.renew();
  const claims = yield* was.claims();
  const own = yield* solutionToDefend(was);
  const isSound = start.figures.verdict === 'puzzle' && claims.every(({ holds }) => holds !== false);
  if (isSound && (!own || own.length === start.figures.par)) {
    const already = l10n.t('The level is already a real puzzle.');
    const open = claims.find(({ holds }) => holds === null);
    if (!open) return { ...refused(already), needsNothing: true };
    return refused(sentences(already, l10n.t('The budget ended before “{0}” was proved.', claimWords(open.claim))));
  }
  const found = yield* propose(was, start, repairGoal(was, start, own));
  if (!own || found.proposals.length > 0 || obstacle(level, start)) return found;
  const refusal = sentences(l10n.t('No edit was found that keeps your solution as a shortest one.'), found.refusal);
  if (isSound || solutions === 'own') return { ...found, refusal, mayChangeSolution: !isSound };
  was.renew();
  const others = yield* propose(was, start, repairGoal(was, start));
  return {
    ...others,
    refusal:
      others.proposals.length > 0
        ? l10n.t('No edit was found that keeps your solution as a shortest one.')
        : others.refusal,
  };
}

/** A few of the smallest edits that give a real puzzle which takes more tries. */
export function* harder(level: Level, budget: Budget): Work<Proposals, Proposals> {
  yield NOT_BEGUN;
  const was = exploring(level, budget);
  const start = yield* assess(was);
  was.renew();
  if (start.figures.verdict === 'unsolvable') return refused(l10n.t('The level cannot be won. Repair it first.'));
  // With no par, any edit would pass for a longer one.
  if (start.figures.verdict === 'weak' && start.figures.par === null) return refused(tooLarge());
  return yield* propose(was, start, harderGoal(was, start));
}
