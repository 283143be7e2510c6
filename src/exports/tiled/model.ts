import * as l10n from '@vscode/l10n';
import type { Point, Size } from '../../core/geometry';
import { figure } from '../../core/words';
import { Unconvertible } from '../types';

// Names that exported maps hold, and so are kept for good.

/** The tile property that says what a tile is: a cell as a file writes it, or `LOCK`. */
export const PIECE_PROPERTY = 'gfl';
export const LOCK = 'lock';
/** The map property that keeps comments and spacing. Its dot keeps it apart from every header key. */
export const SOURCE_PROPERTY = 'gfl.source';
export const LAYER_NAMES = ['Tiles', 'Grains', 'Locks'] as const;

/** The bits of a global tile id that are not flags. */
export const TILE_ID_BITS = 0x0fffffff;

/** With the size of the map, this bounds what a small file can unpack into. */
export const MAX_LAYERS = 32;

const PAST_LIMIT = {
  layers: (limit: string) => l10n.t('This map is past the limit of {0} layers.', limit),
  tilesets: (limit: string) => l10n.t('This map is past the limit of {0} tilesets.', limit),
  properties: (limit: string) => l10n.t('This map is past the limit of {0} properties.', limit),
  side: (limit: string) => l10n.t('This map is past the limit of {0} cells a side.', limit),
  cells: (limit: string) => l10n.t('This map is past the limit of {0} cells in all its layers.', limit),
} as const;

export function within(count: number, limit: number, kind: keyof typeof PAST_LIMIT): void {
  if (count > limit) throw new Unconvertible(PAST_LIMIT[kind](figure(limit)));
}

export interface Property {
  readonly name: string;
  readonly value: string;
}

export interface TileLayer {
  readonly name: string;
  /** Global tile ids with their flags, row by row; 0 where nothing is painted. */
  readonly ids: Uint32Array;
}

export interface Tileset {
  readonly name: string;
  /** `PIECE_PROPERTY` by local tile id. */
  readonly pieces: ReadonlyMap<number, string>;
}

/** What matters of a Tiled map, whichever way it was saved. */
export interface TiledMap extends Size {
  /** Where Tiled has the level's top left cell. Only on an infinite map is it not 0,0. */
  readonly origin: Point;
  readonly properties: readonly Property[];
  /** From the bottom up. */
  readonly layers: readonly TileLayer[];
  /** Those that some cell uses, the highest `firstId` first. A string is a file's path from the map's folder. */
  readonly tilesets: readonly { readonly firstId: number; readonly tileset: Tileset | string }[];
  readonly notes: readonly string[];
}
