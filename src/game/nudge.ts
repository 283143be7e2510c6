import { LevelAnalysis } from '../analysis/level-analysis';
import { tellTricks } from '../analysis/tricks/tell';
import type { Point } from '../core/geometry';
import { rareFirst, type Trick } from '../core/tricks';
import type { Work } from '../core/work';
import { startingBudget } from '../design/assessment';
import { parseLevel } from '../format/parse';
import { DEFAULT_BUDGET } from '../solver/budget';

/** A hint that gives no move: a trick that the level needs, and where it happens. */
export interface Nudge {
  readonly trick: Trick;
  readonly cells: readonly Point[];
}

/** From the rarest trick that is proved. Its budget is fixed, so that a pack gives the same game under any settings. */
export function* nudgeFor(text: string): Work<Nudge | undefined> {
  const analysis = new LevelAnalysis(parseLevel(text).level, startingBudget(DEFAULT_BUDGET));
  const idea = yield* analysis.idea();
  analysis.renew();
  const rarest = rareFirst((yield* analysis.tricks()).found).slice(0, 1);
  const told = idea && (yield* tellTricks(idea, rarest, [])).at(0);
  return told && { trick: told.trick, cells: told.cells };
}
