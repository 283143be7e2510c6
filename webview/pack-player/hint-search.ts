import { advise } from '../../src/analysis/playback/advice';
import type { Advice } from '../../src/analysis/playback/types';
import { movesOf } from '../../src/core/moves';
import type { Puzzle } from '../../src/game/puzzles';
import { DEFAULT_BUDGET } from '../../src/solver/budget';
import { setbackIn } from './setback';

const SLICE_MILLISECONDS = 8;
/** A phone closes a tab that takes much more. */
const BUDGET = { ...DEFAULT_BUDGET, maxMemoryMiB: 256 };

function isEnough(advice: Advice): boolean {
  const { finish, next } = advice;
  const isInTime = next.some(({ move, rating }) => finish?.startsWith(move) && ['best', 'wasteful'].includes(rating));
  const isKnown = finish !== null || advice.played.at(-1) === 'fatal';
  return isInTime || (isKnown && setbackIn(advice) !== undefined);
}

/** On the way of the pack's own solution, nothing needs a search. */
function adviceAlong(solution: string, moves: string): Advice {
  const finish = solution.slice(moves.length);
  const next = [{ move: movesOf(finish)[0], rating: 'best', movesToWin: finish.length } as const];
  return { moves, played: movesOf(moves).map(() => 'best'), next, finish };
}

/**
 * Searches in slices between frames, since a site may forbid workers. It never answers before it has returned.
 * Returns a function that stops it.
 */
export function seekHint(
  { level, solution, limit }: Puzzle,
  moves: string,
  answer: (advice: Advice) => void,
): () => void {
  const search = advise({ ...level, limit }, moves, BUDGET);
  const slice = (): void => {
    if (solution.startsWith(moves)) return answer(adviceAlong(solution, moves));
    for (const end = performance.now() + SLICE_MILLISECONDS; performance.now() < end;) {
      const { done, value } = search.next();
      if (value && (done || isEnough(value))) return answer(value);
    }
    timer = setTimeout(slice);
  };
  let timer = setTimeout(slice);
  return () => clearTimeout(timer);
}
