// Places a file's claims in its text, and reports those that cannot be read or do not fit the board.
import * as l10n from '@vscode/l10n';
import type { Board } from '../core/board';
import { grainIn, tileIn } from '../core/cells';
import {
  CLAIM_KEYS,
  eventsOf,
  grainsNamed,
  MAX_CLAIMS,
  partsOf,
  placesNamed,
  type Claim,
  type SimpleEvent,
} from '../core/claims';
import { contains, indexOf, pointName } from '../core/geometry';
import { grainName, isColoured, isPrimary, type Grain } from '../core/grains';
import { ALL_TILES, kindOf, TILE_TABLE, tileName, tileOf, WALL, type Tile } from '../core/tiles';
import { unreadableClaim } from './claim-causes';
import { claimItems, MOST_ITEMS_READ } from './claims';
import { placed, type ProblemList } from './problems';
import { rangeOn } from './text';
import type { HeaderEntry, TextRange } from './types';

interface PlacedClaim {
  readonly claim: Claim;
  readonly range: TextRange;
}

/** In the order of `claimsOf`. */
export function placeClaims(entries: readonly HeaderEntry[], problems: ProblemList): PlacedClaim[] {
  const claims: PlacedClaim[] = [];
  let excess: TextRange | undefined;
  for (const key of CLAIM_KEYS) {
    const entry = entries.find((each) => each.key === key);
    if (!entry) continue;
    const { start, end } = entry.valueRange;
    for (const [count, { at, reading }] of claimItems(key, entry.value).entries()) {
      const range = rangeOn(start.line, start.character + at[0], start.character + at[1]);
      if (claims.length === MAX_CLAIMS || count === MOST_ITEMS_READ) {
        excess ??= { start: range.start, end };
        break;
      }
      if (!('fault' in reading)) claims.push({ claim: reading, range });
      else problems.add('warning', () => placed(unreadableClaim(key, entry.value, at, reading), range));
    }
  }
  if (excess) {
    const message = l10n.t('A level has at most {0} claims. Those from here on are left out.', MAX_CLAIMS);
    const problem = { code: 'too-many-claims', message, range: excess };
    problems.add('warning', () => problem);
  }
  return claims;
}

/** What a board has, and for grains what a dye or mixer on it might make. */
class BoardContents {
  private readonly tiles = new Uint8Array(256);
  private readonly grains = new Uint8Array(8);

  constructor(private readonly board: Board) {
    for (const cell of board.cells) this.tiles[tileIn(cell)] = this.grains[grainIn(cell)] = 1;
  }

  /** Why the event can never happen, where a glance shows it. */
  whyImpossible(event: SimpleEvent): string | undefined {
    const absent = grainsNamed(event)
      .filter((grain) => grain !== 'any')
      .find((grain) => !this.mayHave(grain));
    if (absent) return this.none(grainName(absent));
    if (!('place' in event)) return undefined;
    const { place } = event;
    if ('tileKind' in place) {
      const isThere = ALL_TILES.some((tile) => this.tiles[tile] && kindOf(tile) === place.tileKind);
      if (!isThere) return this.none(TILE_TABLE[place.tileKind].name());
    }
    const tile: Tile =
      'tileKind' in place
        ? tileOf(place.tileKind)
        : 'tile' in place
          ? place.tile
          : tileIn(this.board.cells[indexOf(this.board, place.cell)]);
    if (event.kind === 'breaks' && kindOf(tile) !== 'glass')
      return l10n.t('Only glass breaks, and this claim names something else.');
    if (tile === WALL && event.kind !== 'landsAt') return l10n.t('This claim names a wall, which no grain can enter.');
    return 'tileKind' in place || this.tiles[tile] ? undefined : this.none(tileName(tile));
  }

  private none(name: string): string {
    return l10n.t('The board has no {0}, so this event can never happen.', name);
  }

  private mayHave(grain: Grain): boolean {
    if (this.grains[grain]) return true;
    if (!isColoured(grain)) return false;
    return Boolean(this.tiles[tileOf('dye', grain)] || (!isPrimary(grain) && this.tiles[tileOf('mixer')]));
  }
}

/** These claims are still proved. A `never` among them would hold for no good reason. */
export function reportStrayClaims(board: Board, claims: readonly PlacedClaim[], problems: ProblemList): void {
  if (!claims.length) return;
  const contents = new BoardContents(board);
  for (const { claim, range } of claims) {
    const events = eventsOf(claim);
    const cells = events.flatMap(placesNamed).flatMap((place) => ('cell' in place ? place.cell : []));
    const outside = cells.find((cell) => !contains(board, cell));
    if (outside) {
      const last = pointName({ x: board.width - 1, y: board.height - 1 });
      const message = l10n.t('The cell {0} is outside the board, whose last cell is {1}.', pointName(outside), last);
      problems.add('warning', () => ({ code: 'claim-outside', message, range }));
      continue;
    }
    const message = events
      .flatMap(partsOf)
      .map((event) => contents.whyImpossible(event))
      .find(Boolean);
    if (message) problems.add('info', () => ({ code: 'claim-impossible', message, range }));
  }
}
