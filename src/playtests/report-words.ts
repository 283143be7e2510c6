import * as l10n from '@vscode/l10n';
import { playerName } from './kept';
import type { Playtest } from './playtest';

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

export function fullWords({ player }: Playtest): string {
  return l10n.t('The record of player {0} is full, so their later play is missing.', playerName(player));
}
