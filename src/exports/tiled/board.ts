import * as l10n from '@vscode/l10n';
import { filledBoard, type Board } from '../../core/board';
import { cellName, cellOf, grainIn, holdsGrain, tileIn, type Cell } from '../../core/cells';
import { pointName, pointOf } from '../../core/geometry';
import { NO_GRAIN } from '../../core/grains';
import { FLOOR } from '../../core/tiles';
import { transformCell, type Transform } from '../../core/transform';
import type { Work } from '../../core/work';
import { SPELLINGS } from '../../format/scan';
import { quoted } from '../../format/text';
import { Unconvertible } from '../types';
import { tilesetDocument } from './documents';
import { LOCK, PIECE_PROPERTY, TILE_ID_BITS, type TiledMap, type Tileset } from './model';
import { inTileset, tilesetOf } from './read';
import type { TilesetEntry } from './tileset';

/** The flags of a tile id, in the order in which Tiled applies them. The first swaps x and y. */
const FLIPS: readonly (readonly [flag: number, transforms: readonly Transform[]])[] = [
  [0x20000000, ['clockwise', 'mirrorLeftRight']],
  [0x80000000, ['mirrorLeftRight']],
  [0x40000000, ['mirrorTopBottom']],
];

type Tilesets = readonly { firstId: number; tileset: Tileset }[];

function externalTileset(source: string, text = ''): Tileset {
  return inTileset(source, () => tilesetOf(tilesetDocument(text)));
}

/** Tiles are known by their property, never by their number, so the tileset may be rearranged or redrawn. */
function pieceOf(id: number, tilesets: Tilesets, place: string, layer: string): TilesetEntry {
  const owner = tilesets.find(({ firstId }) => firstId <= (id & TILE_ID_BITS));
  if (!owner)
    throw new Unconvertible(l10n.t('The tile at {0} in the layer {1} is from no tileset of this map.', place, layer));
  const localId = (id & TILE_ID_BITS) - owner.firstId;
  const text = owner.tileset.pieces.get(localId)?.trim();
  if (text === LOCK) return LOCK;
  const cell = SPELLINGS.get(text ?? '');
  if (cell !== undefined) return FLIPS.flatMap(([flag, steps]) => (id & flag ? steps : [])).reduce(transformCell, cell);
  const tileset = quoted(owner.tileset.name);
  throw new Unconvertible(
    text === undefined
      ? l10n.t(
          'The tile at {0} in the layer {1} is not Grainfall\'s: tile {2} of the tileset {3} has no "{4}" property.',
          place,
          layer,
          localId,
          tileset,
          PIECE_PROPERTY,
        )
      : l10n.t(
          "The tile at {0} in the layer {1} is not Grainfall's: tile {2} of the tileset {3} stands for {4}, which is no cell.",
          place,
          layer,
          localId,
          tileset,
          quoted(text),
        ),
  );
}

/** As Tiled shows it, whichever layers the two are on: a grain lies on what is below, and a tile hides it. */
function stacked(below: Cell, piece: Cell): Cell {
  return tileIn(piece) === FLOOR && grainIn(piece) !== NO_GRAIN ? cellOf(tileIn(below), grainIn(piece)) : piece;
}

/** The layers as one board, and its locks as `lockMask` gives them. A cell with nothing painted is floor. */
export function* boardOfMap(
  map: TiledMap,
  tilesetTexts: ReadonlyMap<string, string>,
): Work<{ board: Board; locks: Uint8Array }> {
  const tilesets = map.tilesets.map(({ firstId, tileset }) => ({
    firstId,
    tileset: typeof tileset === 'string' ? externalTileset(tileset, tilesetTexts.get(tileset)) : tileset,
  }));
  const board = filledBoard(map);
  const { cells } = board;
  const locks = new Uint8Array(cells.length);
  const pieces = new Map<number, TilesetEntry>();
  const at = (index: number): string => {
    const { x, y } = pointOf(map, index);
    return pointName({ x: x + map.origin.x, y: y + map.origin.y });
  };
  for (const { name, ids } of map.layers) {
    ids.forEach((id, index) => {
      if ((id & TILE_ID_BITS) === 0) return;
      const piece = pieces.get(id) ?? pieceOf(id, tilesets, at(index), quoted(name));
      pieces.set(id, piece);
      if (piece === LOCK) locks[index] = 1;
      else cells[index] = stacked(cells[index], piece);
    });
    yield;
  }
  const buried = cells.findIndex((cell) => grainIn(cell) !== NO_GRAIN && !holdsGrain(tileIn(cell)));
  if (buried < 0) return { board, locks };
  throw new Unconvertible(
    l10n.t(
      'There is a {0} at {1}, but a grain cannot start there. In Tiled, erase one of the two.',
      cellName(cells[buried]),
      at(buried),
    ),
  );
}
