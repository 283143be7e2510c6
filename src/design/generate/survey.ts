import type { Board } from '../../core/board';
import type { Budget } from '../../solver/budget';
import { FIRST_POSITION, PositionGraph, WON, type Node } from '../../solver/graph';

/** Never runs out on a board that the generator keeps, so it decides nothing. */
export const AMPLE: Budget = { maxPositions: 1_000_000, maxMemoryMiB: 4096, maxSteps: Infinity };
/** What a board costs before its first position, in positions. */
const EFFORT_PER_BOARD = 30;

/** Explores a candidate's positions in breadth-first order, and tells `spend` what that costs. */
export class Survey {
  readonly graph: PositionGraph;
  /** The graph is this survey's own, so its numbering is the queue. */
  private next: Node;
  private paidFor = 0;

  constructor(
    board: Board,
    private readonly most: number,
    private readonly spend: (effort: number) => void,
  ) {
    this.graph = new PositionGraph(board, AMPLE);
    this.next = this.graph.start;
    spend(EFFORT_PER_BOARD);
  }

  /** Goes on from where it stopped. False if it comes to more than `most` positions. */
  explore(extent: 'toFirstWin' | 'all'): boolean {
    const { graph, most } = this;
    let isDone = this.next < FIRST_POSITION;
    for (; !isDone && this.next < graph.end && graph.positions <= most; this.next++) {
      for (let move = 0; move < 3; move++)
        if (graph.follow(this.next, move) === WON && extent === 'toFirstWin') isDone = true;
    }
    const counted = Math.min(graph.positions, most);
    this.spend(counted - this.paidFor);
    this.paidFor = counted;
    return graph.positions <= most;
  }
}
