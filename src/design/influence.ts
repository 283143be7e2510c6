import { reachOf } from '../analysis/playback/reach';
import type { Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { contains, forEachCell, indexOf, pointOf } from '../core/geometry';
import { quietly, type Work } from '../core/work';

export interface Influence {
  /** 1 for each cell that sand can enter, or that touches such a cell. A grain looks no further. */
  readonly cells: Uint8Array;
  /** If so, the tile of any other cell has no effect on any game. */
  readonly complete: boolean;
}

export function* influenceOf(board: Board, budget: Budget): Work<Influence> {
  const reach = yield* quietly(reachOf(board, budget));
  const cells = new Uint8Array(board.cells.length);
  for (let index = 0; index < cells.length; index++) {
    if (index % 16_384 === 0) yield;
    if (!reach.cells[index]) continue;
    const centre = pointOf(board, index);
    forEachCell({ x: centre.x - 1, y: centre.y - 1, width: 3, height: 3 }, (x, y) => {
      if (contains(board, { x, y })) cells[indexOf(board, { x, y })] = 1;
    });
  }
  return { cells, complete: reach.complete };
}
