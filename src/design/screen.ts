import { figuresOf } from '../analysis/verdict/figures';
import { surelyAllowed } from '../analysis/verdict/proved';
import type { Budget } from '../analysis/verdict/types';
import { VerdictSearch } from '../analysis/verdict/verdict-search';
import type { Level } from '../core/level';
import type { Work } from '../core/work';
import { stepsAllowed } from '../solver/budget';
import { PositionGraph } from '../solver/graph';

const SETTING_UP_STEPS = 1_000;

function* fails(search: VerdictSearch): Work<boolean> {
  const { proved } = search;
  for (const bot of proved.level.bots) if (yield* search.botWin(bot, surelyAllowed(proved))) return true;
  for (const news of search.run()) {
    if (!news) yield;
    else if (figuresOf(proved).verdict === 'weak') return true;
  }
  return figuresOf(proved).verdict !== 'puzzle';
}

/** Whether a level is proved a real puzzle. The bots play before any search, and the first filter to fail ends it. */
export function* screen(level: Level, budget: Budget): Work<{ passes: boolean; steps: number }> {
  const graph = new PositionGraph(level.board, budget);
  const passes = !(yield* fails(new VerdictSearch(level, graph)));
  return { passes, steps: stepsAllowed(budget) - graph.stepsLeft + SETTING_UP_STEPS + level.board.cells.length };
}
