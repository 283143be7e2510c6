import type { Level } from '../../core/level';
import type { Work } from '../../core/work';
import { LevelAnalysis } from '../level-analysis';
import { hasNoWin } from '../tricks/trick-search';
import { analyse } from '../verdict/analyse';
import type { Analysis, Budget } from '../verdict/types';
import { ideaOf, NO_IDEA } from './idea';
import type { Idea } from './types';

export interface Explained {
  readonly analysis: Analysis;
  readonly idea: Idea;
}

/** A level's verdict and claims and then its idea, on one graph, as the editor finds them. */
export function* explain(level: Level, budget: Budget): Work<Explained, Pick<Analysis, 'positions' | 'findings'>> {
  const { graph } = new LevelAnalysis(level, budget);
  const analysis = yield* analyse(level, budget, graph);
  if (!analysis.solution) return { analysis, idea: { ...NO_IDEA, tricks: hasNoWin(analysis) ? [] : null } };
  const search = ideaOf(level, budget, graph);
  for (;;) {
    const step = search.next();
    if (step.done) return { analysis, idea: step.value };
    yield { positions: graph.positions, findings: [] };
  }
}
