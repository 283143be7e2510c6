import { advise } from '../analysis/advice';
import { analyse } from '../analysis/analyse';
import { positionMap } from '../analysis/position-map';
import { reachOf } from '../analysis/reach';
import { showingsOf } from '../analysis/showings';
import { defaultEnds } from '../paths/default-ends';
import { recordSearch } from '../paths/search';
import type { Jobs } from '../protocol/jobs';
import { freshGraphFor, graphFor } from './graphs';
import type { Handlers } from './types';

export const HANDLERS: Handlers<Jobs> = {
  analyse: ({ level, budget }, affinity) => analyse(level, budget, freshGraphFor(affinity, level.board, budget)),
  advise: ({ level, budget, moves }, affinity) => advise(level, moves, budget, graphFor(affinity, level.board, budget)),
  showings: ({ level, budget }, affinity) => showingsOf(level, budget, graphFor(affinity, level.board, budget)),
  positionMap: ({ level, budget, moves }, affinity) => positionMap(graphFor(affinity, level.board, budget), moves),
  reach: ({ level, budget }) => reachOf(level.board, budget),
  *searchPath({ board, ends }) {
    const chosen = ends ?? (yield* defaultEnds(board));
    return chosen && (yield* recordSearch(board, chosen.from, chosen.to));
  },
};
