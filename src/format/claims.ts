// Reads the items of `must` and `trap`, and where each part of one stands.
import { CLAIM_KINDS, CLAIM_TABLE, claimOf, MAX_CLAIMS, together, WHILE } from '../core/claims';
import type { Claim, ClaimKey, Place, SimpleEvent } from '../core/claims';
import { halfWidth } from '../core/typed';
import { textOf } from './bytes';
import { readEvent, type Columns, type Fault } from './claim-events';
import { isSpace, trimmedSpan } from './text';

/** Readable or not. This bounds the work on a huge line. */
export const MOST_ITEMS_READ = 1000;

export interface ClaimItem {
  readonly at: Columns;
  readonly reading: Claim | Fault;
  /** None in an unreadable item, unless all that it lacks is a cell that was cut away. */
  readonly places: readonly { readonly place: Place; readonly at: Columns }[];
}

/** Also `then`, which people type for it. */
export const BEFORE = new RegExp(`${CLAIM_TABLE.before.word}|then`, 'g');
/** In one claim. Each costs a search. */
export const MOST_EVENTS = 256;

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

/** The parts of a span that lie between the matches. */
function between(value: string, [start, end]: Columns, joiner: RegExp): Columns[] {
  const spans: Columns[] = [];
  let from = start;
  for (const { 0: word, index } of value.slice(start, end).matchAll(joiner)) {
    if (spans.push([from, start + index]) > MOST_EVENTS) break;
    from = start + index + word.length;
  }
  return [...spans, [from, end]];
}

function readBareItem(key: ClaimKey, value: string, at: Columns): ClaimItem {
  const unreadable = (reading: Fault): ClaimItem => ({ at, reading, places: [] });
  const opening = value.startsWith(CLAIM_TABLE.never.word, at[0]) ? CLAIM_TABLE.never.word : '';
  const links = between(value, [at[0] + opening.length, at[1]], BEFORE);
  if (opening && links.length > 1) return unreadable({ fault: 'order', at });
  const spans = links.map((link) => between(value, link, new RegExp(WHILE, 'g')));
  if (spans.flat().length > MOST_EVENTS) return unreadable({ fault: 'too-long', at });
  const read = spans.map((link) => link.map((span) => readEvent(value, span)));
  const faults = read.flat().filter((each) => 'fault' in each);
  const fault = faults.find((each) => each.fault !== 'cut');
  if (fault) return unreadable(fault);
  const word = links.length > 1 ? CLAIM_TABLE.before.word : opening;
  const kind = CLAIM_KINDS.find((each) => CLAIM_TABLE[each].key === key && CLAIM_TABLE[each].word === word);
  if (!kind) return unreadable({ fault: 'not-event', at });
  const places = read
    .flat()
    .flatMap((each) => ('event' in each && 'place' in each.event ? { place: each.event.place, at: each.target } : []));
  const events = read.map((link) => link.flatMap((each): SimpleEvent[] => ('event' in each ? [each.event] : [])));
  return { at, reading: faults.at(0) ?? claimOf(kind, events.map(together)), places };
}

/** A closing full stop is passed over, unless it is the floor of `r enters .`. */
function readItem(key: ClaimKey, value: string, at: Columns): ClaimItem {
  const item = readBareItem(key, value, at);
  const hasBadWord = 'fault' in item.reading && ['grain', 'place', 'target', 'extra'].includes(item.reading.fault);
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
