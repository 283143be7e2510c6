import { MAX_SIDE } from '../../core/board';
import type { Size } from '../../core/geometry';
import { counted, figure } from '../../core/words';
import type { Work } from '../../core/work';
import { unpacked } from '../../format/bytes';
import { quoted } from '../../format/text';
import { Unconvertible } from '../types';
import { layerDocument, mapDocument, type LayerDocument, type MapDocument, type TilesetDocument } from './documents';
import { LAYER_NAMES, PIECE_PROPERTY, TILE_ID_BITS } from './model';
import type { Property, TiledMap, TileLayer, Tileset } from './model';

/** With the size of the map, these bound what a small file can unpack into. */
const MAX_LAYERS = 32;
const MAX_TILESETS = 32;
const MAX_PROPERTIES = 10_000;

function within(count: number, limit: number, noun: string): void {
  if (count > limit) throw new Unconvertible(`This map is past the limit of ${figure(limit)} ${noun}.`);
}

function base64Ids({ name, compression }: LayerDocument, text: string, count: number): Uint32Array | undefined {
  if (compression !== '' && compression !== 'zlib' && compression !== 'gzip') {
    const method = compression === 'zstd' ? 'Zstandard (zstd)' : quoted(compression);
    const cure = "In Tiled's map properties, choose CSV, zlib or gzip as the tile layer format.";
    throw new Unconvertible(`The layer ${quoted(name)} is compressed with ${method}, which cannot be read. ${cure}`);
  }
  const bytes = unpacked(text, compression || undefined, count * 4);
  if (typeof bytes === 'string' || bytes.length !== count * 4) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(count).map((_, index) => view.getUint32(index * 4, true));
}

function listedIds(data: unknown, count: number): Uint32Array | undefined {
  const values =
    typeof data === 'string' ? data.split(',', count + 1).map((id) => (id.trim() ? Number(id) : NaN)) : data;
  const isId = (value: unknown): value is number => typeof value === 'number' && value === value >>> 0;
  return Array.isArray(values) && values.length === count && values.every(isId) ? Uint32Array.from(values) : undefined;
}

function tileLayer(layer: LayerDocument, { width, height }: Size): TileLayer {
  const { name, encoding, data } = layer;
  if (encoding !== 'csv' && encoding !== 'base64') {
    throw new Unconvertible(`The layer ${quoted(name)} has the encoding ${quoted(encoding)}, which cannot be read.`);
  }
  const count = width * height;
  const ids =
    encoding === 'base64' && typeof data === 'string' ? base64Ids(layer, data, count) : listedIds(data, count);
  if (ids) return { name, ids };
  throw new Unconvertible(
    `The layer ${quoted(name)} is damaged: it does not hold the map's ${counted(count, 'cell')}.`,
  );
}

/** A layer of ours that is hidden is still part of the level: one hides the grains to paint under them. */
function* tileLayers(map: MapDocument, notes: string[]): Work<TileLayer[]> {
  const layers: TileLayer[] = [];
  let count = 0;
  function* visit(values: readonly unknown[], isShown: boolean): Work<void> {
    for (const value of values) {
      within(++count, MAX_LAYERS, 'layers');
      const layer = layerDocument(value);
      const name = quoted(layer.name);
      const isOurs = layer.type === 'tilelayer' && LAYER_NAMES.some((ours) => ours === layer.name);
      if (layer.type === 'objectgroup' && layer.objects.length === 0) continue;
      if (layer.type !== 'group' && !isOurs && !(isShown && layer.visible)) {
        notes.push(`The hidden layer ${name} was left out.`);
      } else if (layer.type !== 'group' && layer.type !== 'tilelayer') {
        const kind =
          layer.type === 'objectgroup' ? 'object layer' : layer.type === 'imagelayer' ? 'image layer' : 'layer';
        throw new Unconvertible(`A level has no place for the ${kind} ${name}. In Tiled, hide or remove it.`);
      } else if (layer.offsetx || layer.offsety) {
        throw new Unconvertible(`The layer ${name} is shifted by an offset. In Tiled, set its offset to 0.`);
      } else if (layer.type === 'group') yield* visit(layer.layers, isShown && layer.visible);
      else yield void layers.push(tileLayer(layer, map));
    }
  }
  yield* visit(map.layers, true);
  if (layers.length === 0) throw new Unconvertible('This map shows no tile layer.');
  return layers;
}

function propertyOf({ name, type, value }: MapDocument['properties'][number]): Property {
  const isPlain = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  if (isPlain && type !== 'class' && type !== 'list') return { name, value: String(value) };
  throw new Unconvertible(
    `The property ${quoted(name)} is a ${type === 'list' ? type : 'class'}, but a header holds only text.`,
  );
}

export function tilesetOf({ name, tiles }: TilesetDocument): Tileset {
  const pieces = tiles.flatMap(({ id, properties }) => {
    const value = properties.find((property) => property.name === PIECE_PROPERTY)?.value;
    return typeof value === 'string' ? [[id, value] as const] : [];
  });
  return { name, pieces: new Map(pieces) };
}

/** A tileset that no cell uses need not be found. */
function usedTilesets(map: MapDocument, layers: readonly TileLayer[]): TiledMap['tilesets'] {
  const all = map.tilesets.toSorted((first, second) => second.firstgid - first.firstgid);
  return all.flatMap((tileset, place) => {
    const end = place ? all[place - 1].firstgid : Infinity;
    const uses = (id: number): boolean => (id & TILE_ID_BITS) >= tileset.firstgid && (id & TILE_ID_BITS) < end;
    if (!layers.some(({ ids }) => ids.some(uses))) return [];
    return { firstId: tileset.firstgid, tileset: tileset.source || tilesetOf(tileset) };
  });
}

/** Reads a map saved as XML or JSON. Throws `Unconvertible`. */
export function* readMap(text: string): Work<TiledMap> {
  const map = mapDocument(text);
  const { width, height, orientation } = map;
  if (orientation !== 'orthogonal') {
    throw new Unconvertible(`This map's orientation is ${quoted(orientation)}, but a level's is orthogonal.`);
  }
  if (map.infinite) throw new Unconvertible("This map is infinite. In Tiled's map properties, turn Infinite off.");
  within(Math.max(width, height), MAX_SIDE, 'cells a side');
  within(map.tilesets.length, MAX_TILESETS, 'tilesets');
  within(map.properties.length, MAX_PROPERTIES, 'properties');
  if (!width || !height) throw new Unconvertible('This map has no cells.');
  const notes: string[] = [];
  const layers = yield* tileLayers(map, notes);
  return {
    width,
    height,
    properties: map.properties.map(propertyOf),
    layers,
    tilesets: usedTilesets(map, layers),
    notes,
  };
}
