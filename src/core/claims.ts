import { pointName, type Point } from './geometry';
import { GRAIN_TABLE, type Grain } from './grains';
import { tileText, type Tile } from './tiles';

/** In `must` and `trap` together. */
export const MAX_CLAIMS = 32;

/** By what the grain is when the pass begins. */
export type GrainKind = Grain | 'any';

/** One cell, or any cell where the file has this tile. */
export type Place = { readonly cell: Point } | { readonly tile: Tile };

/** An event is spelt as a grain, the verb, and what the verb `takes`. */
export const EVENT_TABLE = {
  enters: { verb: 'enters', takes: 'place' },
  lands: { verb: 'lands on', takes: 'grain' },
} as const satisfies Record<string, { verb: string; takes: keyof Targets }>;

/** `trap` is about some trap, and `must` about every win. A `word` stands before one event, or between two. */
export const CLAIM_TABLE = {
  has: { key: 'must', word: '', events: 1 },
  never: { key: 'must', word: 'never', events: 1 },
  before: { key: 'must', word: 'before', events: 2 },
  trap: { key: 'trap', word: '', events: 1 },
} as const satisfies Record<string, { key: ClaimKey; word: string; events: keyof Events }>;

type Targets = { place: { place: Place }; grain: { on: GrainKind } };
type Events = { 1: { event: PassEvent }; 2: { event: PassEvent; later: PassEvent } };

export type EventKind = keyof typeof EVENT_TABLE;
export type ClaimKind = keyof typeof CLAIM_TABLE;
export const EVENT_KINDS = Object.keys(EVENT_TABLE) as EventKind[];
export const CLAIM_KINDS = Object.keys(CLAIM_TABLE) as ClaimKind[];

/** Something that happens in a pass. */
export type PassEvent = {
  [Kind in EventKind]: Readonly<{ kind: Kind; grain: GrainKind } & Targets[(typeof EVENT_TABLE)[Kind]['takes']]>;
}[EventKind];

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
  return 'later' in claim ? [claim.event, claim.later] : [claim.event];
}

/** `later` is used only by a kind that has two events. */
export function claimOf(kind: ClaimKind, event: PassEvent, later: PassEvent): Claim {
  return { kind, event, ...(CLAIM_TABLE[kind].events === 2 && { later }) } as Claim;
}

/** What a claim means: `wanted` happens, and `unwanted` does not happen until after it. */
export function demandsOf(claim: Claim): { wanted?: PassEvent; unwanted?: PassEvent } {
  switch (claim.kind) {
    case 'has':
    case 'trap':
      return { wanted: claim.event };
    case 'never':
      return { unwanted: claim.event };
    case 'before':
      return { wanted: claim.event, unwanted: claim.later };
  }
}

export function grainsNamed(event: PassEvent): GrainKind[] {
  return 'on' in event ? [event.grain, event.on] : [event.grain];
}

export function placesNamed(event: PassEvent): Place[] {
  return 'place' in event ? [event.place] : [];
}

/** Those of `must`, then those of `trap`. */
export function claimsOf({ must = [], trap = [] }: Partial<Record<ClaimKey, readonly Claim[]>>): Claim[] {
  return [...must, ...trap].slice(0, MAX_CLAIMS);
}

function grainText(grain: GrainKind): string {
  return grain === 'any' ? grain : GRAIN_TABLE[grain].letter;
}

export function eventText(event: PassEvent): string {
  const target =
    'on' in event
      ? grainText(event.on)
      : 'cell' in event.place
        ? pointName(event.place.cell)
        : tileText(event.place.tile);
  return `${grainText(event.grain)} ${EVENT_TABLE[event.kind].verb} ${target}`;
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
