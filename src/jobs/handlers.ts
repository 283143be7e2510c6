import { analyse } from '../analysis/analyse';
import { defaultEnds } from '../paths/default-ends';
import { recordSearch } from '../paths/search';
import type { Jobs } from '../protocol/jobs';
import type { Handlers } from './types';

export const HANDLERS: Handlers<Jobs> = {
  analyse: ({ level, budget }) => analyse(level, budget),
  *searchPath({ board, ends }) {
    const chosen = ends ?? (yield* defaultEnds(board));
    return chosen && (yield* recordSearch(board, chosen.from, chosen.to));
  },
};
