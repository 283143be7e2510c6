// Reads the items of `must` and `trap`, and where each part of one stands.
import { CLAIM_KINDS, CLAIM_TABLE, claimOf, EVENT_KINDS, EVENT_TABLE, MAX_CLAIMS, placesNamed } from '../core/claims';
import type { Claim, ClaimKey, GrainKind, PassEvent, Place } from '../core/claims';
import { GRAIN_TABLE, GRAINS } from '../core/grains';
import { ALL_TILES, tileText } from '../core/tiles';
import { halfWidth } from '../core/typed';
import { textOf } from './bytes';
import { isSpace, trimmedSpan } from './text';

/** Stands in a claim for a cell that an edit cut away. */
export const CUT_CELL = '?';
/** Readable or not. This bounds the work on a huge line. */
export const MOST_ITEMS_READ = 1000;

export type Columns = readonly [start: number, end: number];

/** Why an item cannot be read, and the part of the value that is to blame. */
export interface Fault {
  readonly fault: 'verb' | 'two-events' | 'grain' | 'place' | 'cut' | 'order' | 'not-event';
  readonly at: Columns;
}

export interface ClaimItem {
  readonly at: Columns;
  readonly reading: Claim | Fault;
  /** None in an unreadable item, unless all that it lacks is a cell that was cut away. */
  readonly places: readonly { readonly place: Place; readonly at: Columns }[];
}

export const GRAIN_WORDS: ReadonlyMap<string, GrainKind> = new Map<string, GrainKind>([
  ['any', 'any'],
  ...GRAINS.flatMap((grain) => [[GRAIN_TABLE[grain].letter, grain] as const, [GRAIN_TABLE[grain].id, grain] as const]),
]);
const TILE_WORDS = new Map(ALL_TILES.map((tile) => [tileText(tile).toLowerCase(), tile]));
/** Has one group for each of `EVENT_KINDS`. */
export const VERB = new RegExp(
  EVENT_KINDS.map((kind) => `(${EVENT_TABLE[kind].verb.replaceAll(' ', ' *')})`).join('|'),
);
/** The kinds of claim that have a word of their own. */
export const WORDED_KINDS = CLAIM_KINDS.filter((kind) => CLAIM_TABLE[kind].word);
const JOINERS = WORDED_KINDS.filter((kind) => CLAIM_TABLE[kind].events === 2);
const JOINER = new RegExp(`(${JOINERS.map((kind) => CLAIM_TABLE[kind].word).join('|')})`);

/** Stands for a character that has no plain form, and is in no word. */
const FOREIGN = 0x7f;
/** By UTF-16 unit, filled in as each is met. */
const PLAIN_CODES = new Uint8Array(0x10000);

function plainCode(character: string): number {
  const form = isSpace(character) ? ' ' : halfWidth(character.normalize('NFKC')).trim().toLowerCase();
  return /^[ -~]$/.test(form) ? form.charCodeAt(0) : FOREIGN;
}

/** In lower case, with plain signs and spaces. Every character keeps its column. */
export function folded(typed: string): string {
  const codes = new Uint8Array(typed.length);
  for (let at = 0; at < typed.length; at++) codes[at] = PLAIN_CODES[typed.charCodeAt(at)] ||= plainCode(typed[at]);
  return textOf(codes) ?? '';
}

function readPlace(text: string): Place | undefined {
  const cell = /^(?:[([] *)?(\d{1,6}) *, *(\d{1,6})(?: *[)\]])?$/.exec(text);
  if (cell) return { cell: { x: Number(cell[1]), y: Number(cell[2]) } };
  const tile = TILE_WORDS.get(text.replaceAll(' ', ''));
  return tile === undefined ? undefined : { tile };
}

/** `target` is the place or grain after the verb. */
function readEvent(value: string, start: number, end: number): Fault | { event: PassEvent; target: Columns } {
  const verb = VERB.exec(value.slice(start, end));
  if (!verb) return { fault: 'verb', at: trimmedSpan(value, start, end) };
  const subject = trimmedSpan(value, start, start + verb.index);
  const target = trimmedSpan(value, start + verb.index + verb[0].length, end);
  const what = value.slice(...target);
  if (VERB.test(what)) return { fault: 'two-events', at: target };
  const grain = GRAIN_WORDS.get(value.slice(...subject));
  if (grain === undefined) return { fault: 'grain', at: subject };
  const kind = EVENT_KINDS[verb.indexOf(verb[0], 1) - 1];
  const { takes } = EVENT_TABLE[kind];
  const found = { place: { place: readPlace(what) }, grain: { on: GRAIN_WORDS.get(what) } }[takes];
  if (Object.values(found).every(Boolean)) return { event: { kind, grain, ...found } as PassEvent, target };
  return { fault: takes === 'place' && what === CUT_CELL ? 'cut' : takes, at: target };
}

function readBareItem(key: ClaimKey, value: string, at: Columns): ClaimItem {
  const unreadable = (reading: Fault): ClaimItem => ({ at, reading, places: [] });
  const opener = WORDED_KINDS.find(
    (kind) => !JOINERS.includes(kind) && value.startsWith(CLAIM_TABLE[kind].word, at[0]),
  );
  const opening = opener ? CLAIM_TABLE[opener].word : '';
  const start = at[0] + opening.length;
  const [first, joiner = '', , excess] = value.slice(start, at[1]).split(JOINER, 4);
  if (excess || (opener && joiner)) return unreadable({ fault: 'order', at });
  const read = [readEvent(value, start, start + first.length)];
  if (joiner) read.push(readEvent(value, start + first.length + joiner.length, at[1]));
  const faults = read.filter((each) => 'fault' in each);
  const fault = faults.find((each) => each.fault !== 'cut');
  if (fault) return unreadable(fault);
  const kind = CLAIM_KINDS.find((each) => CLAIM_TABLE[each].key === key && CLAIM_TABLE[each].word === opening + joiner);
  if (!kind) return unreadable({ fault: 'not-event', at });
  const events = read.filter((each) => 'event' in each);
  const places = events.flatMap(({ event, target }) => placesNamed(event).map((place) => ({ place, at: target })));
  return { at, reading: faults.at(0) ?? claimOf(kind, events[0].event, events[1]?.event), places };
}

/** A closing full stop is passed over, unless it is the floor of `r enters .`. */
function readItem(key: ClaimKey, value: string, at: Columns): ClaimItem {
  const item = readBareItem(key, value, at);
  const hasBadWord = 'fault' in item.reading && ['grain', 'place'].includes(item.reading.fault);
  if (!hasBadWord || value[at[1] - 1] !== '.') return item;
  return { ...readBareItem(key, value, trimmedSpan(value, at[0], at[1] - 1)), at };
}

/** The items of a value, as far as one past `MOST_ITEMS_READ`. */
export function claimItems(key: ClaimKey, typed: string): ClaimItem[] {
  const value = folded(typed);
  const items: ClaimItem[] = [];
  for (const { 0: item, index } of value.matchAll(/[^; ][^;]*/g)) {
    if (items.push(readItem(key, value, trimmedSpan(value, index, index + item.length))) > MOST_ITEMS_READ) break;
  }
  return items;
}

/** One item of `must` or `trap`. Undefined if it cannot be read. */
export function readClaim(key: ClaimKey, typed: string): Claim | undefined {
  const { reading } = readItem(key, folded(typed), trimmedSpan(typed));
  return 'fault' in reading ? undefined : reading;
}

/** An item that cannot be read is left out, as are those past the limit. */
export function readClaims(key: ClaimKey, typed: string): Claim[] {
  return claimItems(key, typed)
    .slice(0, MOST_ITEMS_READ)
    .flatMap(({ reading }) => ('fault' in reading ? [] : reading))
    .slice(0, MAX_CLAIMS);
}
