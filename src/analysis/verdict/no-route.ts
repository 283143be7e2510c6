import * as l10n from '@vscode/l10n';
import type { Board } from '../../core/board';
import { grainIn } from '../../core/cells';
import { pointName, pointOf } from '../../core/geometry';
import { grainName, type Grain } from '../../core/grains';
import { figure } from '../../core/words';
import type { Work } from '../../core/work';
import { enclosureOf } from '../../paths/enclosure';
import type { GrainRoute, Obstacle } from '../../paths/lab-types';
import { Passage } from '../../paths/passage';
import { strandedGrains } from '../../paths/stranded';
import { statements } from './phrases';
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

function noRouteWords(grain: string, at: string, obstacle: Obstacle | undefined): string {
  switch (obstacle?.kind) {
    case 'noSink':
      return l10n.t(
        'No sequence of moves wins: the {0} at {1} has nowhere to go, as there is no {2} sink',
        grain,
        at,
        obstacle.colours,
      );
    case 'shutIn':
      return l10n.t('No sequence of moves wins: the {0} at {1} is shut in by {2}', grain, at, obstacle.barriers);
    case 'wrongColour':
      return l10n.t(
        'No sequence of moves wins: the {0} at {1} cannot come to a sink while it has the colour of that sink',
        grain,
        at,
      );
    case undefined:
      return l10n.t('No sequence of moves wins: the {0} at {1} has no route to a sink', grain, at);
  }
}

export function noRouteFinding(board: Board, stranded: readonly number[], enclosure?: GrainRoute): Finding {
  const from = pointOf(board, stranded[0]);
  const grain = grainName(grainIn(board.cells[stranded[0]]) as Grain);
  const others = stranded.length - 1;
  return {
    code: 'no-route',
    severity: 'warning',
    filter: 'solvable',
    message: statements(
      noRouteWords(grain, pointName(from), enclosure?.obstacle),
      others === 1 && l10n.t('1 other grain has no route either'),
      others > 1 && l10n.t('{0} other grains have no route either', figure(others)),
    ),
    cells: [from, ...(enclosure?.barriers.slice(0, MOST_BARRIERS_MARKED) ?? [])],
    playback: 'route',
  };
}
