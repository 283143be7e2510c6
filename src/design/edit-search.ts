import type { Budget, Figures } from '../analysis/verdict/types';
import { runsBetween } from '../core/edits';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { Random } from '../core/random';
import type { Work } from '../core/work';
import { influenceOf } from './influence';
import { assess, candidateBudget, type JudgedLevel } from './shortfall';
import { movings, paintings, tweaked, tweakWords, type Scope, type Tweak } from './tweaks';
import type { Proposal, Proposals } from './types';

/** The steps of work allowed for edits of one cell, of two, and so on. */
const STEPS_BY_SIZE = [20e6, 25e6, 60e6, 15e6, 10e6, 10e6];
export const MAX_CHANGED_CELLS = STEPS_BY_SIZE.length;
const PROPOSALS_WANTED = 4;
/** The share of a size's work that may go on moving pieces. */
const MOVING_SHARE = 0.3;
/** Once there is something to offer, alternatives of one cell more get this share of the work. */
const ALTERNATIVES_SHARE = 0.25;

export interface Goal {
  /** 0 where the goal is met. Nearer candidates are built on first. */
  distance(figures: Figures, shortfall: number): number;
  /** Among edits of one size that meet it, the lower is offered first. */
  rank(figures: Figures, intrusion: number): number;
}

interface Candidate {
  readonly tweaks: readonly Tweak[];
  /** The cells that it changes. */
  readonly places: readonly number[];
  readonly intrusion: number;
  readonly assessment: JudgedLevel;
  readonly distance: number;
}

/** A beam search over edits, size by size: the nearest misses of one size are built on for the next. */
export class EditSearch {
  /** The nearest that any edit has come to the goal. */
  nearest: Figures;
  private nearestDistance: number;
  private readonly misses: Candidate[][];
  private readonly hits: Candidate[] = [];
  private proposals: Proposal[] = [];
  private readonly seen = new Set<string>();
  private readonly random = new Random('edits');
  private readonly locked: Uint8Array;
  private readonly budget: Budget;
  private unknown = 0;
  private steps = 0;
  private share = 0;

  constructor(
    private readonly level: Level,
    start: JudgedLevel,
    budget: Budget,
    private readonly goal: Goal,
  ) {
    this.locked = lockMask(level.board, level.locked);
    this.budget = candidateBudget(budget, start);
    this.nearest = start.figures;
    this.nearestDistance = Infinity;
    this.misses = [[{ tweaks: [], places: [], intrusion: 0, assessment: start, distance: Infinity }]];
  }

  *run(): Work<Proposals, Proposals> {
    for (let size = 1; size <= MAX_CHANGED_CELLS; size++) {
      const isLast = this.proposals.length > 0;
      const allowed = STEPS_BY_SIZE[size - 1] * (isLast ? ALTERNATIVES_SHARE : 1);
      this.misses.push([]);
      this.steps = 0;
      if (size > 1) yield* this.buildOn(size - 2, movings, allowed, MOVING_SHARE);
      yield* this.buildOn(size - 1, paintings, allowed, 1);
      if (isLast || this.proposals.length >= PROPOSALS_WANTED) break;
    }
    return { ...this.report(), share: 1 };
  }

  private report(): Proposals {
    return { proposals: this.proposals, tried: this.seen.size, unknown: this.unknown, share: this.share };
  }

  /** The nearest first. Misses that play alike have alike children, so the twins of one wait behind all the others. */
  private parents(size: number): Candidate[] {
    const twins = new Map<string, number>();
    return this.misses[size]
      .toSorted((first, second) => first.distance - second.distance || first.intrusion - second.intrusion)
      .map((candidate) => {
        const key = `${candidate.distance} ${candidate.assessment.figures.solution}`;
        const earlier = twins.get(key) ?? 0;
        twins.set(key, earlier + 1);
        return { candidate, earlier };
      })
      .sort((first, second) => first.earlier - second.earlier)
      .map(({ candidate }) => candidate);
  }

  private *buildOn(size: number, tweaksOf: typeof paintings, allowed: number, share: number): Work<void, Proposals> {
    for (const parent of this.parents(size)) {
      if (this.steps >= allowed * share) return;
      const board = tweaked(this.level.board, parent.tweaks);
      const fixed = this.locked.slice();
      for (const place of parent.places) fixed[place] = 1;
      const { cells: influence } = yield* influenceOf(board, this.budget);
      this.steps += parent.assessment.steps + 10 * board.cells.length;
      const needsSinks = parent.assessment.figures.par === null;
      const scope: Scope = { fixed, influence, needsSinks, random: this.random };
      for (const tweak of tweaksOf(board, scope)) {
        if (this.steps >= allowed * share) return;
        yield* this.attempt([...parent.tweaks, tweak]);
        this.share = Math.min((this.misses.length - 2 + Math.min(this.steps / allowed, 1)) / MAX_CHANGED_CELLS, 1);
        yield this.report();
      }
    }
  }

  private *attempt(tweaks: readonly Tweak[]): Work<void> {
    const cells = tweaks.flatMap((tweak) => tweak.cells).sort(([first], [second]) => first - second);
    const key = cells.join();
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const assessment = yield* assess({ ...this.level, board: tweaked(this.level.board, tweaks) }, this.budget);
    const { figures, shortfall, steps } = assessment;
    this.steps += steps;
    if (shortfall === undefined) {
      this.unknown++;
      return;
    }
    const distance = this.goal.distance(figures, shortfall);
    const intrusion = tweaks.reduce((sum, tweak) => sum + tweak.intrusion, 0);
    const candidate = { tweaks, places: cells.map(([index]) => index), intrusion, assessment, distance };
    if (distance < this.nearestDistance) [this.nearest, this.nearestDistance] = [figures, distance];
    if (distance > 0) {
      this.misses[cells.length].push(candidate);
      return;
    }
    // Part of it may be enough, and then that is offered in its place.
    if (tweaks.length > 1) for (const spare of tweaks) yield* this.attempt(tweaks.filter((tweak) => tweak !== spare));
    this.hits.push(candidate);
    this.proposals = this.chosen().map((hit) => this.proposal(hit));
  }

  /** The smallest and gentlest, leaving out any that adds to an earlier one or shares a cell and a solution with it. */
  private chosen(): Candidate[] {
    const rank = ({ assessment, intrusion }: Candidate): number => this.goal.rank(assessment.figures, intrusion);
    this.hits.sort((first, second) => first.places.length - second.places.length || rank(first) - rank(second));
    const chosen: Candidate[] = [];
    for (const hit of this.hits) {
      const repeats = ({ places, assessment }: Candidate): boolean => {
        const shared = places.filter((place) => hit.places.includes(place)).length;
        return (
          shared === places.length || (shared > 0 && assessment.figures.solution === hit.assessment.figures.solution)
        );
      };
      if (!chosen.some(repeats) && chosen.push(hit) === PROPOSALS_WANTED) break;
    }
    return chosen;
  }

  private proposal({ tweaks, places, assessment }: Candidate): Proposal {
    const { board } = this.level;
    const runs = runsBetween(board, tweaked(board, tweaks));
    return { runs, changedCells: places.length, words: tweakWords(board, tweaks), figures: assessment.figures };
  }
}
