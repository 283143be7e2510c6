import * as l10n from '@vscode/l10n';
import { findCells, type Board } from '../core/board';
import { tileIn } from '../core/cells';
import {
  CLAIM_TABLE,
  EVENT_KINDS,
  EVENT_TABLE,
  WHILE,
  type ClaimKey,
  type ClaimKind,
  type EventKind,
} from '../core/claims';
import { pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, grainName, GRAINS } from '../core/grains';
import { inEnglish } from '../core/language';
import { FLOOR, kindOf, TILE_TABLE, tileName, tileText, WALL } from '../core/tiles';
import { VERB } from '../format/claim-events';
import { BEFORE, folded } from '../format/claims';

export interface ClaimWord {
  readonly label: string;
  readonly detail: string;
  readonly filter?: string;
}

const MOST_CELLS = 24;
const CLAIM_WORD = new RegExp([CLAIM_TABLE.never.word, BEFORE.source, WHILE].join('|'));

/** Null for a kind that has no word to offer. */
const DETAILS: Readonly<Record<ClaimKind | EventKind, (() => string) | null>> = {
  has: null,
  trap: null,
  never: () => l10n.t('no win has this event'),
  before: () => l10n.t('in every win, this event comes first'),
  enters: () => l10n.t('moves into a cell or tile'),
  lands: () => l10n.t('rests directly on a grain, a cell or a tile'),
  landsAt: null,
  breaks: () => l10n.t('breaks the pane under it'),
  slides: () => l10n.t('moves diagonally'),
  balances: () => l10n.t('stays, with both sides open'),
  jams: () => l10n.t('stays, since another grain would slide into the same cell'),
  becomes: () => l10n.t('is dyed, or merges'),
  isAt: () => l10n.t('is there as a pass starts'),
  stops: () => l10n.t('is there when all has come to rest'),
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

/** The board's special tiles, their kinds, then the cells of those that it has more than one of. */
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
    ...[...new Set([...counts.keys()].map(kindOf))].map((kind) => ({
      label: kind,
      detail: l10n.t('any {0}', TILE_TABLE[kind].name()),
    })),
    ...(cells.length ? cells : [{ label: '0,0', detail: l10n.t('one cell: column, then row') }]),
  ];
}

function wordsAfter(key: ClaimKey, head: string, begun: string, board: Board): ClaimWord[] {
  const offer = (kind: ClaimKind | EventKind, label: string): ClaimWord => ({ label, detail: DETAILS[kind]?.() ?? '' });
  const isMust = key === CLAIM_TABLE.before.key;
  const event = (head.split(CLAIM_WORD).at(-1) ?? '').trim();
  if (!event) return [...grains(), ...(isMust && !head.trim() ? [offer('never', CLAIM_TABLE.never.word)] : [])];
  const verbs = EVENT_KINDS.filter((kind) => DETAILS[kind]);
  const taken = EVENT_KINDS.filter((kind) =>
    event.replaceAll(' ', '').endsWith(EVENT_TABLE[kind].verb.replaceAll(' ', '')),
  ).map((kind) => EVENT_TABLE[kind].takes);
  const placeWords = (): ClaimWord[] => places(board, /^[a-z]{2}/.test(begun));
  // Where a grain may stand, a sink's letter would mean one.
  if (taken.includes('grain'))
    return [
      ...grains(),
      ...(taken.includes('place') ? placeWords().filter(({ label }) => !/^[A-Z]$/.test(label)) : []),
    ];
  if (taken.includes('place')) return placeWords();
  if (VERB.test(event)) {
    const mayChain = isMust && !head.trim().startsWith(CLAIM_TABLE.never.word);
    const sameTime = { label: WHILE, detail: l10n.t('both happen in one pass') };
    return mayChain ? [offer('before', CLAIM_TABLE.before.word), sameTime] : [sameTime];
  }
  const begunVerb = verbs.find((kind) => EVENT_TABLE[kind].verb.startsWith(`${event.split(' ').at(-1)} `));
  if (begunVerb) return [offer(begunVerb, EVENT_TABLE[begunVerb].verb.split(' ')[1])];
  return verbs.map((kind) => offer(kind, EVENT_TABLE[kind].verb));
}

/** What may come next, given the value up to the cursor, and how many characters of it are typed already. */
export function claimWordsAfter(key: ClaimKey, typed: string, board: Board): { words: ClaimWord[]; begun: number } {
  const value = folded(typed);
  const item = value.slice(value.lastIndexOf(';') + 1);
  const start = item.lastIndexOf(' ') + 1;
  return { words: wordsAfter(key, item.slice(0, start), item.slice(start), board), begun: item.length - start };
}
