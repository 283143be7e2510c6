import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import type { Board } from '../../core/board';
import { pointName, pointOf, type Point } from '../../core/geometry';

/** A finding marks no more cells than this, however many it is about. */
const MAX_MARKS = 12;
const MAX_MOVES_SPELT = 24;

const BOT_HABITS: Readonly<Partial<Record<string, () => string>>> = {
  R: () => l10n.t('always turning clockwise'),
  L: () => l10n.t('always turning anticlockwise'),
  F: () => l10n.t('always flipping'),
  RL: () => l10n.t('rocking clockwise and back'),
  LR: () => l10n.t('rocking anticlockwise and back'),
};

export function spelt(moves: string): string {
  return moves.length > MAX_MOVES_SPELT ? `${moves.slice(0, MAX_MOVES_SPELT)}…` : moves;
}

/** A bot's name: "always turning clockwise", "repeating RRF". */
export function botHabit(bot: string): string {
  return BOT_HABITS[bot]?.() ?? l10n.t('repeating {0}', spelt(bot));
}

/** "the 9 moves allowed". */
export function movesAllowed(limit: number): string {
  return l10n.t('the {0} allowed', amount.moves(limit));
}

export function marks(board: Board, cells: readonly number[]): Point[] {
  return cells.slice(0, MAX_MARKS).map((cell) => pointOf(board, cell));
}

/** "3,1". */
export function placeName(board: Board, cell: number): string {
  return pointName(pointOf(board, cell));
}

/** Whole sentences as one finding's message, which like each of them has no last full stop. */
export function statements(first: string, ...rest: readonly (string | false | undefined)[]): string {
  return rest.reduce<string>(
    (text, next) =>
      next
        ? l10n.t({ message: '{0}. {1}', comment: ['Two sentences without their full stops'], args: [text, next] })
        : text,
    first,
  );
}

/** A finding's message as a caption. */
export function withFullStop(message: string): string {
  return l10n.t({ message: '{0}.', comment: ['A sentence and its full stop'], args: [message] });
}

/** A sentence as part of a finding's message. */
export function withoutFullStop(sentence: string): string {
  return sentence.replace(/[.。]$/, '');
}
