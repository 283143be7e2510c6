import { provedOr } from '../analysis/answer';
import { LevelAnalysis } from '../analysis/level-analysis';
import { eased } from '../analysis/verdict/filters/filter';
import type { Budget, Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import type { Work } from '../core/work';
import { DEFAULT_BUDGET, stepsAllowed } from '../solver/budget';
import { assess, candidateBudget, exploring, type Assessment } from './assessment';
import { EditQueues, type Draft } from './edit-queues';
import { FLAW, type Goal, type Score } from './goals';
import {
  bestHits,
  effectsOf,
  proposalOf,
  PROPOSALS_WANTED,
  reachFrom,
  SMALL_EDIT_CELLS,
  withOwnSolutionFirst,
  type Hit,
} from './hits';
import { tweaked, type Tweak } from './tweaks';
import type { Proposal, Proposals } from './types';

/** The steps of work allowed for edits of one cell, of two, and so on. */
const STEPS_BY_SIZE = [16e6, 24e6, 48e6, 16e6, 12e6, 12e6];
export const MAX_CHANGED_CELLS = STEPS_BY_SIZE.length;
/** The share of that work which is done by the end of each round. The first rounds find something to offer soon. */
const ROUNDS = [1 / 128, 1 / 32, 1 / 8, 1 / 3, 1];
/** The shares that go on bettering a small edit, on others of its size, and on those of one cell more. */
const SHARE_AFTER = { smaller: 1 / 3, same: 1 / 8, larger: 1 / 32 };
/** The share of a size's work that may go on moving pieces. */
const MOVING_SHARE = 0.3;
/** A level whose verdict takes more steps than this gets more work in proportion, up to so many times. */
const USUAL_STEPS = 400_000;
const MOST_EFFORT = 4;
/** One edit may take this share of a round's work for its size. If that is too little, it waits for the next round. */
const SHARE_OF_ONE = 0.25;
/** A miss with many positions counts as up to this much further away, since edits built on it are slow to judge. */
const BULK = 0.1;
const BULKY_POSITIONS = 3_000;
/** What an edit is charged for making its board and its analysis. */
const SETTING_UP_STEPS = 2_000;
/** The fewest edits of one miss that repay the work of ordering them. */
const LEAST_WIDTH = 6;

interface Candidate extends Draft {
  readonly intrusion: number;
}

interface Attempt {
  readonly parent: Candidate;
  readonly tweaks: readonly Tweak[];
}

/** The search's state for edits of one size. */
interface Layer {
  readonly misses: Candidate[];
  /** Those that were cut short by their round. */
  readonly waiting: Attempt[];
  steps: number;
}

/**
 * A beam search over edits. A hit is an edit that may be offered, a miss is one that falls short of the goal, and an
 * edit's size is the number of cells that it changes. The nearest misses of one size are built on for the next. It goes
 * through the sizes in rounds, each wider than the last, and after a hit looks only for smaller edits and alternatives.
 */
export class EditSearch {
  /** The nearest that any edit has come to the goal. */
  nearest: { readonly figures: Figures; readonly score: Score };
  private readonly level: Level;
  private nearestDistance = Infinity;
  private readonly layers: Layer[];
  private readonly hits: Hit[] = [];
  private chosen: Hit[] = [];
  private proposals: Proposal[] = [];
  private readonly seen = new Set<string>();
  private readonly unknown = new Set<string>();
  private readonly queues: EditQueues;
  private readonly fullBudget: Budget;
  /** For one edit in this round. */
  private budget: Budget;
  private readonly effort: number;
  private share = 0;
  /** The cells of the smallest hit that leaves no claim unmended. */
  private smallest = Infinity;

  constructor(
    private readonly was: LevelAnalysis,
    start: Assessment,
    private readonly goal: Goal,
  ) {
    const { level, budget } = was;
    this.level = level;
    this.budget = this.fullBudget = candidateBudget(budget, start);
    this.queues = new EditQueues(level, this.fullBudget, goal.kept);
    const generosity = Math.max(budget.maxPositions / DEFAULT_BUDGET.maxPositions, 1);
    this.effort = generosity * Math.min(Math.max(start.steps / USUAL_STEPS, 1), MOST_EFFORT);
    this.nearest = { figures: start.figures, score: goal.start };
    this.layers = Array.from({ length: MAX_CHANGED_CELLS + 1 }, () => ({ misses: [], waiting: [], steps: 0 }));
    this.layers[0].misses.push({ tweaks: [], places: [], intrusion: 0, assessment: start, score: goal.start });
  }

  *run(): Work<Proposals, Proposals> {
    for (const round of ROUNDS) {
      for (let size = 1; size <= MAX_CHANGED_CELLS; size++) {
        const layer = this.layers[size];
        const allowed = (): number => this.allowed(size, round);
        const maxSteps = Math.min(stepsAllowed(this.fullBudget), Math.max(SHARE_OF_ONE * allowed(), USUAL_STEPS));
        this.budget = { ...this.fullBudget, maxSteps };
        const [before, left] = [layer.steps, allowed() - layer.steps];
        const until = (share: number) => () => Math.min(before + share * left, allowed());
        yield* this.work(layer, layer.waiting.splice(0), until(SHARE_OF_ONE));
        yield* this.buildOn(size, 1, size > 1 ? until(1 - MOVING_SHARE) : allowed);
        if (size > 1) yield* this.buildOn(size, 2, allowed);
      }
    }
    return { ...this.report(), share: 1 };
  }

  /** The work that a size may have had by the end of a round. */
  private allowed(size: number, round = 1): number {
    return this.effort * STEPS_BY_SIZE[size - 1] * Math.min(this.shareOf(size), round);
  }

  private shareOf(size: number): number {
    const first = this.chosen.at(0);
    if (!first || first.flaws >= FLAW.unmended) return 1;
    const best = first.places.length;
    if (size < best) return best > SMALL_EDIT_CELLS || size === 1 ? 1 : SHARE_AFTER.smaller;
    if (first.flaws > 0) return size <= reachFrom(this.smallest) ? SHARE_AFTER.same : 0;
    const found = this.chosen.filter(({ places, flaws }) => places.length <= size && flaws === 0).length;
    if (size === best) return found < PROPOSALS_WANTED || this.goal.comparesMany ? SHARE_AFTER.same : 0;
    return found < PROPOSALS_WANTED && size === best + 1 ? SHARE_AFTER.larger : 0;
  }

  /** How near a miss comes matters only if it may be built on, or be named when nothing is found. */
  private missesMatter(size: number): boolean {
    const hasWorkLeft = (larger: number): boolean =>
      larger <= MAX_CHANGED_CELLS && this.layers[larger].steps < this.allowed(larger);
    return this.proposals.length === 0 || hasWorkLeft(size + 1) || hasWorkLeft(size + 2);
  }

  private report(): Proposals {
    let [done, whole] = [0, 0];
    for (let size = 1; size <= MAX_CHANGED_CELLS; size++) {
      whole += this.allowed(size);
      done += Math.min(this.layers[size].steps, this.allowed(size));
    }
    this.share = Math.max(this.share, done / (whole || 1));
    return { proposals: this.proposals, tried: this.seen.size, unknown: this.unknown.size, share: this.share };
  }

  /** The nearest first. Misses that play alike have alike children, so the twins of one wait behind all the others. */
  private parents(size: number): Candidate[] {
    const outlook = ({ score, assessment }: Candidate): number =>
      score.distance + BULK * eased(assessment.positions, BULKY_POSITIONS);
    const twins = new Map<string, number>();
    return this.layers[size].misses
      .toSorted((first, second) => outlook(first) - outlook(second) || first.intrusion - second.intrusion)
      .map((candidate) => {
        const key = `${candidate.score.distance} ${candidate.assessment.figures.solution}`;
        const earlier = twins.get(key) ?? 0;
        twins.set(key, earlier + 1);
        return { candidate, earlier };
      })
      .sort((first, second) => first.earlier - second.earlier)
      .map(({ candidate }) => candidate);
  }

  /** Adds tweaks of so many cells to smaller misses. The nth nearest has an nth as many tried as the nearest. */
  private *buildOn(size: number, cells: 1 | 2, allowed: () => number): Work<void, Proposals> {
    const layer = this.layers[size];
    if (layer.steps >= allowed()) return;
    const parents = this.parents(size - cells);
    for (let width = 2 * LEAST_WIDTH, hasMore = true; hasMore; width *= 2) {
      const chosen = parents.slice(0, width / LEAST_WIDTH);
      hasMore = chosen.length < parents.length;
      for (const [rank, parent] of chosen.entries()) {
        if (layer.steps >= allowed()) return;
        const queue = yield* this.queues.of(parent, cells, layer);
        while (queue.taken < Math.min(width / (rank + 1), queue.tweaks.length) && layer.steps < allowed())
          yield* this.work(layer, [{ parent, tweaks: [...parent.tweaks, queue.tweaks[queue.taken++]] }], allowed, true);
        hasMore ||= queue.taken < queue.tweaks.length;
      }
    }
  }

  private *work(layer: Layer, attempts: Attempt[], allowed: () => number, isNew = false): Work<void, Proposals> {
    for (const attempt of attempts) {
      if (layer.steps >= allowed()) layer.waiting.push(attempt);
      else {
        yield* this.attempt(attempt, layer, isNew);
        yield this.report();
      }
    }
  }

  private *attempt({ parent, tweaks }: Attempt, payer: Layer, isNew: boolean): Work<void> {
    const cells = tweaks.flatMap((tweak) => tweak.cells).sort(([first], [second]) => first - second);
    const key = cells.join();
    if (isNew && this.seen.has(key)) return;
    this.seen.add(key);
    const level = { ...this.level, board: tweaked(this.level.board, tweaks) };
    const layer = this.layers[cells.length];
    const needsHit = !this.missesMatter(cells.length);
    const edited = needsHit
      ? new LevelAnalysis(level, this.budget, { pastLimit: false })
      : exploring(level, this.budget);
    const now = yield* this.goal.admit(edited);
    if (!now) return void (payer.steps += edited.steps + SETTING_UP_STEPS + level.board.cells.length);
    const isWorthAssessing = !needsHit || provedOr(yield* now.isPuzzle(this.goal.leastPar), false);
    const assessment = isWorthAssessing ? yield* assess(now) : undefined;
    payer.steps += now.steps + SETTING_UP_STEPS + level.board.cells.length;
    if (!assessment) return;
    const { figures, shortfall } = assessment;
    now.renew(this.fullBudget);
    const intrusion = tweaks.reduce((sum, tweak) => sum + tweak.intrusion, 0);
    const draft = { tweaks, places: cells.map(([index]) => index), intrusion };
    if (shortfall === undefined) {
      this.unknown.add(key);
      if (assessment.steps < stepsAllowed(this.fullBudget) && assessment.positions < this.fullBudget.maxPositions)
        layer.waiting.push({ parent, tweaks });
      // It is never offered unproved. But while the old solution wins, one more edit may make it small enough to prove.
      const { solution } = parent.assessment.figures;
      if (isNew && solution && provedOr(yield* now.wins(solution), false))
        layer.misses.push({
          ...draft,
          assessment: parent.assessment,
          score: { distance: parent.score.distance || 1 },
        });
      return;
    }
    this.unknown.delete(key);
    const score = yield* this.goal.score(now, figures, shortfall);
    payer.steps += now.steps - assessment.steps;
    const { distance, flaws } = score;
    const candidate = { ...draft, assessment, score };
    if (tweaks.length > parent.tweaks.length)
      this.queues.learn(tweaks[tweaks.length - 1], parent.score.distance - distance);
    if (distance < this.nearestDistance) [this.nearest, this.nearestDistance] = [{ figures, score }, distance];
    if (distance > 0) layer.misses.push(candidate);
    if (flaws === undefined) return;
    // Part of it may be enough, and then that is offered in its place.
    for (const spare of tweaks.length > 1 ? tweaks : [])
      yield* this.attempt({ parent: candidate, tweaks: tweaks.filter((tweak) => tweak !== spare) }, payer, true);
    if (flaws < FLAW.unmended) this.smallest = Math.min(this.smallest, cells.length);
    const stepsBefore = now.steps;
    now.renew();
    this.hits.push({ ...candidate, flaws, effects: yield* effectsOf(this.was, now, this.goal.kept) });
    payer.steps += now.steps - stepsBefore;
    this.chosen = bestHits(this.hits);
    this.proposals = withOwnSolutionFirst(this.chosen, this.hits).map((hit) => proposalOf(this.level, hit));
  }
}
