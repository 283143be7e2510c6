import type { Figures } from '../../analysis/verdict/types';
import { sameBoard, type Board } from '../../core/board';
import type { Level } from '../../core/level';
import { Random } from '../../core/random';
import { capitalised } from '../../core/words';
import type { Work } from '../../core/work';
import { DULLNESS, Judge, type JudgedBoard } from './judge';
import { obstacleOf, obstacleWords, sumOf, type GeneratorReport, type GeneratorFilter } from './report';
import {
  requirementsOf,
  DEFAULT_EFFORT,
  DEFAULT_POLISH,
  GENERATOR_VERSION,
  refusalOf,
  type Requirements,
  type GenerateRequest,
  type Range,
} from './request';
import { cropped } from './shape';
import { Sketcher } from './sketch';

/** An attempt is given up after so many candidates without a gain, and this many more for each move of its par. */
const PATIENCE = 100;
const PATIENCE_PER_MOVE = 40;
/** Early attempts aim at a par drawn from the range, so that a batch varies. Later ones take any in it. */
const AMBITIOUS_ATTEMPTS = 3;
/** How much worse a candidate may now and then be and still be climbed from, to escape a local best. */
const SETBACK = 8;
const SETBACK_CHANCE = 0.03;
/** The share of the polish that is worth spending on a level which is only a little untidy. */
const TIDYING_SHARE = 0.25;

export type Generated =
  | { readonly level: Level; readonly figures: Figures; readonly report: GeneratorReport }
  /** `obstacle` is absent where the request itself is wrong. */
  | {
      readonly level?: undefined;
      readonly refusal: string;
      readonly obstacle?: GeneratorFilter;
      readonly report: GeneratorReport;
    };

interface Found {
  readonly board: Board;
  readonly figures: Figures;
}

/** Hill-climbing from random chambers. */
class Climber {
  readonly judge: Judge;
  private candidates = 0;
  private readonly removed = { ...sumOf([]).removed };

  constructor(
    private readonly requirements: Requirements,
    private readonly random: Random,
    private readonly effort: number,
    private readonly polish: number,
  ) {
    this.judge = new Judge(requirements);
  }

  get report(): GeneratorReport {
    return { candidates: this.candidates, removed: this.removed };
  }

  *search(): Work<Found | undefined, number> {
    const { min, max } = this.requirements.par;
    for (let attempt = 0; this.judge.effort < this.effort; attempt++) {
      const aim = attempt < AMBITIOUS_ATTEMPTS ? this.random.between(min, Math.floor((min + 2 * max) / 3)) : min;
      const found = yield* this.climb(aim);
      if (found) return found;
    }
    return undefined;
  }

  private *climb(leastPar: number): Work<Found | undefined, number> {
    const { judge, random } = this;
    const sketcher = new Sketcher(this.requirements, leastPar, random);
    const { locks } = sketcher;
    const par = { min: leastPar, max: this.requirements.par.max };
    const patience = PATIENCE + PATIENCE_PER_MOVE * leastPar;
    let current;
    let best = Infinity;
    for (let waited = 0; waited < patience && judge.effort < this.effort; waited++) {
      const board: Board = current ? sketcher.changed(current.board, current.trail) : sketcher.first();
      if (current && sameBoard(board, current.board)) continue;
      const ceiling: number = current ? current.penalty + (random.chance(SETBACK_CHANCE) ? SETBACK : 0) : Infinity;
      let next = judge.assess(board, locks, par, ceiling);
      this.candidates++;
      if (next.failed) this.removed[next.failed]++;
      else if (next.figures) {
        const stripped = yield* judge.stripped(board, next.figures);
        if (stripped) next = judge.assess(stripped, locks, par, Infinity);
        if (stripped && !next.failed && next.figures)
          return yield* this.polished({ board: stripped, figures: next.figures }, sketcher, par);
        this.removed.stripped++;
        if (!stripped) return undefined;
        // What is left is nearly a level, so the climb goes on from there.
        current = next;
      }
      if (next.penalty <= ceiling) {
        current = next;
        if (next.penalty < best) [best, waited] = [next.penalty, 0];
      }
      yield Math.min(1, judge.effort / this.effort);
    }
    return undefined;
  }

  /** Climbs on from a level that passes, to one with a lure and a tool. It spends `polish`, so `effort` cannot change the result. */
  private *polished(sound: Found, sketcher: Sketcher, par: Range): Work<Found, number> {
    const { judge, random } = this;
    const { locks } = sketcher;
    const isSound = ({ penalty, dullness }: JudgedBoard): boolean => penalty === dullness;
    const [share, start] = [Math.min(1, judge.effort / this.effort), judge.effort];
    judge.judgesIdea = true;
    let found = sound;
    let best = judge.assess(sound.board, locks, par, Infinity);
    let current = best;
    const allowance = (): number => (best.dullness < DULLNESS.noTool ? TIDYING_SHARE : 1) * this.polish;
    for (let waited = 0; best.dullness > 0 && judge.effort - start < allowance(); waited++) {
      if (waited === PATIENCE) [current, waited] = [best, 0];
      const ceiling = current.penalty + (random.chance(SETBACK_CHANCE) ? SETBACK : 0);
      let next = judge.assess(sketcher.changed(current.board, current.trail), locks, par, ceiling);
      this.candidates++;
      if (next.failed) this.removed[next.failed]++;
      yield share;
      if (next.penalty > ceiling) continue;
      if (isSound(next) && next.figures && next.dullness < best.dullness) {
        const stripped = yield* judge.stripped(next.board, next.figures);
        if (!stripped) continue;
        next = judge.assess(stripped, locks, par, Infinity);
        if (isSound(next) && next.figures && next.dullness < best.dullness)
          [best, found] = [next, { board: stripped, figures: next.figures }];
        else if (next.penalty > ceiling) continue;
      }
      if (next.penalty <= best.penalty) waited = 0;
      current = next;
    }
    return found;
  }
}

/** One level. Its progress is the share of the allowed effort that it has used. */
export function* generate(request: GenerateRequest): Work<Generated, number> {
  const refusal = refusalOf(request);
  if (refusal) return { refusal, report: sumOf([]) };
  const requirements = requirementsOf(request);
  const { seed, index, effort = DEFAULT_EFFORT, polish = DEFAULT_POLISH } = request;
  const climber = new Climber(
    requirements,
    new Random(`${GENERATOR_VERSION} ${requirements.needed.join()} ${index} ${seed}`),
    effort,
    polish,
  );
  const found = yield* climber.search();
  const { report } = climber;
  if (!found) return { refusal: obstacleWords(report), obstacle: obstacleOf(report), report };

  const { board, figures } = found;
  const solution = figures.solution ?? '';
  // Cropping would move the cells that a claim names.
  const keepsSize = requirements.size !== undefined || requirements.named.cells.length > 0;
  const final = keepsSize ? board : cropped(board);
  let level = climber.judge.levelOf(final, solution.length, climber.judge.claimsFor(final, solution.length));
  const { model } = request;
  if (model?.author) level = { ...level, author: model.author, doubtfulTexts: model.doubtfulTexts };
  const title = model
    ? `${model.title || model.name} (${`${seed} ${index}`.trim()})`
    : (level.title ?? `${capitalised(requirements.name)} ${index}`);
  return { level: { ...level, title, intended: solution }, figures, report };
}
