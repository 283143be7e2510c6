import type { Board } from './board';
import { tileIn } from './cells';
import { pointName, pointOf, samePoint, type Point } from './geometry';
import { GRAIN_TABLE, type Grain } from './grains';
import { kindOf, tileText, type Tile, type TileKind } from './tiles';

/** In `must` and `trap` together. */
export const MAX_CLAIMS = 32;

/** By what the grain is when the pass begins. */
export type GrainKind = Grain | 'any';

/** One cell, or any cell where the file has this tile, or a tile of this kind. */
export type Place = { readonly cell: Point } | { readonly tile: Tile } | { readonly tileKind: TileKind };

/** An event is spelt as a grain, the verb, and what the verb `takes`. Of two with one verb, the first that fits is meant. */
export const EVENT_TABLE = {
  enters: { verb: 'enters', takes: 'place' },
  lands: { verb: 'lands on', takes: 'grain' },
  landsAt: { verb: 'lands on', takes: 'place' },
  breaks: { verb: 'breaks', takes: 'place' },
  slides: { verb: 'slides', takes: 'nothing' },
  balances: { verb: 'balances', takes: 'nothing' },
  jams: { verb: 'jams', takes: 'nothing' },
  becomes: { verb: 'becomes', takes: 'grain' },
  isAt: { verb: 'is at', takes: 'place' },
  stops: { verb: 'stops at', takes: 'place' },
} as const satisfies Record<string, { verb: string; takes: keyof Targets }>;

/** Joins events that happen in one pass. */
export const WHILE = 'while';

/** `trap` is about some trap, and `must` about every win. A `word` stands before one event, or between each two of a chain. */
export const CLAIM_TABLE = {
  has: { key: 'must', word: '', events: 1 },
  never: { key: 'must', word: 'never', events: 1 },
  before: { key: 'must', word: 'before', events: 'chain' },
  trap: { key: 'trap', word: '', events: 1 },
} as const satisfies Record<string, { key: ClaimKey; word: string; events: keyof Events }>;

type Targets = { place: { place: Place }; grain: { on: GrainKind }; nothing: unknown };
type Events = { 1: { event: PassEvent }; chain: { event: PassEvent; later: readonly PassEvent[] } };

export type EventKind = keyof typeof EVENT_TABLE;
export type ClaimKind = keyof typeof CLAIM_TABLE;
export const EVENT_KINDS = Object.keys(EVENT_TABLE) as EventKind[];
export const CLAIM_KINDS = Object.keys(CLAIM_TABLE) as ClaimKind[];

/** What one grain does in a pass. */
export type SimpleEvent = {
  [Kind in EventKind]: Readonly<{ kind: Kind; grain: GrainKind } & Targets[(typeof EVENT_TABLE)[Kind]['takes']]>;
}[EventKind];

/** Something that happens in a pass, with whatever must happen `during` the same one. */
export type PassEvent = SimpleEvent & { readonly during?: readonly SimpleEvent[] };

export type Claim = {
  [Kind in ClaimKind]: Readonly<{ kind: Kind } & Events[(typeof CLAIM_TABLE)[Kind]['events']]>;
}[ClaimKind];

export const CLAIM_KEYS = ['must', 'trap'] as const;
export type ClaimKey = (typeof CLAIM_KEYS)[number];

export function isClaimKey(key: string): key is ClaimKey {
  return (CLAIM_KEYS as readonly string[]).includes(key);
}

export function keyOfClaim({ kind }: Claim): ClaimKey {
  return CLAIM_TABLE[kind].key;
}

export function eventsOf(claim: Claim): PassEvent[] {
  return 'later' in claim ? [claim.event, ...claim.later] : [claim.event];
}

export function partsOf({ during = [], ...first }: PassEvent): SimpleEvent[] {
  return [first, ...during];
}

export function together([first, ...during]: readonly SimpleEvent[]): PassEvent {
  return during.length > 0 ? { ...first, during } : first;
}

/** Only a chain uses more events than the first. */
export function claimOf(kind: ClaimKind, [event, ...later]: readonly PassEvent[]): Claim {
  return { kind, event, ...(CLAIM_TABLE[kind].events === 'chain' && { later }) } as Claim;
}

/** `wanted` happens, and `unwanted` does not happen until after it. */
export interface Demand {
  readonly wanted?: PassEvent;
  readonly unwanted?: PassEvent;
}

/** What a claim means: all of these. */
export function demandsOf(claim: Claim): Demand[] {
  switch (claim.kind) {
    case 'has':
    case 'trap':
      return [{ wanted: claim.event }];
    case 'never':
      return [{ unwanted: claim.event }];
    case 'before':
      return claim.later.map((unwanted, index) => ({ wanted: eventsOf(claim)[index], unwanted }));
  }
}

export function grainsNamed(event: PassEvent): GrainKind[] {
  return partsOf(event).flatMap((part) => ('on' in part ? [part.grain, part.on] : [part.grain]));
}

export function placesNamed(event: PassEvent): Place[] {
  return partsOf(event).flatMap((part) => ('place' in part ? [part.place] : []));
}

/** Whether the cell with this index is the place, or one of its cells. */
export function isPlace(board: Board, index: number, place: Place): boolean {
  if ('cell' in place) return samePoint(pointOf(board, index), place.cell);
  const tile = tileIn(board.cells[index]);
  return 'tile' in place ? tile === place.tile : kindOf(tile) === place.tileKind;
}

/** Those of `must`, then those of `trap`. */
export function claimsOf({ must = [], trap = [] }: Partial<Record<ClaimKey, readonly Claim[]>>): Claim[] {
  return [...must, ...trap].slice(0, MAX_CLAIMS);
}

function grainText(grain: GrainKind): string {
  return grain === 'any' ? grain : GRAIN_TABLE[grain].letter;
}

function placeText(place: Place): string {
  return 'cell' in place ? pointName(place.cell) : 'tile' in place ? tileText(place.tile) : place.tileKind;
}

export function eventText(event: PassEvent): string {
  const spelt = (part: SimpleEvent): string => {
    const target = 'on' in part ? grainText(part.on) : 'place' in part ? placeText(part.place) : '';
    return `${grainText(part.grain)} ${EVENT_TABLE[part.kind].verb} ${target}`.trimEnd();
  };
  return partsOf(event).map(spelt).join(` ${WHILE} `);
}

/** As a file spells it. */
export function claimText(claim: Claim): string {
  const { word } = CLAIM_TABLE[claim.kind];
  const texts = eventsOf(claim).map(eventText);
  return texts.length > 1 ? texts.join(` ${word} `) : `${word} ${texts[0]}`.trimStart();
}

/** The value of `must` or `trap`. Null for none, which takes the key out. */
export function claimsText(claims: readonly Claim[]): string | null {
  return claims.length ? claims.map(claimText).join('; ') : null;
}
