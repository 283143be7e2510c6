import { pointName, type Point } from './geometry';
import { GRAIN_TABLE, type Grain } from './grains';
import { tileText, type Tile } from './tiles';

/** In `must` and `trap` together. */
export const MAX_CLAIMS = 32;

/** By what the grain is when the pass begins. */
export type GrainKind = Grain | 'any';

/** One cell, or any cell where the file has this tile. */
export type Place = { readonly cell: Point } | { readonly tile: Tile };

/** Something that happens in a pass. */
export type PassEvent =
  | { readonly kind: 'enters'; readonly grain: GrainKind; readonly place: Place }
  | { readonly kind: 'lands'; readonly grain: GrainKind; readonly on: GrainKind };

/** `trap` is about some trap, and the rest are about every win. */
export type Claim =
  | { readonly kind: 'has' | 'never' | 'trap'; readonly event: PassEvent }
  | { readonly kind: 'before'; readonly event: PassEvent; readonly later: PassEvent };

export const CLAIM_KEYS = ['must', 'trap'] as const;
export type ClaimKey = (typeof CLAIM_KEYS)[number];

export function isClaimKey(key: string): key is ClaimKey {
  return (CLAIM_KEYS as readonly string[]).includes(key);
}

export function keyOfClaim({ kind }: Claim): ClaimKey {
  return kind === 'trap' ? 'trap' : 'must';
}

export function eventsOf(claim: Claim): PassEvent[] {
  return claim.kind === 'before' ? [claim.event, claim.later] : [claim.event];
}

/** Those of `must`, then those of `trap`. */
export function claimsOf({ must = [], trap = [] }: Partial<Record<ClaimKey, readonly Claim[]>>): Claim[] {
  return [...must, ...trap].slice(0, MAX_CLAIMS);
}

function grainText(grain: GrainKind): string {
  return grain === 'any' ? grain : GRAIN_TABLE[grain].letter;
}

export function eventText(event: PassEvent): string {
  if (event.kind === 'lands') return `${grainText(event.grain)} lands on ${grainText(event.on)}`;
  const { grain, place } = event;
  return `${grainText(grain)} enters ${'cell' in place ? pointName(place.cell) : tileText(place.tile)}`;
}

/** As a file spells it. */
export function claimText(claim: Claim): string {
  const text = eventsOf(claim).map(eventText).join(' before ');
  return claim.kind === 'never' ? `never ${text}` : text;
}

/** The value of `must` or `trap`. Null for none, which takes the key out. */
export function claimsText(claims: readonly Claim[]): string | null {
  return claims.length ? claims.map(claimText).join('; ') : null;
}
