import * as l10n from '@vscode/l10n';
import { playerName } from './kept';
import { MAX_RATING, type Opinion, type Playtest } from './playtest';

/** "2:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Names one of the playtests in a file or a paste. */
export function sourceName(source: string, index: number, count: number): string {
  return count === 1 ? source : l10n.t('{0}, code {1}', source, index + 1);
}

export const goneWords = (): string =>
  l10n.t('This level was played, but the pack no longer has its name or its board.');

export function renamedWords(file: string): string {
  return l10n.t('This level seems to be {0} now, with another board. Its tries are marked there as old.', file);
}

export const noPlaytestWords = (): string => l10n.t('This file holds no playtest, and is left out.');

export function fullWords({ player, name }: Playtest): string {
  return l10n.t('The record of player {0} is full, so their later play is missing.', playerName(player, name));
}

/** Undefined for a player who has said nothing. Their words are plain text, on one line. */
export function opinionWords(name: string, { comment, rating }: Opinion): string | undefined {
  const words = comment?.replace(/\s+/g, ' ').trim();
  if (!rating) return words ? l10n.t('{0} says: {1}', name, words) : undefined;
  return words
    ? l10n.t('{0} rates it {1} of {2}, and says: {3}', name, rating, MAX_RATING, words)
    : l10n.t('{0} rates it {1} of {2}.', name, rating, MAX_RATING);
}
