import * as l10n from '@vscode/l10n';
import { findCells, type Board } from '../core/board';
import { tileIn } from '../core/cells';
import type { ClaimKey } from '../core/claims';
import { pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, grainName, GRAINS } from '../core/grains';
import { inEnglish } from '../core/language';
import { FLOOR, tileName, tileText, WALL } from '../core/tiles';
import { folded, VERB } from '../format/claims';

export interface ClaimWord {
  readonly label: string;
  readonly detail: string;
  readonly filter?: string;
}

const MOST_CELLS = 24;

function grains(): ClaimWord[] {
  return [
    ...GRAINS.map((grain) => {
      const { letter, id } = GRAIN_TABLE[grain];
      return { label: letter, detail: grainName(grain), filter: id };
    }),
    { label: 'any', detail: l10n.t('any grain or stone') },
  ];
}

/** The board's special tiles, then the cells of those that it has more than one of. */
function places(board: Board, isByName: boolean): ClaimWord[] {
  const special = findCells(board, (cell) => tileIn(cell) !== FLOOR && tileIn(cell) !== WALL);
  const tileAt = (index: number): number => tileIn(board.cells[index]);
  const counts = new Map<number, number>();
  for (const index of special) counts.set(tileAt(index), (counts.get(tileAt(index)) ?? 0) + 1);
  const word = (label: string, tile: number): ClaimWord => ({
    label,
    detail: tileName(tile),
    filter: isByName ? inEnglish(() => tileName(tile)) : label,
  });
  const repeated = special.filter((index) => counts.get(tileAt(index)) !== 1).slice(0, MOST_CELLS);
  const cells = repeated.map((index) => word(pointName(pointOf(board, index)), tileAt(index)));
  return [
    ...[...counts.keys()].map((tile) => word(tileText(tile), tile)),
    ...(cells.length ? cells : [{ label: '0,0', detail: l10n.t('one cell: column, then row') }]),
  ];
}

function wordsAfter(key: ClaimKey, head: string, begun: string, board: Board): ClaimWord[] {
  const takesKeyword = key === 'must' && !/never|before/.test(head);
  const event = (head.split(/never|before/).at(-1) ?? '').trim();
  if (!event)
    return [...grains(), ...(takesKeyword ? [{ label: 'never', detail: l10n.t('no win has this event') }] : [])];
  if (event.endsWith('enters')) return places(board, /^[a-z]{2}/.test(begun));
  if (/lands *on$/.test(event)) return grains();
  if (VERB.test(event))
    return takesKeyword ? [{ label: 'before', detail: l10n.t('in every win, this event comes first') }] : [];
  const landing = l10n.t('rests directly on another grain');
  if (event.endsWith('lands')) return [{ label: 'on', detail: landing }];
  return [
    { label: 'enters', detail: l10n.t('moves into a cell or tile') },
    { label: 'lands on', detail: landing },
  ];
}

/** What may come next, given the value up to the cursor, and how many characters of it are typed already. */
export function claimWordsAfter(key: ClaimKey, typed: string, board: Board): { words: ClaimWord[]; begun: number } {
  const value = folded(typed);
  const item = value.slice(value.lastIndexOf(';') + 1);
  const start = item.lastIndexOf(' ') + 1;
  return { words: wordsAfter(key, item.slice(0, start), item.slice(start), board), begun: item.length - start };
}
