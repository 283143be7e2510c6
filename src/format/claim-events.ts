// Reads one event of a claim, such as `r lands on %`, from folded text.
import { EVENT_KINDS, EVENT_TABLE, type GrainKind, type Place, type SimpleEvent } from '../core/claims';
import { GRAIN_TABLE, GRAINS } from '../core/grains';
import { ALL_TILES, FLOOR, isSolid, kindOf, TILE_KINDS, tileOf, tileText, WALL, type TileKind } from '../core/tiles';
import { trimmedSpan } from './text';

/** Stands in a claim for a cell that an edit cut away. */
export const CUT_CELL = '?';

export type Columns = readonly [start: number, end: number];

/** Why an item cannot be read, and the part of the value that is to blame. */
export interface Fault {
  readonly fault:
    | 'verb'
    | 'two-events'
    | 'grain'
    | 'place'
    | 'target'
    | 'extra'
    | 'on'
    | 'merges'
    | 'cut'
    | 'order'
    | 'too-long'
    | 'not-event';
  readonly at: Columns;
}

export const GRAIN_WORDS: ReadonlyMap<string, GrainKind> = new Map<string, GrainKind>([
  ['any', 'any'],
  ...GRAINS.flatMap((grain) => [[GRAIN_TABLE[grain].letter, grain] as const, [GRAIN_TABLE[grain].id, grain] as const]),
]);
export const PLACE_KINDS = TILE_KINDS.filter((kind) => kind !== 'floor' && kind !== 'wall');
const GLASS: Place = { tileKind: 'glass' };
const PLACE_WORDS = new Map<string, Place>([
  ...ALL_TILES.map((tile) => [tileText(tile).toLowerCase(), { tile }] as const),
  ...PLACE_KINDS.map((tileKind) => [tileKind, { tileKind }] as const),
  ['pane', GLASS],
  ['wall', { tile: WALL }],
  ['floor', { tile: FLOOR }],
]);

/** Those of the language, then others that people type. */
export const VERBS = [
  ...new Set(EVENT_KINDS.map((kind) => EVENT_TABLE[kind].verb)),
  ...['rests on', 'stops against', 'stops on', 'is on', 'merges'],
];
/** Has one group for each of `VERBS`. */
export const VERB = new RegExp(VERBS.map((verb) => `(${verb.replaceAll(' ', ' *')})`).join('|'));

function readPlace(text: string): Place | undefined {
  const cell = /^(?:[([] *)?(\d{1,6}) *, *(\d{1,6})(?: *[)\]])?$/.exec(text);
  return cell ? { cell: { x: Number(cell[1]), y: Number(cell[2]) } } : PLACE_WORDS.get(text.replaceAll(' ', ''));
}

function tileKindIn(place: Place | undefined): TileKind | undefined {
  return !place || 'cell' in place ? undefined : 'tile' in place ? kindOf(place.tile) : place.tileKind;
}

/** Undefined where "on" could mean in the cell, or above it. */
function verbMeant(typed: string, what: string): string | undefined {
  const isGrain = GRAIN_WORDS.has(what);
  const kind = isGrain ? undefined : tileKindIn(readPlace(what));
  const isUnknown = !isGrain && !readPlace(what);
  if (typed === 'stops against') return 'lands on';
  if (typed === 'rests on') return kind === 'plate' ? undefined : 'lands on';
  if (typed !== 'stops on' && typed !== 'is on') return typed;
  if (kind === 'plate') return typed.replace('on', 'at');
  return isGrain || isUnknown || (kind && isSolid(tileOf(kind))) ? 'lands on' : undefined;
}

function withoutArticle(value: string, start: number, end: number): Columns {
  const span = trimmedSpan(value, start, end);
  return value.startsWith('the ', span[0]) && span[1] > span[0] + 4 ? trimmedSpan(value, span[0] + 4, span[1]) : span;
}

/** `target` is where the event's place stands. */
export function readEvent(value: string, [start, end]: Columns): Fault | { event: SimpleEvent; target: Columns } {
  const match = VERB.exec(value.slice(start, end));
  if (!match) return { fault: 'verb', at: trimmedSpan(value, start, end) };
  const typedVerb = VERBS[match.indexOf(match[0], 1) - 1];
  const subject = withoutArticle(value, start, start + match.index);
  const target = withoutArticle(value, start + match.index + match[0].length, end);
  const [who, what] = [value.slice(...subject), value.slice(...target)];
  if (VERB.test(what)) return { fault: 'two-events', at: target };
  const grain = GRAIN_WORDS.get(who);
  if (typedVerb === 'breaks' && (what === '' || what === '.')) {
    const place = grain === undefined ? readPlace(who) : GLASS;
    if (place) return { event: { kind: 'breaks', grain: grain ?? 'any', place }, target: subject };
    if (who === CUT_CELL) return { fault: 'cut', at: subject };
  }
  if (grain === undefined) return { fault: 'grain', at: subject };
  if (typedVerb === 'merges') return { fault: 'merges', at: trimmedSpan(value, start, end) };
  const verb = verbMeant(typedVerb, what);
  if (!verb) return { fault: 'on', at: [start + match.index, start + match.index + match[0].length] };
  const kinds = EVENT_KINDS.filter((kind) => EVENT_TABLE[kind].verb === verb);
  const [place, on] = [readPlace(what), GRAIN_WORDS.get(what)];
  const taken = { place: place && { place }, grain: on && { on }, nothing: what === '' && {} };
  const kind = kinds.find((each) => taken[EVENT_TABLE[each].takes]);
  if (kind) return { event: { kind, grain, ...taken[EVENT_TABLE[kind].takes] } as SimpleEvent, target };
  const { takes } = EVENT_TABLE[kinds[kinds.length - 1]];
  if (takes === 'place' && what === CUT_CELL) return { fault: 'cut', at: target };
  return { fault: kinds.length > 1 ? 'target' : takes === 'nothing' ? 'extra' : takes, at: target };
}
