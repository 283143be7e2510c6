import type { Board } from '../core/board';
import { tileIn, type Cell } from '../core/cells';
import { indexOf, pointOf, type Point } from '../core/geometry';
import { ALL_TILES, kindOf, type TileKind } from '../core/tiles';
import type { Work } from '../core/work';
import { OpenSet } from './open-set';
import type { Recorder } from './recorder';
import type { Path } from './types';

export interface SearchOptions {
  /** 4 unless given. */
  readonly neighbours?: 4 | 8;
}

/** One cell, or the cheapest to reach among those that pass a test. */
export type Goal = Point | ((cell: Cell) => boolean);

const BLOCKED = 0;
const SPECIAL_COSTS: Partial<Record<TileKind, number>> = { wall: BLOCKED, glass: BLOCKED, mud: 3 };
const TILE_COSTS = new Uint8Array(256);
for (const tile of ALL_TILES) TILE_COSTS[tile] = SPECIAL_COSTS[kindOf(tile)] ?? 1;

export function blocksPaths(cell: Cell): boolean {
  return TILE_COSTS[tileIn(cell)] === BLOCKED;
}

// Up, left, down, right, and then the diagonals in the same turning order.
const STEP_X = new Int8Array([0, -1, 0, 1, -1, -1, 1, 1]);
const STEP_Y = new Int8Array([-1, 0, 1, 0, -1, 1, 1, -1]);
const STRAIGHT_STEPS = 4;

/** Sums of √2 in another order differ in their last bits; costs closer than one part in this are equal. */
const PRECISION = 2 ** 20;
const STEPS_PER_PAUSE = 16_384;
const UNSEEN = 0;
const OPEN = 1;
const CLOSED = 2;

/** A* on one board. Its arrays serve query after query, one at a time. */
export class PathFinder {
  private readonly neighbours: number;
  private readonly states: Uint8Array;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  private readonly open: OpenSet;
  private goal: Goal = { x: 0, y: 0 };
  private recorder?: Recorder;

  constructor(
    private readonly board: Board,
    { neighbours = 4 }: SearchOptions = {},
  ) {
    const { length } = board.cells;
    this.neighbours = neighbours;
    this.states = new Uint8Array(length);
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.open = new OpenSet(length);
  }

  *search(from: Point, goal: Goal, recorder?: Recorder): Work<Path | null> {
    this.goal = goal;
    this.recorder = recorder;
    this.states.fill(UNSEEN);
    this.open.clear();
    this.offer(indexOf(this.board, from), -1, 0, this.estimate(from.x, from.y));
    for (;;) {
      const reached = this.advance();
      if (reached >= 0) return this.pathTo(reached);
      if (this.open.size === 0) return null;
      yield;
    }
  }

  /** Takes steps until the next pause. Gives the goal's index if it was reached, else -1. */
  private advance(): number {
    const { board, goal, open } = this;
    const goalIndex = typeof goal === 'function' ? -1 : indexOf(board, goal);
    for (let step = 0; step < STEPS_PER_PAUSE && open.size > 0; step++) {
      const index = open.take();
      this.states[index] = CLOSED;
      this.recorder?.close(index);
      if (typeof goal === 'function' ? goal(board.cells[index]) : index === goalIndex) return index;
      this.expand(index);
    }
    return -1;
  }

  private expand(index: number): void {
    const { width, height, cells } = this.board;
    const { states, costs } = this;
    const fromY = (index / width) | 0;
    const fromX = index - fromY * width;
    for (let step = 0; step < this.neighbours; step++) {
      const x = fromX + STEP_X[step];
      const y = fromY + STEP_Y[step];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const next = y * width + x;
      if (states[next] === CLOSED) continue;
      let price = TILE_COSTS[tileIn(cells[next])];
      if (price === BLOCKED) continue;
      if (step >= STRAIGHT_STEPS) {
        if (blocksPaths(cells[fromY * width + x]) || blocksPaths(cells[y * width + fromX])) continue;
        price *= Math.SQRT2;
      }
      const cost = costs[index] + price;
      if (states[next] === UNSEEN || cost < costs[next] - 1 / PRECISION)
        this.offer(next, index, cost, this.estimate(x, y));
    }
  }

  private offer(index: number, parent: number, cost: number, estimate: number): void {
    this.open.offer(index, Math.round((cost + estimate) * PRECISION), this.states[index] === OPEN);
    this.states[index] = OPEN;
    this.costs[index] = cost;
    this.parents[index] = parent;
    this.recorder?.offer(index, parent, cost, estimate);
  }

  /** Manhattan distance for 4 neighbours and octile for 8: the cost on an empty board. */
  private estimate(x: number, y: number): number {
    const { goal } = this;
    if (typeof goal === 'function') return 0;
    const across = Math.abs(x - goal.x);
    const down = Math.abs(y - goal.y);
    return across + down + (this.neighbours === 4 ? 0 : (Math.SQRT2 - 2) * Math.min(across, down));
  }

  private pathTo(goal: number): Path {
    const cells: Point[] = [];
    for (let index = goal; index >= 0; index = this.parents[index]) cells.push(pointOf(this.board, index));
    return { cost: this.costs[goal], cells: cells.reverse() };
  }
}
