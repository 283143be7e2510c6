import type { Figures } from '../../analysis/verdict/types';
import type { Level } from '../../core/level';
import { Random } from '../../core/random';
import { capitalised } from '../../core/words';
import type { Work } from '../../core/work';
import { Climber } from './climber';
import { DesignJudge } from './design-judge';
import { obstacleOf, obstacleWords, sumOf, type GeneratorFilter, type GeneratorReport } from './report';
import {
  DEFAULT_EFFORT,
  DEFAULT_POLISH,
  GENERATOR_VERSION,
  refusalOf,
  requirementsOf,
  type GenerateRequest,
} from './request';
import { cropped } from './shape';
import { plansFor } from './variety';

/** The work that a plan for variety gets, before a looser one is tried. */
const EFFORT_OF_A_PLAN = 2_500_000;

export type Generated =
  | { readonly level: Level; readonly figures: Figures; readonly report: GeneratorReport }
  /** `obstacle` is absent where the request itself is wrong. */
  | {
      readonly level?: undefined;
      readonly refusal: string;
      readonly obstacle?: GeneratorFilter;
      readonly report: GeneratorReport;
    };

/** One level. Its progress is the share of the allowed effort that it has used. */
export function* generate(request: GenerateRequest): Work<Generated, number> {
  const refusal = refusalOf(request);
  if (refusal) return { refusal, report: sumOf([]) };
  const { seed, index, model, effort = DEFAULT_EFFORT, polish = DEFAULT_POLISH } = request;
  const asked = requirementsOf(request);
  const random = new Random([GENERATOR_VERSION, asked.needed, asked.tricks, index, seed].join(' '));
  let [report, spent] = [sumOf([]), 0];
  for (const plan of [...plansFor(request), undefined]) {
    // A plan adds tricks, and leaves the chapter's thresholds and par as they are.
    const { thresholds, par, optional, name } = asked;
    const judge = new DesignJudge({ ...requirementsOf({ ...request, ...plan }), thresholds, par, optional, name });
    const climber = new Climber(judge, random, Math.min(plan ? EFFORT_OF_A_PLAN : effort, effort - spent), polish);
    const search = climber.search();
    let step = search.next();
    for (; !step.done; step = search.next()) yield step.value && Math.min((spent + judge.effort) / effort, 1);
    [report, spent] = [sumOf([report, climber.report]), spent + judge.effort];
    if (!step.value) continue;

    const { board, figures } = step.value;
    const intended = figures.solution ?? '';
    // Cropping would move the cells that a claim names.
    const final = asked.size !== undefined || asked.named.cells.length > 0 ? board : cropped(board);
    let level = judge.levelOf(final, intended.length, judge.claimsFor(final, intended.length));
    if (model?.author) level = { ...level, author: model.author, doubtfulTexts: model.doubtfulTexts };
    const title = model
      ? `${model.title || model.name} (${`${seed} ${index}`.trim()})`
      : (level.title ?? `${capitalised(name)} ${index}`);
    return { level: { ...level, title, intended }, figures, report };
  }
  return { refusal: obstacleWords(report), obstacle: obstacleOf(report), report };
}
