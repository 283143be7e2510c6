// What a change did to a level, for a reviewer.
import { LevelAnalysis } from '../../analysis/level-analysis';
import { analyse } from '../../analysis/verdict/analyse';
import type { Budget } from '../../analysis/verdict/types';
import { quietly, type Work } from '../../core/work';
import { diffBoards } from './boards';
import type { Judged, LevelDiff, Version } from './types';
import { editWords, effectWords, sideWords, unreadChanges } from './words';

function* judge(version: Version, budget: Budget): Work<Judged | undefined> {
  if (!version?.valid) return undefined;
  const { level } = version;
  const questions = new LevelAnalysis(level, budget);
  const analysis = yield* quietly(analyse(level, budget, questions.graph));
  questions.renew();
  const { found, areAll } = yield* questions.tricks();
  return { level, analysis, tricks: areAll ? found : null };
}

/** It yields what differs before it searches for what that does. */
export function* diffLevels(old: Version, fresh: Version, budget: Budget): Work<LevelDiff, LevelDiff> {
  const areSound = old?.valid && fresh?.valid;
  const board = areSound ? diffBoards(old.level.board, fresh.level.board) : { reshaping: [], cells: [] };
  const edits = areSound ? [...editWords(board, old.level, fresh.level), ...unreadChanges(old, fresh)] : [];
  yield { ...board, summary: edits };
  const [before, after] = [yield* judge(old, budget), yield* judge(fresh, budget)];
  if (!before || !after) {
    const summary = [...sideWords('old', old, before), ...sideWords('new', fresh, after)];
    return { ...board, before, after, summary };
  }
  const { bestWin } = after.analysis;
  const shortCut = bestWin && bestWin.length < (before.analysis.par ?? 0) ? bestWin : undefined;
  return { ...board, before, after, shortCut, summary: [...edits, ...effectWords(before, after, shortCut)] };
}
