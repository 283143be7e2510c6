import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { cellName, cellOf, cellText, grainIn, type Cell } from '../core/cells';
import { isClaimKey } from '../core/claims';
import { GRAINS, NO_GRAIN } from '../core/grains';
import { inEnglish } from '../core/language';
import {
  DEFAULT_BOTS,
  DEFAULT_SPARE_MOVES,
  HEADER_KEYS,
  HEADER_TABLE,
  MAX_LIMIT,
  ROLE_TABLE,
  ROLES,
  type HeaderKey,
} from '../core/level';
import { ALL_TILES, FLOOR, kindOf, TILE_TABLE, WALL } from '../core/tiles';
import { FORMAT_VERSION, headerEntry } from '../format/header';
import type { ParsedLevel } from '../format/parse';
import { RowScanner, SPELLINGS } from '../format/scan';
import { joinCells, PADDED, spacingOf, splitRow } from '../format/spacing';
import { rangeOn } from '../format/text';
import type { HeaderEntry, TextPosition, TextRange } from '../format/types';
import { claimWordsAfter } from './claim-completion';
import { grainRule } from './hover';

export interface Completion {
  readonly kind: 'key' | 'value' | 'cell' | 'snippet';
  readonly label: string;
  readonly detail: string;
  readonly documentation?: string;
  /** What typing is matched against, where it is not the label. */
  readonly filter?: string;
  /** In snippet syntax. */
  readonly insert: string;
  readonly range: TextRange;
}

type Offer = Omit<Completion, 'range'>;

/** Each is the start of something unfinished. */
export const COMPLETION_TRIGGERS = ['=', '*', '_', '|', '+', ':'];

const GRAIN_CELLS = GRAINS.map((grain) => cellOf(FLOOR, grain));
const CELLS = [...ALL_TILES, ...GRAIN_CELLS];
const LEVEL_SNIPPET = `gfl: ${FORMAT_VERSION}
title: \${1:New level}

\${0}r  .  .  .  .
#  #  .  #  .
.  .  .  .  .
.  #  x  #  .
.  .  .  .  R
`;
const scanner = new RowScanner();

function valuesOf(key: string, analysis: Analysis | undefined): [value: string, detail: string][] {
  const par = analysis?.par;
  switch (key) {
    case 'gfl':
      return [[String(FORMAT_VERSION), l10n.t('the present version')]];
    case 'role':
      return ROLES.map((role) => [role, ROLE_TABLE[role].meaning()]);
    case 'limit':
      if (!par || par + DEFAULT_SPARE_MOVES > MAX_LIMIT) return [];
      return [
        [String(par + DEFAULT_SPARE_MOVES), HEADER_TABLE.limit.fallback()],
        [String(par), l10n.t('par')],
      ];
    case 'bots':
      return [
        [DEFAULT_BOTS.join(' '), l10n.t('the default')],
        ['R L', l10n.t('only turning one way')],
      ];
    case 'max-random':
    case 'min-tight':
      return [
        [HEADER_TABLE[key].fallback(), l10n.t('the default')],
        [key === 'min-tight' ? '0%' : '100%', l10n.t('waives this filter')],
      ];
    case 'locked':
      return [
        ['0,0', l10n.t('one cell: column, then row')],
        ['0,0-1,1', l10n.t('an area, from corner to corner')],
      ];
    case 'intended':
      return analysis?.solution ? [[analysis.solution, l10n.t('a shortest solution')]] : [];
    default:
      return [];
  }
}

function keyOffer(key: HeaderKey, analysis: Analysis | undefined): Offer {
  const { label, meaning } = HEADER_TABLE[key];
  const value = valuesOf(key, analysis).at(0)?.[0];
  const insert = value ? `${key}: \${1:${value}}` : `${key}: `;
  return { kind: 'key', label: key, detail: label(), documentation: meaning(), insert };
}

function cellOffer(cell: Cell, isByName = false): Offer {
  const text = cellText(cell);
  const grain = grainIn(cell);
  const detail = cellName(cell);
  // A name is typed in Latin letters, whatever the language.
  const filter = isByName ? inEnglish(() => cellName(cell)) : text;
  const documentation = grain === NO_GRAIN ? TILE_TABLE[kindOf(cell)].rule() : grainRule(grain);
  return { kind: 'cell', label: text, detail, documentation, filter, insert: text };
}

function snippets({ rowLines, lines, entries }: ParsedLevel, line: number): Offer[] {
  const model = rowLines.find((each) => each !== line);
  if (model === undefined) {
    const insert = entries.length ? LEVEL_SNIPPET.slice(LEVEL_SNIPPET.indexOf('${0}')) : LEVEL_SNIPPET;
    return [
      {
        kind: 'snippet',
        label: l10n.t({ message: 'level', comment: ['A snippet'] }),
        filter: 'level',
        detail: l10n.t('a small level to start from'),
        insert,
      },
    ];
  }
  const row = splitRow(lines[model]);
  return [FLOOR, WALL].map((tile) => ({
    kind: 'snippet',
    label: l10n.t('row of {0}', cellName(tile)),
    filter: `row of ${kindOf(tile)}`,
    detail: l10n.t('as wide as the board'),
    insert: joinCells(new Uint16Array(row.cells.length).fill(tile), spacingOf(row) ?? PADDED),
  }));
}

function valueCompletions(
  text: string,
  { key, valueRange }: HeaderEntry,
  { line, character }: TextPosition,
  board: Board,
  analysis: Analysis | undefined,
): Completion[] {
  const start = Math.min(valueRange.start.character, character);
  if (isClaimKey(key)) {
    const { words, begun } = claimWordsAfter(key, text.slice(start, character), board);
    const gap = /[:：;；]/.test(text[character - begun - 1]) ? ' ' : '';
    const range = rangeOn(line, character - begun, character);
    return words.map((word) => ({ ...word, kind: 'value', insert: gap + word.label, range }));
  }
  const gap = /[:：]/.test(text[start - 1]) ? ' ' : '';
  const range = rangeOn(line, start, Math.max(character, valueRange.end.character));
  return valuesOf(key, analysis).map(([label, detail]) => ({
    kind: 'value',
    label,
    detail,
    insert: gap + label,
    range,
  }));
}

/** A cell that is already whole gets no offers, so that nothing pops up while a row is typed. */
export function completionsAt(parsed: ParsedLevel, position: TextPosition, analysis?: Analysis): Completion[] {
  const { line, character } = position;
  const text: string | undefined = parsed.lines[line];
  if (text === undefined) return [];
  const before = text.slice(0, character);
  if (before.includes('//')) return [];
  const entry = headerEntry(text, line);
  if (entry && /[:：]/.test(before)) return valueCompletions(text, entry, position, parsed.level.board, analysis);

  const replacing = (length: number, offers: readonly Offer[]): Completion[] =>
    offers.map((offer) => ({ ...offer, range: rangeOn(line, character - length, character) }));
  const keys = HEADER_KEYS.filter((key) => !(key in parsed.typedHeader)).map((key) => keyOffer(key, analysis));
  if (entry) return keys.map((key) => ({ ...key, insert: key.label, range: entry.keyRange }));

  const last = before.slice(-1);
  if (last === '+')
    return replacing(
      0,
      GRAIN_CELLS.map((cell) => cellOffer(cell)),
    );
  const begun = last && !SPELLINGS.has(last) ? CELLS.filter((cell) => cellText(cell).startsWith(last)) : [];
  if (begun.length)
    return replacing(
      1,
      begun.map((cell) => cellOffer(cell)),
    );

  const word = /[A-Za-z][A-Za-z-]*$/.exec(before.slice(-24))?.[0] ?? '';
  const isAlone = text.trim() === word;
  const lineOffers = isAlone ? [...keys, ...snippets(parsed, line)] : [];
  if (word && scanner.scan(before).badCount > 0) {
    return replacing(word.length, [...lineOffers, ...CELLS.map((cell) => cellOffer(cell, true))]);
  }
  // Floor is coloured as a comment, where VS Code suggests nothing unless it is asked to.
  const isBetweenCells = !last.trim() || last === cellText(FLOOR);
  return isBetweenCells ? replacing(0, [...lineOffers, ...CELLS.map((cell) => cellOffer(cell))]) : [];
}
