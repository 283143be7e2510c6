import * as l10n from '@vscode/l10n';
import { findCells } from '../core/board';
import { cellName, grainIn, tileIn } from '../core/cells';
import { pointName, pointOf } from '../core/geometry';
import { NO_GRAIN } from '../core/grains';
import { kindOf, type TileKind } from '../core/tiles';
import type { ParsedLevel } from '../format/parse';
import { printable } from '../format/text';
import type { TextRange } from '../format/types';

export interface OutlineItem {
  readonly kind: 'key' | 'board' | 'piece';
  readonly name: string;
  readonly detail: string;
  readonly range: TextRange;
  readonly children: readonly OutlineItem[];
}

const MOST_ITEMS = 200;
const LONGEST_TEXT = 80;
const IS_LANDMARK: Readonly<Record<TileKind, boolean>> = {
  floor: false,
  wall: false,
  sink: true,
  sieve: false,
  spike: false,
  plate: true,
  gate: true,
  valve: false,
  mud: false,
  glass: false,
  dye: true,
  mixer: true,
};

function short(text: string): string {
  return printable([...text.slice(0, 2 * LONGEST_TEXT)].slice(0, LONGEST_TEXT).join(''));
}

function boardItem(parsed: ParsedLevel): OutlineItem {
  const { lines, rowLines } = parsed;
  const { board } = parsed.level;
  const pieces = findCells(board, (cell) => grainIn(cell) !== NO_GRAIN || IS_LANDMARK[kindOf(tileIn(cell))]);
  const children = pieces.slice(0, MOST_ITEMS).map((index): OutlineItem => {
    const point = pointOf(board, index);
    const name = cellName(board.cells[index]);
    return { kind: 'piece', name, detail: pointName(point), range: parsed.rangeOfCell(point), children: [] };
  });
  const last = rowLines[rowLines.length - 1];
  const range = { start: { line: rowLines[0], character: 0 }, end: { line: last, character: lines[last].length } };
  return { kind: 'board', name: l10n.t('board'), detail: `${board.width} × ${board.height}`, range, children };
}

/** The keys, and the board with its grains and the tiles that a level turns on: the first 200 of each. */
export function documentOutline(parsed: ParsedLevel): OutlineItem[] {
  const keys = parsed.entries.slice(0, MOST_ITEMS).map(({ key, value, keyRange, valueRange }): OutlineItem => {
    const range = { start: keyRange.start, end: valueRange.end };
    return { kind: 'key', name: short(key), detail: short(value), range, children: [] };
  });
  return parsed.rowLines.length ? [...keys, boardItem(parsed)] : keys;
}
