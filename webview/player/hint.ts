import * as l10n from '@vscode/l10n';
import type { Advice } from '../../src/analysis/playback/types';
import { amount } from '../../src/core/amounts';
import { MOVE_TABLE, movesOf, type Move } from '../../src/core/moves';
import type { Page } from '../host/page';

export function hintedMove(advice: Advice | undefined): Move | undefined {
  return movesOf(advice?.finish ?? advice?.found?.moves ?? '').at(0);
}

function foundWords({ moves, isPastLimit }: NonNullable<Advice['found']>): string {
  const [turn, distance] = [MOVE_TABLE[movesOf(moves)[0]].noun(), amount.moves(moves.length)];
  return isPastLimit
    ? l10n.t('Hint: {0}. The nearest win found so far is {1} away, which is past the limit.', turn, distance)
    : l10n.t('Hint: {0}. The nearest win found so far is {1} away.', turn, distance);
}

export function hintWords({ next, finish, found }: Advice): string {
  if (!next.length) return l10n.t('The game is over. Undo, or restart.');
  if (next.every(({ rating }) => rating === 'fatal')) return l10n.t('There is no win from here. Undo, or restart.');
  if (!finish) return found ? foundWords(found) : l10n.t('No win has been found from here yet.');
  const [move] = movesOf(finish);
  const tooSlow = next.some((rated) => rated.move === move && rated.rating === 'slow');
  const [turn, distance] = [MOVE_TABLE[move].noun(), amount.moves(finish.length)];
  return tooSlow
    ? l10n.t('Hint: {0}. The nearest win is {1} away, which is past the limit.', turn, distance)
    : l10n.t('Hint: {0}. The nearest win is {1} away.', turn, distance);
}

/** Returns a function that takes the hint down, for when its position is gone. */
export function showHint(page: Pick<Page, 'notice' | 'notify' | 'dismissNotice'>, advice: Advice): () => void {
  page.notify(hintWords(advice));
  const shown = page.notice.peek();
  return () => {
    if (page.notice.peek() === shown) page.dismissNotice();
  };
}
