import type { Board } from '../core/board';
import { tileIn, type Cell } from '../core/cells';
import { indexOf, type Point } from '../core/geometry';
import { actionOf, isSolid, tableByTile } from '../core/tiles';
import type { Work } from '../core/work';
import { diagonalEstimate, heuristicOf } from './heuristics';
import { OpenSet } from './open-set';
import { DEFAULT_PATH_OPTIONS, type PathSettings } from './options';
import { PRECISION, rankingOf, rankOf } from './ranking';
import type { SearchRecorder } from './recorder';
import type { FoundPath } from './types';

/** One cell, or the cheapest to reach among those that pass a test. */
export type PathGoal = Point | ((cell: Cell) => boolean);

const BLOCKS = tableByTile(isSolid);
const IS_MUD = tableByTile((tile) => actionOf(tile) === 'holds');

export function blocksPaths(cell: Cell): boolean {
  return BLOCKS[tileIn(cell)] !== 0;
}

// Up, left, down, right, and then the diagonals in the same turning order: each lies between two of the first four.
const STEP_X = new Int8Array([0, -1, 0, 1, -1, -1, 1, 1]);
const STEP_Y = new Int8Array([-1, 0, 1, 0, -1, 1, 1, -1]);
const STRAIGHT_STEPS = 4;
/** A cell's exits are a bit for each step that can be taken, and above those a bit for each that ends in mud. */
const MUD_SHIFT = 8;

export const NO_CELL = -1;
export const STEPS_PER_PAUSE = 16_384;
/** In place of a cost, so that one comparison tells whether an offer is worth making. */
export const UNSEEN_COST = Infinity;
export const CLOSED_COST = -1;

/** What one query fixes: its goal, and how cells are ranked on the way. */
interface Aim extends Point {
  readonly cell: number;
  readonly test: ((cell: Cell) => boolean) | undefined;
  readonly weight: number;
  readonly isEuclidean: boolean;
  /** How much less the heuristic charges for a diagonal than for two straight steps. */
  readonly diagonalSaving: number;
  readonly costShare: number;
  /** How much cheaper an offer must be to give an open cell a new parent. */
  readonly margin: number;
}

function distance(x: number, y: number, isEuclidean: boolean, diagonalSaving: number): number {
  if (isEuclidean) return Math.sqrt(x * x + y * y);
  const across = Math.abs(x);
  const down = Math.abs(y);
  return across + down - diagonalSaving * Math.min(across, down);
}

/**
 * All five algorithms are this one loop: close the open cell that ranks first, and offer its neighbours. A closed cell
 * is never opened again. The arrays serve query after query on one board, one at a time.
 */
export class PathFinder {
  /** Of the last search. The goal counts as expanded. */
  expanded = 0;
  largestOpenSet = 0;
  private readonly options: PathSettings;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  private readonly open: OpenSet;
  /** Worked out when a cell is first expanded, and kept for later queries. */
  private readonly exits: Uint16Array;
  private readonly offsets: Int32Array;
  /** For each step, and then for each step into mud. */
  private readonly prices: Float64Array;
  private goalCost = 0;

  constructor(
    private readonly board: Board,
    chosen: Partial<PathSettings> = {},
  ) {
    const options = (this.options = { ...DEFAULT_PATH_OPTIONS, ...chosen });
    const { length } = board.cells;
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.open = new OpenSet(length, rankingOf(options).newestFirst);
    this.exits = new Uint16Array(length);
    this.offsets = Int32Array.from(STEP_X, (x, step) => STEP_Y[step] * board.width + x);
    const plain = Array.from(STEP_X, (_, step) => (step < STRAIGHT_STEPS ? 1 : options.diagonalCost));
    this.prices = Float64Array.from([...plain, ...plain.map((price) => price * options.mudCost)]);
  }

  *search(from: Point, goal: PathGoal, recorder?: SearchRecorder): Work<FoundPath | null> {
    const end = yield* this.reach(from, goal, recorder);
    return end === NO_CELL ? null : { cost: this.goalCost, cells: this.cellsTo(end) };
  }

  *costBetween(from: Point, to: Point): Work<number | null> {
    return (yield* this.reach(from, to)) === NO_CELL ? null : this.goalCost;
  }

  private *reach(from: Point, goal: PathGoal, recorder?: SearchRecorder): Work<number> {
    const { board, options, open } = this;
    const { costShare, estimateShare } = rankingOf(options);
    const isPoint = typeof goal !== 'function';
    const { x, y } = isPoint ? goal : from;
    const aim: Aim = {
      x,
      y,
      cell: isPoint ? indexOf(board, goal) : NO_CELL,
      test: isPoint ? undefined : goal,
      weight: isPoint ? options.weight * estimateShare : 0,
      isEuclidean: heuristicOf(options) === 'euclidean',
      diagonalSaving: 2 - diagonalEstimate(options),
      costShare,
      // A queue or a stack takes no notice of cost, so there a cell keeps its first parent.
      margin: costShare + estimateShare === 0 ? Number.MAX_VALUE : 1 / PRECISION,
    };
    const start = indexOf(board, from);
    this.expanded = this.largestOpenSet = 0;
    this.costs.fill(UNSEEN_COST)[start] = 0;
    this.parents[start] = NO_CELL;
    open.clear();
    open.add(start, 0);
    recorder?.offer(
      start,
      NO_CELL,
      0,
      aim.weight * distance(from.x - x, from.y - y, aim.isEuclidean, aim.diagonalSaving),
    );
    for (;;) {
      const reached = this.advance(aim, recorder);
      if (reached !== NO_CELL || open.size === 0) return reached;
      yield;
    }
  }

  /** Takes steps until the next pause, and gives the goal if it was reached. Its speed needs it in one piece. */
  private advance(aim: Aim, recorder: SearchRecorder | undefined): number {
    const { open, costs, parents, exits, offsets, prices } = this;
    const { width, cells } = this.board;
    const { x: goalX, y: goalY, cell: goal, test, weight, isEuclidean, diagonalSaving, costShare, margin } = aim;
    for (let count = 0; count < STEPS_PER_PAUSE && open.size > 0; count++) {
      if (open.size > this.largestOpenSet) this.largestOpenSet = open.size;
      const cell = open.take();
      const costSoFar = costs[cell];
      costs[cell] = CLOSED_COST;
      this.expanded++;
      recorder?.close(cell);
      if (cell === goal || test?.(cells[cell])) {
        this.goalCost = costSoFar;
        return cell;
      }
      const y = (cell / width) | 0;
      const x = cell - y * width;
      const ways = (exits[cell] ||= this.exitsOf(x, y));
      for (let left = ways & 0xff; left !== 0; left &= left - 1) {
        const step = 31 - Math.clz32(left & -left);
        const next = cell + offsets[step];
        const cost = costSoFar + prices[step + ((ways >> (MUD_SHIFT + step)) & 1) * MUD_SHIFT];
        const known = costs[next];
        if (cost >= known - margin) continue;
        const estimate =
          weight * distance(x + STEP_X[step] - goalX, y + STEP_Y[step] - goalY, isEuclidean, diagonalSaving);
        if (known !== UNSEEN_COST) open.remove(next);
        open.add(next, rankOf(costShare, cost, estimate));
        costs[next] = cost;
        parents[next] = cell;
        recorder?.offer(next, cell, cost, estimate);
      }
    }
    return NO_CELL;
  }

  private exitsOf(fromX: number, fromY: number): number {
    const { width, height, cells } = this.board;
    const { neighbours, cutCorners } = this.options;
    let exits = 0;
    for (let step = 0; step < neighbours; step++) {
      const x = fromX + STEP_X[step];
      const y = fromY + STEP_Y[step];
      if (x < 0 || y < 0 || x >= width || y >= height || blocksPaths(cells[y * width + x])) continue;
      if (step >= STRAIGHT_STEPS) {
        const openSides = ((exits >> (step & 3)) & 1) + ((exits >> ((step + 1) & 3)) & 1);
        if (openSides < (cutCorners ? 1 : 2)) continue;
      }
      exits |= 1 << step;
      if (IS_MUD[tileIn(cells[y * width + x])]) exits |= 1 << (MUD_SHIFT + step);
    }
    return exits;
  }

  private cellsTo(goal: number): Point[] {
    const { parents } = this;
    const { width } = this.board;
    let count = 0;
    for (let cell = goal; cell !== NO_CELL; cell = parents[cell]) count++;
    const cells = new Array<Point>(count);
    for (let cell = goal; cell !== NO_CELL; cell = parents[cell]) {
      const y = (cell / width) | 0;
      cells[--count] = { x: cell - y * width, y };
    }
    return cells;
  }
}
