import { analyse } from '../analysis/verdict/analyse';
import type { Analysis, Budget } from '../analysis/verdict/types';
import type { Work } from '../core/work';
import { parseLevel } from '../format/parse';

/** A sound text's analysis, cut short once its solution and limit are proved: play needs no more than those. */
export function* solveForPlay(text: string, budget?: Budget): Work<Analysis> {
  const work = analyse(parseLevel(text).level, budget);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (value?.solution && value.verdict !== 'unsolvable' && value.limit !== null) return value;
    yield;
  }
}
