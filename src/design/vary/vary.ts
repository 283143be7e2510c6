import * as l10n from '@vscode/l10n';
import { provedOr } from '../../analysis/answer';
import { LevelAnalysis } from '../../analysis/level-analysis';
import type { Budget, Figures } from '../../analysis/verdict/types';
import { cellAt, hasColouredGrain, type Board } from '../../core/board';
import { tileIn } from '../../core/cells';
import { claimsOf, type Claim } from '../../core/claims';
import { runsBetween, withRuns, type CellRun } from '../../core/edits';
import { contains, indexOf, pointName, type Point } from '../../core/geometry';
import type { Level } from '../../core/level';
import { sentences } from '../../core/words';
import type { Work } from '../../core/work';
import { stepsAllowed } from '../../solver/budget';
import { FIRST_POSITION } from '../../solver/graph';
import { MOST_TRIES } from '../../solver/players';
import { changesBetween } from '../changes';
import { keepsWhatIsForbidden, lostTricks } from '../keeping';
import type { Solutions } from '../types';
import { Arrangements, isPiece } from './arrangements';
import type { Variation, Variations } from './types';
import { arrangementWords } from './words';

export const MOST_VARIATIONS = 12;
/** The share of the budget's work that all arrangements get together, and the share of that for any one. */
const SHARE_OF_BUDGET = 1 / 56;
const SHARE_OF_ONE = 1 / 8;
/** A slow level gets work enough for so many of its own verdicts, up to the whole budget. */
const LEAST_VERDICTS = 48;
const SETTING_UP_STEPS = 1_500;
const REPORTS = 50;

const NOT_BEGUN: Variations = { variations: [], tried: 0, unknown: 0, breaking: 0, isComplete: false, share: 0 };

/** Negative if the first is better: more claims hold, it has a lure, it takes more tries, it changes less, it is shorter. */
function compare(first: Variation, second: Variation): number {
  return (
    first.openClaims - second.openClaims ||
    Math.sign(second.lures ?? 0) - Math.sign(first.lures ?? 0) ||
    (second.tries ?? 0) - (first.tries ?? 0) ||
    first.changedCells - second.changedCells ||
    (first.figures.par ?? 0) - (second.figures.par ?? 0)
  );
}

/** What is known of the level as it is. */
interface Original extends Figures {
  readonly analysis: LevelAnalysis;
  readonly held: readonly Claim[];
  /** The intended solution, if it wins. */
  readonly intended: string | null;
  /** How many are left after the opening settle. */
  readonly grains: number;
}

/** Undefined where the opening settle ends the game. */
function grainsAtStart({ graph }: LevelAnalysis): number | undefined {
  return graph.start >= FIRST_POSITION ? graph.grainsAt(graph.start).length : undefined;
}

/** Many arrangements fall into one heap, and among the same tiles are then one game. */
function gameOf({ graph, level }: LevelAnalysis): string {
  const heap = graph.start >= FIRST_POSITION ? graph.positionAt(graph.start).join() : '';
  return `${heap} ${level.board.cells.map(tileIn).join()}`;
}

class VariationSearch {
  private best: Variation[] = [];
  private bestBoards: Board[] = [];
  private readonly counts = { tried: 0, unknown: 0, breaking: 0 };
  private readonly seen = new Set<string>(['']);
  /** By the position that the opening settle leaves: the fewest cells changed by an arrangement that was judged. */
  private readonly starts = new Map<string, number>();
  private readonly budgetOfOne: Budget;
  private steps = 0;

  constructor(
    private readonly level: Level,
    private readonly own: Original,
    budget: Budget,
    private readonly allowed: number,
    /** A shortest solution of every variation. With none, each has a solution of its own. */
    private readonly kept?: string,
  ) {
    if (kept) this.starts.set(gameOf(own.analysis), 0);
    this.budgetOfOne = { ...budget, maxSteps: Math.ceil(allowed * SHARE_OF_ONE) };
  }

  *run(arrangements: Arrangements): Work<Variations, Variations> {
    const { board: start } = this.level;
    let reported = 0;
    for (const board of arrangements.boards(() => this.bestBoards)) {
      if (this.steps >= this.allowed) return this.report(1);
      this.steps += SETTING_UP_STEPS + board.cells.length;
      const runs = runsBetween(start, board);
      const key = runs.join();
      if (this.seen.has(key)) continue;
      this.seen.add(key);
      this.counts.tried++;
      const now = new LevelAnalysis({ ...this.level, board }, this.budgetOfOne, { pastLimit: false });
      const variation = yield* this.judge(now, runs);
      this.steps += now.steps;
      if (variation) this.offer(variation);
      const share = Math.min(Math.max(this.steps / this.allowed, this.counts.tried / arrangements.count), 1);
      const isDue = share >= reported + 1 / REPORTS;
      if (isDue) reported = share;
      yield isDue ? this.report(share) : undefined;
    }
    return { ...this.report(1), isComplete: true };
  }

  private report(share: number): Variations {
    return { variations: this.best, ...this.counts, isComplete: false, share };
  }

  private hasPuzzle(): boolean {
    return this.best.at(0)?.figures.verdict === 'puzzle';
  }

  /**
   * Whether the figures proved so far rule a candidate out. Weak ones are offered only while there is no real puzzle, and
   * the level's own solution only if that makes a real puzzle of it.
   */
  private isUnwanted(figures: Figures, changedCells: number): boolean {
    const { verdict, solution } = figures;
    if (this.kept && solution !== null && solution.length !== this.kept.length) return true;
    const isOwn = !this.kept && solution !== null && solution === this.own.solution;
    if (verdict === 'weak') return isOwn || this.hasPuzzle();
    if (verdict !== 'puzzle' && verdict !== 'unknown') return true;
    return (
      (isOwn && this.own.verdict === 'puzzle') ||
      this.hasPlainerTwin({ ...figures, verdict: 'puzzle' }, changedCells, 0)
    );
  }

  private *judge(now: LevelAnalysis, runs: readonly CellRun[]): Work<Variation | undefined> {
    // A grain that is gone before the first move has no starting place.
    if ((grainsAtStart(now) ?? Infinity) < this.own.grains) return undefined;
    const changedCells = runs.reduce((sum, [, , length]) => sum + length, 0);
    if (this.kept && provedOr(yield* now.intendedWin(), null) !== this.kept) return undefined;
    if (!keepsWhatIsForbidden(this.level, now.level.board)) return undefined;
    const start = gameOf(now);
    // Where the solution is kept, nothing else tells two variations apart, so the first of a game stands for all.
    if ((this.starts.get(start) ?? Infinity) <= (this.kept ? Number.MAX_VALUE : changedCells)) return undefined;
    this.starts.set(start, changedCells);
    const figures = yield* now.figuresUnless((soFar) => this.isUnwanted(soFar, changedCells));
    if (figures?.verdict === 'unknown') this.counts.unknown++;
    if (!figures?.solution || figures.verdict === 'unknown') return undefined;
    if (this.hasPlainerTwin(figures, changedCells, 0)) return undefined;

    let openClaims = 0;
    for (const claim of claimsOf(now.level)) {
      if ((yield* now.claims([claim]))[0].holds) continue;
      openClaims++;
      if (!this.own.held.includes(claim)) continue;
      this.counts.breaking++;
      // The opening settle itself may be what breaks it.
      this.starts.delete(start);
      return undefined;
    }
    if (this.hasPlainerTwin(figures, changedCells, openClaims)) return undefined;
    if ((yield* lostTricks(this.own.analysis, now)).length > 0) {
      this.counts.breaking++;
      return undefined;
    }
    const lures = yield* now.lures();
    const win = provedOr(yield* now.intendedWin(), null);
    const stands = win === this.own.intended && win?.length === figures.par;
    const solution = (stands && this.own.intended) || figures.solution;
    const variation: Variation = {
      runs,
      header: stands && this.own.intended ? [] : [{ key: 'intended', value: solution }],
      solution,
      changes: [],
      changesSolution: !stands && this.own.intended !== null,
      changedCells,
      words: arrangementWords(this.level.board, now.level.board),
      figures,
      lures: lures.areAll ? lures.found.count : null,
      tries: MOST_TRIES,
      openClaims,
    };
    // Simulating players is slow, so it waits until even the most tries would earn a place.
    const last = this.best.at(MOST_VARIATIONS - 1);
    if (last?.figures.verdict === figures.verdict && compare(last, variation) <= 0) return undefined;
    const changes = [
      ...(stands && this.own.intended ? [l10n.t('Keeps your solution.')] : []),
      ...(yield* changesBetween(this.own.analysis, now)),
    ];
    return { ...variation, changes, tries: provedOr(yield* now.tries(), null) };
  }

  /** Of those with one solution, the smallest change stands for all, unless another mends more claims. */
  private hasPlainerTwin({ verdict, solution }: Figures, changedCells: number, openClaims: number): boolean {
    if (this.kept) return false;
    const twin = this.best.find(({ figures }) => figures.verdict === verdict && figures.solution === solution);
    return twin !== undefined && (twin.openClaims - openClaims || twin.changedCells - changedCells) <= 0;
  }

  private offer(variation: Variation): void {
    const { verdict, solution } = variation.figures;
    const isTwin = (other: Variation): boolean => !this.kept && other.figures.solution === solution;
    const others = this.best.filter((other) => other.figures.verdict === verdict && !isTwin(other));
    this.best = [...others, variation].sort(compare).slice(0, MOST_VARIATIONS);
    this.bestBoards = this.best.map(({ runs }) => withRuns(this.level.board, runs));
  }
}

function obstacle(board: Board, piece: Point | undefined): string | undefined {
  if (!hasColouredGrain(board)) return l10n.t('The level has no coloured grain. Paint one first.');
  if (piece && !(contains(board, piece) && isPiece(cellAt(board, piece))))
    return l10n.t('There is no grain or special tile at {0}.', pointName(piece));
  return undefined;
}

/** Keeps the walls, and tries the other starting places of the grains, or of the one piece in that cell. */
export function* vary(
  level: Level,
  budget: Budget,
  piece?: Point,
  solutions: Solutions = 'ownFirst',
): Work<Variations, Variations> {
  const refused = (refusal: string): Variations => ({ ...NOT_BEGUN, share: 1, refusal });
  const reason = obstacle(level.board, piece);
  if (reason) return refused(reason);
  const arrangements = new Arrangements(level, piece && indexOf(level.board, piece));
  if (arrangements.movers.length === 0) return refused(l10n.t('All that would move is locked. Unlock it first.'));
  yield NOT_BEGUN;

  const was = new LevelAnalysis(level, budget);
  const own = yield* was.figures();
  if (own.verdict === 'unknown')
    return refused(
      l10n.t('The level has too many positions to try edits on. Take out some grains, or raise the budget.'),
    );
  const whole = stepsAllowed(budget);
  const allowed = Math.min(Math.max(whole * SHARE_OF_BUDGET, LEAST_VERDICTS * was.steps), whole);
  was.renew();
  const intended = provedOr(yield* was.intendedWin(), level.intended ?? null);
  const original = { ...own, analysis: was, intended, grains: grainsAtStart(was) ?? 0, held: yield* was.heldClaims() };
  let noneKeeps: string | undefined;
  if (intended && solutions !== 'other') {
    const keeping = yield* new VariationSearch(level, original, budget, allowed, intended).run(arrangements);
    if (keeping.variations.length > 0) return keeping;
    noneKeeps = l10n.t('No other arrangement was found that keeps your solution.');
    if (solutions === 'own') return { ...keeping, refusal: noneKeeps, mayChangeSolution: true };
  }
  const found = yield* new VariationSearch(level, original, budget, allowed).run(arrangements);
  if (found.variations.length > 0) return found;
  const noOther = found.breaking
    ? l10n.t('No arrangement was found that has a new solution and keeps the claims and tricks.')
    : l10n.t('No arrangement was found that has a new solution within the limit.');
  return { ...found, refusal: sentences(noneKeeps, noOther) };
}
