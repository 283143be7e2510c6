import type { Advice } from '../../src/analysis/playback/types';
import { MOVE_TABLE, movesOf } from '../../src/core/moves';
import { counted } from '../../src/core/words';
import type { Page } from '../host/page';

function hintWords({ next, finish }: Advice): string {
  if (!next.length) return 'The game is over. Undo, or restart.';
  if (next.every(({ rating }) => rating === 'fatal')) return 'There is no win from here. Undo, or restart.';
  if (!finish) return 'No win has been found from here yet.';
  const [move] = movesOf(finish);
  const tooSlow = next.some((rated) => rated.move === move && rated.rating === 'slow');
  return `Hint: ${MOVE_TABLE[move].noun()}. The nearest win is ${counted(finish.length, 'move')} away${tooSlow ? ', which is past the limit' : ''}.`;
}

/** Returns a function that takes the hint down, for when its position is gone. */
export function showHint(page: Pick<Page, 'notice' | 'notify' | 'dismissNotice'>, advice: Advice): () => void {
  page.notify(hintWords(advice));
  const shown = page.notice.peek();
  return () => {
    if (page.notice.peek() === shown) page.dismissNotice();
  };
}
