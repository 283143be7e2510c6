import type { Budget } from '../../analysis/verdict/types';
import type { Board } from '../../core/board';
import type { Work } from '../../core/work';
import { parseLevel } from '../../format/parse';
import { diffLevels } from './levels';
import type { LevelDiff } from './types';

export interface LastVersion {
  readonly source: 'commit' | 'saved';
  /** Undefined if there is no such file. */
  readonly text?: string;
}

export interface ChangesSince extends Omit<LevelDiff, 'before' | 'after'>, Pick<LastVersion, 'source'> {
  readonly oldBoard?: Board;
  /** Of all that changed. `cells` has only the first of them, so that a huge board is still a small message. */
  readonly cellCount: number;
  readonly isComplete: boolean;
}

const MOST_CELLS_SENT = 20_000;

/** What a grid shows of the changes to its level. */
export function* changesSince(last: LastVersion, text: string, budget: Budget): Work<ChangesSince, ChangesSince> {
  const old = last.text === undefined ? undefined : parseLevel(last.text);
  const work = diffLevels(old, parseLevel(text), budget);
  const shown = ({ reshaping, cells, summary, shortCut }: LevelDiff, isComplete: boolean): ChangesSince => {
    const oldBoard = old?.valid ? old.level.board : undefined;
    return {
      source: last.source,
      oldBoard,
      reshaping,
      cells: cells.slice(0, MOST_CELLS_SENT),
      cellCount: cells.length,
      summary,
      shortCut,
      isComplete,
    };
  };
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return shown(step.value, true);
    yield step.value && shown(step.value, false);
  }
}
