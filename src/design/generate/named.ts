// What a request's claims ask of the board, before any search.
import * as l10n from '@vscode/l10n';
import type { Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import {
  claimText,
  demandsOf,
  eventsOf,
  eventText,
  grainsNamed,
  keyOfClaim,
  MAX_CLAIMS,
  partsOf,
  placesNamed,
} from '../../core/claims';
import type { Claim, PassEvent, Place, SimpleEvent } from '../../core/claims';
import { contains, indexOf, pointName, type Point, type Size } from '../../core/geometry';
import { BLUE, isColoured, isPrimary, mix, RED, YELLOW, type Grain } from '../../core/grains';
import {
  actionOf,
  admissionOf,
  FLOOR,
  kindOf,
  tileOf,
  variantOf,
  WALL,
  type Tile,
  type TileKind,
} from '../../core/tiles';
import { TRICK_TABLE, trickName, type Trick } from '../../core/tricks';
import type { Mechanism } from './mechanisms';

const PRIMARIES = [RED, YELLOW, BLUE] as const;

export interface NamedPieces {
  /** Those that the board starts with. A colour that a dye or mixer is to make is not among them. */
  readonly grains: readonly Grain[];
  readonly tiles: readonly Tile[];
  /** Some tile of each. */
  readonly kinds: readonly TileKind[];
  readonly cells: readonly Point[];
  /** The cells that a grain must get into, and not only stand on. */
  readonly openCells: readonly Point[];
}

export function namedBy(
  claims: readonly Claim[],
  needed: readonly Mechanism[],
  more: readonly PassEvent[] = [],
): NamedPieces {
  const events = [...claims.flatMap(eventsOf), ...more].flatMap(partsOf);
  const places = events.flatMap(placesNamed);
  const kinds = [...new Set(places.flatMap((place) => ('tileKind' in place ? [place.tileKind] : [])))];
  const cellsOf = (among: readonly Place[]): Point[] => among.flatMap((place) => ('cell' in place ? [place.cell] : []));
  const dyes = events.flatMap((event): Place[] =>
    event.kind === 'becomes' && event.on !== 'any' && !needed.includes('mixers') && !kinds.includes('mixer')
      ? [{ tile: tileOf('dye', event.on) }]
      : [],
  );
  const tiles = [
    ...new Set(
      [...places, ...dyes].flatMap((place) =>
        'tile' in place && ![FLOOR, WALL].includes(place.tile) ? [place.tile] : [],
      ),
    ),
  ];
  const mixes = needed.includes('mixers') || tiles.includes(tileOf('mixer')) || kinds.includes('mixer');
  const sourcesOf = (grain: Grain): readonly Grain[] => {
    if (!isColoured(grain)) return [grain];
    if (tiles.includes(tileOf('dye', grain))) return [];
    if (!mixes || isPrimary(grain)) return [grain];
    return PRIMARIES.filter((first) => PRIMARIES.some((second) => mix(first, second) === grain));
  };
  const grains = events.flatMap(grainsNamed).flatMap((grain) => (grain === 'any' ? [] : sourcesOf(grain)));
  return {
    grains: [...new Set(grains)],
    tiles,
    kinds,
    cells: cellsOf(places),
    openCells: cellsOf(events.filter(({ kind }) => kind !== 'landsAt').flatMap(placesNamed)),
  };
}

/** The named pieces that a board lacks, and the named cells that are wall. */
export function countMissing(board: Board, { grains, tiles, kinds, openCells }: NamedPieces): number {
  return (
    grains.filter((grain) => !board.cells.some((cell) => grainIn(cell) === grain)).length +
    tiles.filter((tile) => !board.cells.some((cell) => tileIn(cell) === tile)).length +
    kinds.filter((kind) => !board.cells.some((cell) => kindOf(tileIn(cell)) === kind)).length +
    openCells.filter((cell) => board.cells[indexOf(board, cell)] === WALL).length
  );
}

function isAgainstRules(claim: Claim): boolean {
  return demandsOf(claim).some(({ wanted }) => wanted && partsOf(wanted).some(cannotHappen));
}

function cannotHappen(event: SimpleEvent): boolean {
  if (event.kind !== 'enters' || !('tile' in event.place) || event.grain === 'any') return false;
  const { tile } = event.place;
  if (actionOf(tile) === 'destroys') return isColoured(event.grain);
  return admissionOf(tile) === 'itsColour' && variantOf(tile) !== event.grain;
}

function contradicts(first: Claim, second: Claim): boolean {
  if (keyOfClaim(first) !== 'must' || keyOfClaim(second) !== 'must') return false;
  const isSame = (one?: PassEvent, other?: PassEvent): boolean =>
    !!one && !!other && eventText(one) === eventText(other);
  return demandsOf(first).some((one) =>
    demandsOf(second).some(
      (other) => isSame(one.unwanted, other.wanted) && (!one.wanted || isSame(one.wanted, other.unwanted)),
    ),
  );
}

/** Why these claims cannot go with needing some tricks and doing without others. */
export function clashRefusal(
  claims: readonly Claim[],
  tricks: readonly Trick[],
  without: readonly Trick[],
): string | undefined {
  for (const claim of claims.filter((each) => keyOfClaim(each) === 'must')) {
    const forbidden = tricks.find((trick) => {
      const event = TRICK_TABLE[trick].claim;
      return event && contradicts(claim, { kind: 'has', event });
    });
    if (forbidden) return l10n.t('A level that needs {0} breaks "{1}".', trickName(forbidden), claimText(claim));
    // A trick with a tool takes more than its event.
    const implied = without.find((trick) => {
      const { claim: event, tool } = TRICK_TABLE[trick];
      return event && !tool && claim.kind === 'has' && eventText({ ...claim.event, grain: 'any' }) === eventText(event);
    });
    if (implied) return l10n.t('A level in which "{1}" holds needs {0}.', trickName(implied), claimText(claim));
  }
  return undefined;
}

/** Why no board of this size can bear the claims out, where that is plain without a search. */
export function claimsRefusal(claims: readonly Claim[], { cells }: NamedPieces, size: Size): string | undefined {
  if (claims.length > MAX_CLAIMS) return l10n.t('A level has at most {0} claims.', MAX_CLAIMS);
  const entered = claims
    .flatMap(eventsOf)
    .flatMap(partsOf)
    .filter(({ kind }) => kind !== 'landsAt')
    .flatMap(placesNamed);
  if (entered.some((place) => 'tile' in place && place.tile === WALL))
    return l10n.t('This claim names a wall, which no grain can enter.');
  const outside = cells.find((cell) => !contains(size, cell));
  if (outside) {
    const last = pointName({ x: size.width - 1, y: size.height - 1 });
    return l10n.t('The cell {0} is outside the board, whose last cell is {1}.', pointName(outside), last);
  }
  for (const claim of claims) {
    if (isAgainstRules(claim) || contradicts(claim, claim))
      return l10n.t('By the rules, "{0}" can hold in no level.', claimText(claim));
    const other = claims.find((each) => contradicts(claim, each));
    if (other) return l10n.t('"{0}" and "{1}" cannot both hold.', claimText(claim), claimText(other));
  }
  return undefined;
}
