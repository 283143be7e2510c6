import type { Size } from '../../core/geometry';

// Names that exported maps hold, and so are kept for good.

/** The tile property that says what a tile is: a cell as a file writes it, or `LOCK`. */
export const PIECE_PROPERTY = 'gfl';
export const LOCK = 'lock';
/** The map property that keeps comments and spacing. Its dot keeps it apart from every header key. */
export const SOURCE_PROPERTY = 'gfl.source';
export const LAYER_NAMES = ['Tiles', 'Grains', 'Locks'] as const;

/** The bits of a global tile id that are not flags. */
export const TILE_ID_BITS = 0x0fffffff;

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
  readonly properties: readonly Property[];
  /** From the bottom up. */
  readonly layers: readonly TileLayer[];
  /** Those that some cell uses, the highest `firstId` first. A string is a file's path from the map's folder. */
  readonly tilesets: readonly { readonly firstId: number; readonly tileset: Tileset | string }[];
  readonly notes: readonly string[];
}
