import { claimsText } from '../core/claims';
import type { Board } from '../core/board';
import {
  DEFAULT_BOTS,
  DEFAULT_MAX_RANDOM,
  DEFAULT_MIN_TIGHT,
  HEADER_KEYS,
  type HeaderKey,
  type Level,
  type PUZZLE_TEXTS,
} from '../core/level';
import { locksText } from '../core/locks';
import { FORMAT_VERSION } from './header';
import { joinCells, PADDED } from './spacing';
import { retypedText } from './text-values';

export function rowOf({ width, cells }: Board, y: number): Uint16Array {
  return cells.subarray(y * width, (y + 1) * width);
}

/** The rows in the formatter's style, each ending in a line break. */
export function printRows(board: Board): string {
  return Array.from({ length: board.height }, (_, y) => `${joinCells(rowOf(board, y), PADDED)}\n`).join('');
}

export function headerLine(key: string, value: string): string {
  return value ? `${key}: ${value}` : `${key}:`;
}

function shareText(share: number, fallback: number): string | undefined {
  return share === fallback ? undefined : `${(share * 100).toFixed(12).replace(/\.?0+$/, '')}%`;
}

function textValue(level: Level, key: 'title' | 'author' | (typeof PUZZLE_TEXTS)[number]): string | undefined {
  const text = level[key];
  return text && retypedText(text, level.doubtfulTexts?.[key]);
}

/** A value that equals its default is undefined. */
export function headerValues(level: Level): Record<HeaderKey, string | undefined> {
  const bots = level.bots.join(' ');
  return {
    gfl: String(FORMAT_VERSION),
    title: textValue(level, 'title'),
    author: textValue(level, 'author'),
    hint: textValue(level, 'hint'),
    intro: textValue(level, 'intro'),
    outro: textValue(level, 'outro'),
    role: level.role,
    limit: level.limit?.toString(),
    bots: bots === DEFAULT_BOTS.join(' ') ? undefined : bots,
    'max-random': shareText(level.maxRandom, DEFAULT_MAX_RANDOM),
    'min-tight': shareText(level.minTight, DEFAULT_MIN_TIGHT),
    intended: level.intended,
    must: claimsText(level.must ?? []) ?? undefined,
    trap: claimsText(level.trap ?? []) ?? undefined,
    locked: locksText(level.locked ?? []) ?? undefined,
  };
}

/** A whole file in the formatter's style. */
export function printLevel(level: Level): string {
  const values = headerValues(level);
  const header = HEADER_KEYS.flatMap((key) => {
    const value = values[key];
    return value === undefined ? [] : [headerLine(key, value.replace(/[\r\n]+/g, ' ').trim())];
  });
  return `${header.join('\n')}\n\n${printRows(level.board)}`;
}
