import type { Claim, ClaimKey, GrainKind, PassEvent, Place } from '../core/claims';
import { GRAIN_TABLE, GRAINS } from '../core/grains';
import { ALL_TILES, tileText } from '../core/tiles';

function readGrain(typed: string): GrainKind | undefined {
  const word = typed.toLowerCase();
  if (word === 'any') return word;
  return GRAINS.find((grain) => GRAIN_TABLE[grain].letter === word || GRAIN_TABLE[grain].id === word);
}

function readPlace(typed: string): Place | undefined {
  const bare = typed.replace(/\s/g, '').toLowerCase();
  const cell = /^\(?(\d{1,4}),(\d{1,4})\)?$/.exec(bare);
  if (cell) return { cell: { x: Number(cell[1]), y: Number(cell[2]) } };
  const tile = ALL_TILES.find((each) => tileText(each).toLowerCase() === bare);
  return tile === undefined ? undefined : { tile };
}

function readEvent(typed: string): PassEvent | undefined {
  const [, who = '', verb, what = ''] = /^([a-z]+?) ?(enters|lands ?on) ?(.+)$/i.exec(typed.trim()) ?? [];
  const grain = readGrain(who);
  if (grain === undefined) return undefined;
  if (/^enters/i.test(verb)) {
    const place = readPlace(what);
    return place && { kind: 'enters', grain, place };
  }
  const on = readGrain(what);
  return on && { kind: 'lands', grain, on };
}

/** One item of `must` or `trap`. Undefined if it cannot be read. */
export function readClaim(key: ClaimKey, typed: string): Claim | undefined {
  const text = typed.trim().replace(/\s+/g, ' ');
  const isNever = /^never/i.test(text);
  const parts = text.replace(/^never/i, '').split(/before/i, 3);
  const [event, later] = parts.map(readEvent);
  if (!event) return undefined;
  if (parts.length === 1)
    return key === 'must' ? { kind: isNever ? 'never' : 'has', event } : isNever ? undefined : { kind: 'trap', event };
  return key === 'must' && later && parts.length === 2 && !isNever ? { kind: 'before', event, later } : undefined;
}

/** An item that cannot be read is left out. */
export function readClaims(key: ClaimKey, value: string): Claim[] {
  return value.split(';').flatMap((item) => readClaim(key, item) ?? []);
}
