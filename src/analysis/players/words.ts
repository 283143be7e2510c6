import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { figure, sentences } from '../../core/words';
import type { Trouble } from './types';

function doomWords({ wentOn, undone }: Trouble, share: string, move: string): string {
  const mean = Math.round(wentOn.reduce((sum, moves) => sum + moves) / wentOn.length);
  const moves = amount.moves(mean);
  const isOne = wentOn.length === 1;
  const takenBack = isOne ? l10n.t('The move was undone.') : l10n.t('{0} of them undid that move.', figure(undone));
  return sentences(
    mean === 0
      ? isOne
        ? l10n.t('{0} was lost at move {1}.', share, move)
        : l10n.t('{0} were lost at move {1}.', share, move)
      : isOne
        ? l10n.t('{0} was lost at move {1}, and then went on for {2}.', share, move, moves)
        : wentOn.every((each) => each === mean)
          ? l10n.t('{0} were lost at move {1}, and then went on for {2}.', share, move, moves)
          : l10n.t('{0} were lost at move {1}, and then went on for {2} on average.', share, move, moves),
    undone > 0 && takenBack,
  );
}

/** `total` is the number of all tries. */
export function describeTrouble(trouble: Trouble, total: number): string {
  const { kind, count, way, latest } = trouble;
  const share = total === 1 ? l10n.t('The only try') : l10n.t('{0} of {1} tries', figure(count), figure(total));
  const move = latest > way.length ? `${way.length}–${latest}` : String(latest);
  switch (kind) {
    case 'doomed':
      return doomWords(trouble, share, move);
    case 'spike':
      return l10n.t('{0} met a spike at move {1}.', share, move);
    case 'slow':
      return l10n.t('{0} ran out of moves: after move {1}, too few were left to win.', share, move);
    case 'outOfMoves':
      return l10n.t('{0} ran out of moves at move {1}.', share, move);
    case 'hint':
      return latest
        ? l10n.t('{0} asked for a hint after move {1}.', playerCount(count), move)
        : l10n.t('{0} asked for a hint at the start.', playerCount(count));
    case 'gaveUp':
      return latest
        ? l10n.t('{0} gave up after move {1}.', playerCount(count), move)
        : l10n.t('{0} gave up at the start.', playerCount(count));
  }
}

export function playerCount(count: number): string {
  return count === 1 ? l10n.t('1 player') : l10n.t('{0} players', figure(count));
}

export function tryCount(count: number): string {
  return count === 1 ? l10n.t('1 try') : l10n.t('{0} tries', figure(count));
}
