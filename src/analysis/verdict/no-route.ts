import type { Board } from '../../core/board';
import { grainIn } from '../../core/cells';
import { pointName, pointOf } from '../../core/geometry';
import { grainName, type Grain } from '../../core/grains';
import { counted } from '../../core/words';
import type { Work } from '../../core/work';
import { enclosureOf } from '../../paths/enclosure';
import type { GrainRoute } from '../../paths/lab-types';
import { Passage } from '../../paths/passage';
import { strandedGrains } from '../../paths/stranded';
import type { Proved } from './proved';
import type { Finding } from './types';

const MOST_BARRIERS_MARKED = 11;

/** Whether a grain with no route to any sink proves the level unsolvable. If so, it is noted in `proved`. */
export function* proveNoRoute(proved: Proved): Work<boolean> {
  // These have their verdict, and a plainer cause to show.
  if (proved.opening !== undefined && proved.opening !== 'playing') return false;
  const stranded = yield* strandedGrains(new Passage(proved.level.board));
  if (stranded.length === 0) return false;
  proved.stranded = stranded;
  proved.noWinWithin = Infinity;
  return true;
}

export function firstEnclosure(board: Board, stranded: readonly number[]): Work<GrainRoute> {
  return enclosureOf(new Passage(board), stranded[0]);
}

export function noRouteFinding(board: Board, stranded: readonly number[], enclosure?: GrainRoute): Finding {
  const from = pointOf(board, stranded[0]);
  const grain = `the ${grainName(grainIn(board.cells[stranded[0]]) as Grain)} at ${pointName(from)}`;
  const others =
    stranded.length > 1
      ? `. ${counted(stranded.length - 1, 'other grain has', 'other grains have')} no route either`
      : '';
  return {
    code: 'no-route',
    severity: 'warning',
    filter: 'solvable',
    message: `No sequence of moves wins: ${grain} ${enclosure?.words ?? 'has no route to a sink'}${others}`,
    cells: [from, ...(enclosure?.barriers.slice(0, MOST_BARRIERS_MARKED) ?? [])],
    playback: 'route',
  };
}
