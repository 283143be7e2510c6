import type { Board } from '../../core/board';
import { grainIn } from '../../core/cells';
import { NO_GRAIN } from '../../core/grains';
import type { Work } from '../../core/work';
import type { PassRecorder } from '../../engine/chamber';
import { Mover } from '../../engine/mover';
import { FIRST_POSITION, PositionGraph } from '../../solver/graph';
import type { Reach } from './types';
import type { Budget } from '../verdict/types';

/**
 * The cells that a grain starts in or enters in any game, whatever the limit. A cell that is only brushed is not
 * entered. A graph keeps no trails, so every move is played afresh and no earlier search would help.
 */
export function* reachOf(board: Board, budget: Budget): Work<Reach, Reach> {
  const cells = Uint8Array.from(board.cells, (cell) => Number(grainIn(cell) !== NO_GRAIN));
  let hasNews = true;
  const recorder: PassRecorder = {
    glassBroke: () => undefined,
    passEnded: () => undefined,
    moved(_from, to): void {
      hasNews ||= cells[to] === 0;
      cells[to] = 1;
    },
  };
  new Mover(board).open(recorder);
  const graph = new PositionGraph(board, budget);
  // The graph is this search's own, so its numbering is a breadth-first queue.
  for (let node = graph.start; node >= FIRST_POSITION && node < graph.end && graph.stepsLeft >= 0; node++) {
    for (let move = 0; move < 3; move++) {
      graph.record(node, move, recorder);
      if (!graph.pauseIsDue()) continue;
      yield hasNews ? { cells: cells.slice(), complete: false } : undefined;
      hasNews = false;
    }
  }
  return { cells, complete: graph.shortage === undefined };
}
