import { MOVES } from '../core/moves';
import type { Work } from '../core/work';
import { FIRST_POSITION, UNEXPLORED, WON, type Node, type PositionGraph } from './graph';
import { atLeast, NO_WORDS } from './store';

/** A breadth-first search from one position: layer n holds the positions that take n moves to reach. */
export class BreadthFirstSearch {
  /** The positions found, layer by layer, and within a layer by their first way there in the order `R L F`. */
  order = NO_WORDS;
  /** For each node, its layer plus 1, or 0 if it has not been found. */
  layerAbove = NO_WORDS;
  /** How many layers have had all their moves played. */
  done = 0;
  /** The length of a shortest win, once one is found. */
  par: number | undefined;
  /** How many positions `order` holds. */
  found = 0;
  private expanded = 0;
  private firstWinner: Node = UNEXPLORED;
  /** Where each layer begins in `order`, up to the one after layer `done`. */
  private readonly starts = [0, 1];

  constructor(
    readonly graph: PositionGraph,
    readonly origin: Node,
  ) {
    this.add(origin, 0);
  }

  /** Whether every position that can be reached has been. */
  get exhausted(): boolean {
    return this.expanded === this.found;
  }

  /** How many positions found so far take fewer than so many moves to reach, which is where that layer begins. */
  countBefore(layer: number): number {
    return this.starts[layer] ?? this.found;
  }

  /** Searches until `par` is known or there is no win of at most so many moves. False past the budget, or `most` positions. */
  findWin(within = Infinity, most = Infinity): Work<boolean> {
    return this.search(within, true, most);
  }

  /** Plays every sequence of so many moves. False past the budget, or `most` positions. */
  reach(moves: number, most = Infinity): Work<boolean> {
    return this.search(moves, false, most);
  }

  /** The first shortest win in the order `R L F`, once `par` is known. */
  solution(): string {
    return this.movesTo(this.firstWinner) + MOVES[this.moveBetween(this.firstWinner, WON)];
  }

  /** The first shortest way to a position that has been found. */
  movesTo(target: Node): string {
    let moves = '';
    for (let layer = this.layerAbove[target] - 2, node = target; layer >= 0; layer--) {
      let index = this.starts[layer];
      while (this.moveBetween(this.order[index], node) < 0) index++;
      moves = MOVES[this.moveBetween(this.order[index], node)] + moves;
      node = this.order[index];
    }
    return moves;
  }

  private moveBetween(from: Node, to: Node): number {
    for (let move = 0; move < 3; move++) if (this.graph.edges[3 * from + move] === to) return move;
    return -1;
  }

  private *search(layers: number, untilWin: boolean, most: number): Work<boolean> {
    for (;;) {
      const state = this.searchUntilPause(layers, untilWin, most);
      if (state !== 'paused') return state === 'finished';
      yield;
    }
  }

  // Apart from the generator, since engines optimise a plain loop better.
  private searchUntilPause(layers: number, untilWin: boolean, most: number): 'finished' | 'paused' | 'spent' {
    const { graph } = this;
    while (!this.exhausted && this.done < layers && !(untilWin && this.par !== undefined)) {
      if (this.found > most) return 'spent';
      if (graph.pauseIsDue()) return 'paused';
      const node = this.order[this.expanded];
      let complete = true;
      for (let move = 0; move < 3; move++) {
        const target = graph.follow(node, move);
        if (target >= FIRST_POSITION) this.add(target, this.done + 1);
        else if (target === UNEXPLORED) complete = false;
        else if (target === WON && this.par === undefined) {
          this.par = this.done + 1;
          this.firstWinner = node;
        }
      }
      if (!complete || !graph.spend(3)) return untilWin && this.par !== undefined ? 'finished' : 'spent';
      if (++this.expanded === this.starts[this.done + 1]) {
        this.done++;
        this.starts.push(this.found);
      }
    }
    return 'finished';
  }

  private add(node: Node, layer: number): void {
    if (node >= this.layerAbove.length) {
      this.layerAbove = atLeast(this.layerAbove, this.graph.capacity);
      this.order = atLeast(this.order, this.graph.capacity);
    }
    if (this.layerAbove[node] !== 0) return;
    this.layerAbove[node] = layer + 1;
    this.order[this.found++] = node;
  }
}
