import * as l10n from '@vscode/l10n';
import { LevelAnalysis } from '../../analysis/level-analysis';
import type { Budget } from '../../analysis/verdict/types';
import { amount } from '../../core/amounts';
import { claimsText } from '../../core/claims';
import type { Level } from '../../core/level';
import type { Work } from '../../core/work';
import { withItem } from '../../format/claim-edits';
import { NEVER } from '../../solver/move-events';
import { startingBudget } from '../assessment';
import type { Proposal, Proposals } from '../types';
import { proposalOf } from './fill-in';
import { generate } from './generate';
import { momentIn } from './moment';
import { DEFAULT_EFFORT, type GenerateOptions } from './request';

const WAYS = 4;

/** The level keeps its own limit and thresholds. */
export function wayInOptions(level: Level): GenerateOptions {
  const { limit, maxRandom, minTight } = level;
  return { around: level, wayIn: true, filters: { limit, maxRandom, minTight } };
}

/** The number of the move of the solution in which the moment comes. */
function* moveOfMoment(level: Level, now: LevelAnalysis): Work<number> {
  const idea = yield* now.idea();
  const [event] = momentIn(level).events;
  return idea && event
    ? idea.solutionEdges().findIndex((edge) => idea.events.firstPass(edge, idea.events.numberOf(event)) < NEVER) + 1
    : 0;
}

/** A few real puzzles in which every win comes to the locked moment and bears out the claims, the least changed first.
 * `typedMust` is the value of `must` as the file has it, which gains the moment. */
export function* waysIn(
  level: Level,
  seed: string,
  budget: Budget,
  typedMust = claimsText(level.must ?? []) ?? undefined,
): Work<Proposals, Proposals> {
  const was = new LevelAnalysis(level, startingBudget(budget));
  const proposals: Proposal[] = [];
  let tried = 0;
  const found = (share: number): Proposals => ({
    proposals: proposals.toSorted((first, second) => first.changedCells - second.changedCells),
    tried,
    unknown: 0,
    share,
  });
  for (let index = 1; index <= WAYS; index++) {
    const work = generate({ ...wayInOptions(level), seed, index, effort: DEFAULT_EFFORT / 8 });
    let step = work.next();
    for (; !step.done; step = work.next())
      yield step.value === undefined ? undefined : found((index - 1 + step.value) / WAYS);
    const result = step.value;
    tried += result.report.candidates;
    // The next would very likely meet the same obstacle.
    if (!result.level) return proposals.length > 0 ? found(1) : { ...found(1), refusal: result.refusal };
    const now = new LevelAnalysis(result.level, budget);
    const filling = yield* proposalOf(was, now);
    if (proposals.some(({ runs }) => runs.join() === filling.runs.join())) continue;
    const move = yield* moveOfMoment(level, now);
    const added = claimsText(momentIn(level).claims);
    proposals.push({
      ...filling,
      words: l10n.t('A way in that changes {0}', amount.cells(filling.changedCells)),
      changes: [...(move > 0 ? [l10n.t('The moment comes in move {0}.', move)] : []), ...filling.changes],
      header: [
        ...(filling.header ?? []).filter(({ outdated }) => !outdated),
        ...(added ? [{ key: 'must' as const, value: withItem(typedMust, added) }] : []),
      ],
    });
  }
  return found(1);
}
