import type { LevelAnalysis } from '../analysis/level-analysis';
import type { Figures } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { grainIn, type Cell } from '../core/cells';
import { contains, forEachCell, indexOf, pointOf } from '../core/geometry';
import { NO_GRAIN } from '../core/grains';
import { MOVES, movesOf } from '../core/moves';
import { FLOOR, kindOf, WALL } from '../core/tiles';
import type { Work } from '../core/work';
import type { PassRecorder } from '../engine/chamber';
import { Mover } from '../engine/mover';
import { FIRST_POSITION, type Node, type PositionGraph } from '../solver/graph';
import type { Tweak } from './tweaks';

/** What a move counts for when it only follows one that strays from the solution. */
const SECOND_MOVE = 0.25;
/** What the tiles that designers reach for less often count for, against a wall. */
const RARE_TILE = 0.3;

/** Where the sand goes in the games that make a level weak, and so where an edit is likeliest to help. */
export class SandTraffic {
  /** By cell: 1 where sand passes in the solution, and a half beside that. */
  private readonly solution: Float32Array;
  /** The share of the unwanted wins that pass: those of bots, and those that break a claim. */
  private readonly bots: Float32Array;
  /** How many of the moves that stray from the solution pass, against the busiest cell. */
  private readonly strays: Float32Array;
  private readonly entered = new Set<number>();
  private readonly recorder: PassRecorder = {
    glassBroke: () => undefined,
    passEnded: () => undefined,
    moved: (_from, to) => void this.entered.add(to),
  };

  private constructor(
    private readonly board: Board,
    /** Whether the solution is good as it is, and only needs dangers beside it. */
    private readonly keepsSolution: boolean,
  ) {
    this.solution = new Float32Array(board.cells.length);
    this.bots = new Float32Array(board.cells.length);
    this.strays = new Float32Array(board.cells.length);
  }

  static *of(
    { graph }: LevelAnalysis,
    figures: Figures,
    shortCuts: readonly string[] = [],
    kept?: string,
  ): Work<SandTraffic> {
    const { verdict, solution, winningBots, limit, failed } = figures;
    const { board } = graph;
    const traffic = new SandTraffic(board, kept !== undefined || (verdict === 'weak' && !failed?.includes('random')));
    new Mover(board).open(traffic.recorder);
    const route = yield* traffic.trace(graph, kept ?? solution ?? '');
    traffic.markSolution();
    const unwanted = [...(winningBots ?? []).map((bot) => ''.padEnd(limit ?? 0, bot)), ...shortCuts];
    for (const moves of unwanted) {
      yield* traffic.trace(graph, moves);
      traffic.count(traffic.bots, 1 / unwanted.length);
    }
    for (const node of route) {
      traffic.stray(graph, node, route);
      if (graph.pauseIsDue()) yield;
    }
    const busiest = traffic.strays.reduce(
      (most, count, at) => (traffic.solution[at] < 1 ? Math.max(most, count) : most),
      1,
    );
    traffic.strays.forEach((count, at) => (traffic.strays[at] = Math.min(count / busiest, 1)));
    return traffic;
  }

  /** From 0 to about 1. It only sets the order in which edits are judged. */
  promise({ cells }: Tweak): number {
    const [at, cell] = cells[cells.length - 1];
    if (cells.length > 1) return this.solution[at] < 1 ? 0.3 : 0.2;
    if (grainIn(this.board.cells[at]) !== NO_GRAIN) return 0.3;
    return this.promiseOfTile(at, cell);
  }

  private promiseOfTile(at: number, tile: Cell): number {
    const kind = kindOf(tile);
    if (kind === 'sink' || (kind === 'plate' && !this.board.cells.includes(tile))) return 1;
    const [near, others] = [this.solution[at], Math.min(this.strays[at] + this.bots[at], 1)];
    // A spike off the solution keeps it and ends other games, which also leaves fewer positions to search.
    if (kind === 'spike') return near < 1 ? 0.2 + (this.keepsSolution ? 0.8 : 0.5) * others : 0.15;
    const promise = this.keepsSolution ? (near < 1 ? 0.15 + 0.25 * others : 0.15) : 0.15 + 0.45 * near + 0.1 * others;
    return tile === WALL || tile === FLOOR ? promise : RARE_TILE * promise;
  }

  /** The positions before each move. */
  private *trace(graph: PositionGraph, moves: string): Work<Node[]> {
    const nodes: Node[] = [];
    let node = graph.start;
    for (const move of movesOf(moves)) {
      if (node < FIRST_POSITION) break;
      nodes.push(node);
      node = graph.record(node, MOVES.indexOf(move), this.recorder);
      if (graph.pauseIsDue()) yield;
    }
    return nodes;
  }

  private stray(graph: PositionGraph, node: Node, route: readonly Node[]): void {
    for (let move = 0; move < 3; move++) {
      const next = graph.record(node, move, this.recorder);
      const strays = next >= FIRST_POSITION && !route.includes(next);
      this.count(this.strays, Number(strays));
      for (let second = 0; strays && second < 3; second++) {
        graph.record(next, second, this.recorder);
        this.count(this.strays, SECOND_MOVE);
      }
    }
  }

  private markSolution(): void {
    const { board, solution } = this;
    for (const at of this.entered) {
      const centre = pointOf(board, at);
      forEachCell({ x: centre.x - 1, y: centre.y - 1, width: 3, height: 3 }, (x, y) => {
        if (contains(board, { x, y })) solution[indexOf(board, { x, y })] ||= 0.5;
      });
      solution[at] = 1;
    }
    this.entered.clear();
  }

  private count(counts: Float32Array, weight: number): void {
    for (const at of this.entered) counts[at] += weight;
    this.entered.clear();
  }
}
