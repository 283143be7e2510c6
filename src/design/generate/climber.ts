import type { Figures } from '../../analysis/verdict/types';
import { sameBoard, type Board } from '../../core/board';
import type { Random } from '../../core/random';
import type { Work } from '../../core/work';
import type { Judge, JudgedBoard } from './judge';
import { sumOf, type GeneratorReport } from './report';
import type { Range } from './request';
import { Sketcher } from './sketch';

/** An attempt is given up after so many candidates without a gain, and this many more for each move of its par. */
const PATIENCE = 100;
const PATIENCE_PER_MOVE = 40;
/** Early attempts aim at a par drawn from the range, so that a batch varies. Later ones take any in it. */
const AMBITIOUS_ATTEMPTS = 3;
/** How much worse a candidate may now and then be and still be climbed from, to escape a local best. */
const SETBACK = 8;
const SETBACK_CHANCE = 0.03;

interface Found {
  readonly board: Board;
  readonly figures: Figures;
}

/** Hill-climbing from random chambers. */
export class Climber {
  private candidates = 0;
  private readonly removed = { ...sumOf([]).removed };

  constructor(
    private readonly judge: Judge,
    private readonly random: Random,
    private readonly effort: number,
    private readonly polish: number,
  ) {}

  get report(): GeneratorReport {
    return { candidates: this.candidates, removed: this.removed };
  }

  *search(): Work<Found | undefined, number> {
    const { min, max } = this.judge.requirements.par;
    for (let attempt = 0; this.judge.effort < this.effort && !this.judge.isHopeless; attempt++) {
      const aim = attempt < AMBITIOUS_ATTEMPTS ? this.random.between(min, Math.floor((min + 2 * max) / 3)) : min;
      const found = yield* this.climb(aim);
      if (found) return found;
    }
    return undefined;
  }

  private *climb(leastPar: number): Work<Found | undefined, number> {
    const { judge, random } = this;
    const sketcher = new Sketcher(judge.requirements, judge.nextStyle(leastPar, random), random);
    const { locks } = sketcher;
    const par = { min: leastPar, max: this.judge.requirements.par.max };
    const patience = PATIENCE + PATIENCE_PER_MOVE * leastPar;
    let current;
    let best = Infinity;
    for (let waited = 0; waited < patience && judge.effort < this.effort; waited++) {
      const board: Board = judge.tidied(
        current ? sketcher.changed(current.board, current.trail) : sketcher.first(),
        locks,
      );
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

  /** Climbs on from a level that passes, to a less dull one. It spends `polish`, so `effort` cannot change the result. */
  private *polished(sound: Found, sketcher: Sketcher, par: Range): Work<Found, number> {
    const { judge, random } = this;
    const { locks } = sketcher;
    const isSound = ({ penalty, dullness }: JudgedBoard): boolean => penalty === dullness;
    const [share, start] = [Math.min(1, judge.effort / this.effort), judge.effort];
    judge.isPolishing = true;
    let found = sound;
    let best = judge.assess(sound.board, locks, par, Infinity);
    let current = best;
    const allowance = (): number => judge.polishFor(best.dullness) * this.polish;
    for (let waited = 0; best.dullness > 0 && judge.effort - start < allowance(); waited++) {
      if (waited === PATIENCE) [current, waited] = [best, 0];
      const ceiling = current.penalty + (random.chance(SETBACK_CHANCE) ? SETBACK : 0);
      let next = judge.assess(judge.tidied(sketcher.changed(current.board, current.trail), locks), locks, par, ceiling);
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
