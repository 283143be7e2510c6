import type { PassEvent } from '../core/claims';
import { ENTRY, EventWatch } from '../engine/events';
import { UNEXPLORED, type Node, type PositionGraph } from './graph';
import { atLeast } from './store';

/** Stands for the opening settle, where a move is named by its index in a graph's `edges`. */
export const OPENING = 3 * UNEXPLORED;
/** Later than any pass. */
export const NEVER = 2 ** 30;

/** What is kept is forgotten at this size, or at a word for each position that fits in memory, and played again when it is next asked for. */
const MOST_KEPT = 1 << 22;

export interface Happening {
  readonly event: PassEvent;
  readonly pass: number;
  /** An index into `Board.cells`: the cell entered, or that of the grain that lands. */
  readonly cell: number;
}

export function edgeOf(node: Node, move: number): number {
  return 3 * node + move;
}

/** What happens in each move of a graph. A move is played when it is first asked about, at the graph's cost. */
export class MoveEvents {
  private readonly watch: EventWatch;
  /** By edge, where its list starts in `lists`, or 0. A list is its length, then its entries. */
  private starts = new Int32Array(0);
  private lists = new Int32Array(256);
  private end = 1;

  constructor(private readonly graph: PositionGraph) {
    this.watch = new EventWatch(graph.board);
  }

  /** Moves are played again for an event that is new, so number all the events of a question before asking it. */
  numberOf(event: PassEvent): number {
    const { askedCount } = this.watch;
    const number = this.watch.numberOf(event);
    if (this.watch.askedCount > askedCount) this.forget();
    return number;
  }

  /** The first pass of a move that has the event of this number, or `NEVER`. */
  firstPass(edge: number, event: number): number {
    const start = this.listOf(edge);
    const { lists } = this;
    for (let at = start + 1; at <= start + lists[start]; at += ENTRY) if (lists[at] === event) return lists[at + 1];
    return NEVER;
  }

  /** Each landing on a grain and each entry to a special tile in a move, once, in the order of its first pass. */
  happenings(edge: number): Happening[] {
    const start = this.listOf(edge);
    const { lists, watch } = this;
    const found: Happening[] = [];
    for (let at = start + 1; at <= start + lists[start]; at += ENTRY) {
      const event = watch.listedEvent(lists[at]);
      if (event) found.push({ event, pass: lists[at + 1], cell: watch.mover.chamber.cellOf(lists[at + 2]) });
    }
    return found;
  }

  private forget(): void {
    if (this.end > 1) this.starts.fill(0);
    this.end = 1;
  }

  private listOf(edge: number): number {
    if (edge >= this.starts.length) this.starts = atLeast(this.starts, 3 * this.graph.capacity);
    if (this.starts[edge] !== 0) return this.starts[edge];
    const { watch, graph } = this;
    const { entries, mover } = watch;
    const stepsBefore = mover.chamber.steps;
    if (edge === OPENING) watch.open();
    else watch.play(graph.positionAt(Math.floor(edge / 3)), edge % 3);
    graph.spend(mover.chamber.steps - stepsBefore);

    if (this.end > Math.min(MOST_KEPT, graph.fit)) this.forget();
    const start = this.end;
    this.end += 1 + entries.length;
    if (this.end > this.lists.length) this.lists = atLeast(this.lists, 2 * this.end);
    this.lists[start] = entries.length;
    for (let index = 0; index < entries.length; index++) this.lists[start + 1 + index] = entries[index];
    return (this.starts[edge] = start);
  }
}
