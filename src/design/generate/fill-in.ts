import * as l10n from '@vscode/l10n';
import { provedOr } from '../../analysis/answer';
import { LevelAnalysis } from '../../analysis/level-analysis';
import { claimsOf } from '../../core/claims';
import { runsBetween } from '../../core/edits';
import { PUZZLE_TEXTS, type HeaderKey, type Level } from '../../core/level';
import { amount } from '../../core/amounts';
import { inEnglish } from '../../core/language';
import { RARE_TRICKS } from '../../core/tricks';
import { percent } from '../../core/words';
import { DEFAULT_BUDGET, type Budget } from '../../analysis/verdict/types';
import type { Work } from '../../core/work';
import { startingBudget } from '../assessment';
import { changesBetween, lostGrainWords } from '../changes';
import { lossesBetween } from '../keeping';
import type { Proposal, Proposals } from '../types';
import { generate } from './generate';
import { DEFAULT_EFFORT, type OwnFilters } from './request';

const FILLINGS = 4;

export function* proposalOf(was: LevelAnalysis, now: LevelAnalysis): Work<Proposal> {
  const [before, after, figures] = [was.level, now.level, yield* now.figures()];
  const lost = lostGrainWords(before.board, after.board);
  const runs = runsBetween(before.board, after.board);
  const header = [
    // A filling is another puzzle, so the words of the old one do not reach its players.
    ...(['title', ...PUZZLE_TEXTS] as const).map((key) => ({ key, value: null, outdated: true })),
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
    solution: figures.solution ?? '',
    changes: [...(yield* changesBetween(was, now)), ...(lost ? [lost] : [])],
    changesSolution: provedOr(yield* was.intendedWin(), null) !== null && before.intended !== figures.solution,
  };
}

/** The level's limit, and those thresholds whose keys its file has `stated`. */
export function statedFilters(level: Level, stated: readonly string[]): OwnFilters {
  return {
    limit: level.limit,
    ...(stated.includes('max-random') && { maxRandom: level.maxRandom }),
    ...(stated.includes('min-tight') && { minTight: level.minTight }),
  };
}

/**
 * A few real puzzles of one chapter, or with no mechanism for chapter 0, each keeping the level's size, locked cells and
 * `statedFilters`. They need its rare tricks, and are built on all of its claims or, if that cannot be done, on those that hold now.
 */
export function* fillIn(
  level: Level,
  chapter: number,
  seed: string,
  stated: readonly HeaderKey[] = [],
  budget: Budget = DEFAULT_BUDGET,
): Work<Proposals, Proposals> {
  const proposals: Proposal[] = [];
  const filters = statedFilters(level, stated);
  const kind = chapter === 0 ? { mechanisms: [] } : { chapter };
  let claims = claimsOf(level);
  const analysis = new LevelAnalysis(level, claims.length ? budget : startingBudget(budget));
  yield* analysis.figures();
  analysis.renew();
  const held = yield* analysis.heldClaims();
  const tricks = (yield* analysis.tricks(RARE_TRICKS)).found;
  let tried = 0;
  let unknown = 0;
  const found = (share: number): Proposals => ({ proposals: [...proposals], tried, unknown, share });
  while (proposals.length < FILLINGS) {
    const index = proposals.length + 1;
    const work = generate({ ...kind, claims, tricks, seed, index, around: level, filters, effort: DEFAULT_EFFORT / 4 });
    let step = work.next();
    for (; !step.done; step = work.next()) {
      yield step.value === undefined ? undefined : found((index - 1 + step.value) / FILLINGS);
    }
    const result = step.value;
    tried += result.report.candidates;
    unknown += result.report.removed.positions;
    if (result.level) {
      const now = new LevelAnalysis(result.level, budget);
      const { losses, doubts } = yield* lossesBetween(analysis, now, budget);
      proposals.push({ ...(yield* proposalOf(analysis, now)), losses: [...losses, ...doubts] });
      continue;
    }
    // The next would very likely meet the same obstacle.
    if (proposals.length > 0) break;
    if (claims.length === held.length) return { ...found(1), refusal: result.refusal };
    claims = held;
  }
  const byLoss = (first: Proposal, second: Proposal): number =>
    Number(first.losses?.length) - Number(second.losses?.length);
  proposals.sort(byLoss);
  return found(1);
}
