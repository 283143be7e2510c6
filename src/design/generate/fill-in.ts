import * as l10n from '@vscode/l10n';
import { runsBetween } from '../../core/edits';
import type { HeaderKey, Level } from '../../core/level';
import { amount } from '../../core/amounts';
import { inEnglish } from '../../core/language';
import { percent } from '../../core/words';
import type { Figures } from '../../analysis/verdict/types';
import type { Work } from '../../core/work';
import type { Proposal, Proposals } from '../types';
import { generate } from './generate';
import { DEFAULT_EFFORT } from './request';

const FILLINGS = 4;

function proposalOf(before: Level, after: Level, figures: Figures): Proposal {
  const runs = runsBetween(before.board, after.board);
  const header = [
    before.maxRandom !== after.maxRandom &&
      ({ key: 'max-random', value: inEnglish(() => percent(after.maxRandom)) } as const),
    before.minTight !== after.minTight &&
      ({ key: 'min-tight', value: inEnglish(() => percent(after.minTight)) } as const),
    before.intended !== undefined && ({ key: 'intended', value: figures.solution } as const),
  ].filter((edit) => edit !== false);
  const changedCells = runs.reduce((sum, [, , length]) => sum + length, 0);
  return {
    runs,
    header,
    changedCells,
    words: l10n.t('A filling that changes {0}', amount.cells(changedCells)),
    figures,
  };
}

/**
 * A few real puzzles of one chapter, each keeping the level's size, locked cells and limit. Of the thresholds, those
 * whose keys the file has `stated` stay too.
 */
export function* fillIn(
  level: Level,
  chapter: number,
  seed: string,
  stated: readonly HeaderKey[] = [],
): Work<Proposals, Proposals> {
  const proposals: Proposal[] = [];
  const filters = {
    limit: level.limit,
    ...(stated.includes('max-random') && { maxRandom: level.maxRandom }),
    ...(stated.includes('min-tight') && { minTight: level.minTight }),
  };
  let tried = 0;
  let unknown = 0;
  const found = (share: number): Proposals => ({ proposals: [...proposals], tried, unknown, share });
  for (let index = 1; index <= FILLINGS; index++) {
    const work = generate({ chapter, seed, index, around: level, filters, effort: DEFAULT_EFFORT / 2 });
    let step = work.next();
    for (; !step.done; step = work.next()) {
      yield step.value === undefined ? undefined : found((index - 1 + step.value) / FILLINGS);
    }
    const result = step.value;
    tried += result.report.candidates;
    unknown += result.report.removed.positions;
    // The next would very likely meet the same obstacle.
    if (!result.level) return proposals.length > 0 ? found(1) : { ...found(1), refusal: result.refusal };
    proposals.push(proposalOf(level, result.level, result.figures));
  }
  return found(1);
}
