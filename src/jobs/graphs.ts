import { sameBoard, type Board } from '../core/board';
import type { Budget } from '../solver/budget';
import { PositionGraph, type Explored } from '../solver/graph';

/** This worker's searches, by affinity key. */
const kept = new Map<string, { readonly board: Board; readonly explored: Explored }>();

/** A graph for one job, with a budget of its own, that shares what this key's jobs have found of the same board. */
export function graphFor(affinity: string | undefined, board: Board, budget: Budget): PositionGraph {
  const last = affinity === undefined ? undefined : kept.get(affinity);
  if (last && sameBoard(last.board, board)) return new PositionGraph(board, budget, last.explored);
  return freshGraphFor(affinity, board, budget);
}

/** An empty graph for later jobs to share. A verdict starts from one, so that no earlier play has used its room. */
export function freshGraphFor(affinity: string | undefined, board: Board, budget: Budget): PositionGraph {
  const graph = new PositionGraph(board, budget);
  if (affinity !== undefined) kept.set(affinity, { board, explored: graph.explored });
  return graph;
}

export function dropGraph(affinity: string): void {
  kept.delete(affinity);
}
