import * as l10n from '@vscode/l10n';
import { provedOr } from '../analysis/answer';
import { LevelAnalysis } from '../analysis/level-analysis';
import { reachOf } from '../analysis/playback/reach';
import type { Budget, Figures } from '../analysis/verdict/types';
import { findCells, type Board } from '../core/board';
import { cellOf, grainIn, tileIn, type Cell } from '../core/cells';
import { runsBetween } from '../core/edits';
import { pointOf, type Point } from '../core/geometry';
import { NO_GRAIN } from '../core/grains';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { FLOOR, WALL } from '../core/tiles';
import { quietly, type Work } from '../core/work';
import { keepsTheIdea } from './keeping';
import type { Stripping } from './types';

const NOTHING: Stripping = { runs: [], removed: [], walled: [], isUnsure: false, share: 1 };
const NOT_A_PUZZLE = {
  weak: () => l10n.t('Only a real puzzle can be stripped, and this level is weak.'),
  unsolvable: () => l10n.t('Only a real puzzle can be stripped, and this level is unsolvable.'),
  trivial: () => l10n.t('Only a real puzzle can be stripped, and this level is trivial.'),
  invalid: () => l10n.t('Only a real puzzle can be stripped, and this level is invalid.'),
};

export function keepsFigures(before: Figures, after: Figures): boolean {
  return (['verdict', 'par', 'solution', 'tightSteps'] as const).every((name) => before[name] === after[name]);
}

/** A figure that is not proved yet counts as no difference. */
function provedToDiffer(before: Figures, after: Figures): boolean {
  if (after.verdict !== 'unknown' && after.verdict !== before.verdict) return true;
  return (['par', 'solution', 'tightSteps'] as const).some(
    (name) => after[name] !== null && after[name] !== before[name],
  );
}

export function withCells(board: Board, indices: readonly number[], cell: Cell): Board {
  const cells = board.cells.slice();
  for (const index of indices) cells[index] = cell;
  return { width: board.width, height: board.height, cells };
}

/** What a cell might do without, the plainest first. A tile that only ever blocks the way gives way to wall. */
function plainer(cell: Cell): Cell[] {
  const tile = tileIn(cell);
  if (grainIn(cell) !== NO_GRAIN) return tile === FLOOR ? [FLOOR] : [tile, cellOf(FLOOR, grainIn(cell))];
  return tile === FLOOR || tile === WALL ? [] : [FLOOR, WALL];
}

/** Whether a board may take the level's place. Undefined if the budget ends first. */
type Guard = (board: Board) => Work<boolean | undefined>;

/** Takes from a board all that `isSame` lets go. */
export class Stripper {
  board: Board;
  private readonly locks: Uint8Array;
  private readonly removed = new Set<number>();
  private readonly walled = new Set<number>();
  private isUnsure = false;
  private share = 0;

  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
    private readonly isSame: Guard,
  ) {
    this.board = level.board;
    this.locks = lockMask(level.board, level.locked);
  }

  /** One change may allow another, so it goes round until nothing changes. */
  *run(): Work<Stripping, Stripping> {
    for (let before: Board | undefined; before !== this.board;) {
      before = this.board;
      this.isUnsure = false;
      yield* this.removePieces();
      const reach = yield* quietly(reachOf(this.board, this.budget));
      if (reach.complete) yield* this.wallUp(this.unlocked((cell) => cell === FLOOR).filter((at) => !reach.cells[at]));
      else this.isUnsure ||= this.unlocked((cell) => cell === FLOOR).some((at) => !reach.cells[at]);
    }
    this.share = 1;
    return this.found();
  }

  private *removePieces(): Work<void, Stripping> {
    const pieces = this.unlocked((cell) => plainer(cell).length > 0);
    // The number of rounds is not known, so each takes most of what is left.
    const gain = (0.6 * (1 - this.share)) / pieces.length;
    for (const index of pieces) {
      for (const cell of plainer(this.board.cells[index])) {
        if (!(yield* this.change([index], cell))) continue;
        this.removed.add(index);
        break;
      }
      this.share += gain;
      yield this.found();
    }
  }

  /** All at once where it can, else by halves: a grain may need to brush a cell that it never enters. */
  private *wallUp(indices: readonly number[]): Work<void, Stripping> {
    if (indices.length === 0) return;
    if (yield* this.change(indices, WALL)) {
      for (const index of indices) if (!this.removed.has(index)) this.walled.add(index);
      yield this.found();
    } else if (indices.length > 1) {
      yield* this.wallUp(indices.slice(0, indices.length >> 1));
      yield* this.wallUp(indices.slice(indices.length >> 1));
    }
  }

  private *change(indices: readonly number[], cell: Cell): Work<boolean> {
    const board = withCells(this.board, indices, cell);
    const isSame = yield* this.isSame(board);
    if (isSame) this.board = board;
    this.isUnsure ||= isSame === undefined;
    yield;
    return isSame === true;
  }

  private unlocked(test: (cell: Cell) => boolean): number[] {
    return findCells(this.board, test).filter((index) => !this.locks[index]);
  }

  private found(): Stripping {
    const points = (indices: Set<number>): Point[] =>
      [...indices].sort((first, second) => first - second).map((index) => pointOf(this.board, index));
    const runs = runsBetween(this.level.board, this.board);
    return {
      runs,
      removed: points(this.removed),
      walled: points(this.walled),
      isUnsure: this.isUnsure,
      share: this.share,
    };
  }
}

/** Whether an edit leaves the figures and the idea as they are. Undefined if the budget ends first. */
function* playsTheSame(was: LevelAnalysis, now: LevelAnalysis): Work<boolean | undefined> {
  const before = yield* was.figures();
  if (!provedOr(yield* now.wins(before.solution ?? ''), true)) return false;
  const after = yield* now.figuresUnless((soFar) => provedToDiffer(before, soFar));
  if (!after || !keepsFigures(before, after)) return after ? undefined : false;
  now.renew();
  const keepsIdea = provedOr(yield* keepsTheIdea(was, now), undefined);
  if (!keepsIdea || (yield* was.heldClaims()).length > 0) return keepsIdea;
  // Where no claim says what matters, the number of lures is one more figure to keep.
  const { count } = (yield* was.lures()).found;
  const left = count > 0 ? yield* now.lures() : undefined;
  return !left || left.found.count >= count || (left.areAll ? false : undefined);
}

/** What a real puzzle can do without, keeping its verdict, par, solution, tight steps and idea. What is unproved stays. */
export function* strip(level: Level, budget: Budget): Work<Stripping, Stripping> {
  const was = new LevelAnalysis(level, budget);
  const { verdict, par, tightSteps } = yield* was.figures();
  if (verdict !== 'puzzle' && verdict !== 'unknown') {
    return { ...NOTHING, refusal: NOT_A_PUZZLE[verdict]() };
  }
  const isProved = verdict === 'puzzle' && par !== null && tightSteps !== null;
  was.renew();
  // Comparing the level with itself proves all that a candidate will be compared with.
  if (!isProved || !(yield* keepsTheIdea(was, was)).isProved)
    return {
      ...NOTHING,
      refusal: l10n.t('The search ran out of budget before it had every figure that Strip must keep.'),
    };
  return yield* new Stripper(level, budget, (board) => playsTheSame(was, was.withBoard(board))).run();
}

export function unsureWords(): string {
  return l10n.t('The budget ended before every cell was judged. A larger one may let more go.');
}
