import * as l10n from '@vscode/l10n';
import { findCells, type Board } from '../core/board';
import { tileIn } from '../core/cells';
import { CLAIM_TABLE, EVENT_KINDS, EVENT_TABLE, type ClaimKey, type ClaimKind, type EventKind } from '../core/claims';
import { pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, grainName, GRAINS } from '../core/grains';
import { inEnglish } from '../core/language';
import { FLOOR, tileName, tileText, WALL } from '../core/tiles';
import { folded, VERB, WORDED_KINDS } from '../format/claims';

export interface ClaimWord {
  readonly label: string;
  readonly detail: string;
  readonly filter?: string;
}

const MOST_CELLS = 24;
const CLAIM_WORD = new RegExp(WORDED_KINDS.map((kind) => CLAIM_TABLE[kind].word).join('|'));

/** Null for a kind of claim that has no word to offer. */
const DETAILS: Readonly<Record<ClaimKind | EventKind, (() => string) | null>> = {
  has: null,
  trap: null,
  never: () => l10n.t('no win has this event'),
  before: () => l10n.t('in every win, this event comes first'),
  enters: () => l10n.t('moves into a cell or tile'),
  lands: () => l10n.t('rests directly on another grain'),
};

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
  const offer = (kind: ClaimKind | EventKind, label: string): ClaimWord => ({ label, detail: DETAILS[kind]?.() ?? '' });
  const keywords = (events: number): ClaimWord[] =>
    WORDED_KINDS.filter(
      (kind) => CLAIM_TABLE[kind].key === key && CLAIM_TABLE[kind].events === events && !CLAIM_WORD.test(head),
    ).map((kind) => offer(kind, CLAIM_TABLE[kind].word));
  const event = (head.split(CLAIM_WORD).at(-1) ?? '').trim();
  if (!event) return [...grains(), ...keywords(1)];
  for (const kind of EVENT_KINDS) {
    const { verb, takes } = EVENT_TABLE[kind];
    const [first, second] = verb.split(' ');
    if (event.replaceAll(' ', '').endsWith(verb.replaceAll(' ', '')))
      return { grain: grains, place: () => places(board, /^[a-z]{2}/.test(begun)) }[takes]();
    if (event.endsWith(first) && !VERB.test(event)) return [offer(kind, second)];
  }
  return VERB.test(event) ? keywords(2) : EVENT_KINDS.map((kind) => offer(kind, EVENT_TABLE[kind].verb));
}

/** What may come next, given the value up to the cursor, and how many characters of it are typed already. */
export function claimWordsAfter(key: ClaimKey, typed: string, board: Board): { words: ClaimWord[]; begun: number } {
  const value = folded(typed);
  const item = value.slice(value.lastIndexOf(';') + 1);
  const start = item.lastIndexOf(' ') + 1;
  return { words: wordsAfter(key, item.slice(0, start), item.slice(start), board), begun: item.length - start };
}
