// The tile ids that layers hold, in each of Tiled's encodings, whole or in the chunks of an infinite map.
import * as l10n from '@vscode/l10n';
import { MAX_SIDE } from '../../core/board';
import type { Point, Size } from '../../core/geometry';
import { amount } from '../../core/amounts';
import { figure } from '../../core/words';
import type { Work } from '../../core/work';
import { unpacked } from '../../format/bytes';
import { quoted } from '../../format/text';
import { Unconvertible } from '../types';
import type { LayerDocument, MapDocument } from './documents';
import { MAX_LAYERS, TILE_ID_BITS, within, type TiledMap, type TileLayer } from './model';
import { unzstd } from './zstd';

type Cells = Pick<TiledMap, 'width' | 'height' | 'origin' | 'layers'>;
type Chunk = Point & Size & { readonly ids: Uint32Array };

/** A smaller chunk costs as much to unpack as Tiled's usual one. */
const USUAL_CHUNK = 16 * 16;

function base64Bytes({ name, compression }: LayerDocument, text: string, size: number): Uint8Array | undefined {
  if (compression !== '' && compression !== 'zlib' && compression !== 'gzip' && compression !== 'zstd') {
    throw new Unconvertible(
      l10n.t(
        "The layer {0} is compressed with {1}, which cannot be read. In Tiled's map properties, choose another tile layer format.",
        quoted(name),
        quoted(compression),
      ),
    );
  }
  const bytes =
    compression === 'zstd' ? unpacked(text, undefined, Infinity) : unpacked(text, compression || undefined, size);
  if (typeof bytes === 'string') return undefined;
  return compression === 'zstd' ? unzstd(bytes, size) : bytes;
}

function base64Ids(layer: LayerDocument, text: string, count: number): Uint32Array | undefined {
  const bytes = base64Bytes(layer, text, count * 4);
  if (bytes?.length !== count * 4) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(count).map((_, index) => view.getUint32(index * 4, true));
}

function listedIds(data: unknown, count: number): Uint32Array | undefined {
  const values =
    typeof data === 'string' ? data.split(',', count + 1).map((id) => (id.trim() ? Number(id) : NaN)) : data;
  const isId = (value: unknown): value is number => typeof value === 'number' && value === value >>> 0;
  return Array.isArray(values) && values.length === count && values.every(isId) ? Uint32Array.from(values) : undefined;
}

function idsIn(layer: LayerDocument, data: unknown, count: number): Uint32Array | undefined {
  const { name, encoding } = layer;
  if (encoding !== 'csv' && encoding !== 'base64') {
    throw new Unconvertible(
      l10n.t('The layer {0} has the encoding {1}, which cannot be read.', quoted(name), quoted(encoding)),
    );
  }
  return encoding === 'base64' && typeof data === 'string' ? base64Ids(layer, data, count) : listedIds(data, count);
}

function* finiteCells({ width, height }: Size, documents: readonly LayerDocument[]): Work<Cells> {
  within(Math.max(width, height), MAX_SIDE, 'side');
  if (!width || !height) throw new Unconvertible(l10n.t('This map has no cells.'));
  const layers: TileLayer[] = [];
  for (const layer of documents) {
    const ids = idsIn(layer, layer.data, width * height);
    if (!ids) {
      const cells = amount.cells(width * height);
      throw new Unconvertible(
        l10n.t("The layer {0} is damaged: it does not hold the map's {1}.", quoted(layer.name), cells),
      );
    }
    yield void layers.push({ name: layer.name, ids });
  }
  return { width, height, origin: { x: 0, y: 0 }, layers };
}

function* chunksOf(layer: LayerDocument): Work<Chunk[]> {
  const chunks: Chunk[] = [];
  for (const { data, ...area } of layer.chunks) {
    within(Math.max(area.width, area.height), MAX_SIDE, 'side');
    const ids = idsIn(layer, data, area.width * area.height);
    if (!ids) {
      const size = `${figure(area.width)} × ${figure(area.height)}`;
      throw new Unconvertible(
        l10n.t('The layer {0} is damaged: a chunk does not hold its {1} cells.', quoted(layer.name), size),
      );
    }
    yield void chunks.push({ ...area, ids });
  }
  return chunks;
}

function* eachPainted(chunks: readonly Chunk[], visit: (x: number, y: number, id: number) => void): Work<void> {
  for (const { x, y, width, ids } of chunks) {
    ids.forEach((id, index) => {
      if (id & TILE_ID_BITS) visit(x + (index % width), y + Math.floor(index / width), id);
    });
    yield;
  }
}

/** An infinite map's own size means nothing. The level is the smallest rectangle round what is painted. */
function* infiniteCells(documents: readonly LayerDocument[]): Work<Cells> {
  const sizes = documents.flatMap(({ chunks }) => chunks.map(({ width, height }) => width * height));
  const cost = sizes.reduce((sum, size) => sum + Math.max(size, USUAL_CHUNK), 0);
  within(cost, MAX_LAYERS * MAX_SIDE ** 2, 'cells');
  const chunks: Chunk[][] = [];
  for (const layer of documents) chunks.push(yield* chunksOf(layer));

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  yield* eachPainted(chunks.flat(), (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) throw new Unconvertible(l10n.t('This map is infinite, and nothing is painted on it.'));
  const [width, height] = [right - left + 1, bottom - top + 1];
  within(Math.max(width, height), MAX_SIDE, 'side');

  const layers = documents.map(({ name }) => ({ name, ids: new Uint32Array(width * height) }));
  for (const [place, { ids }] of layers.entries()) {
    yield* eachPainted(chunks[place], (x, y, id) => (ids[(y - top) * width + x - left] = id));
  }
  return { width, height, origin: { x: left, y: top }, layers };
}

export function cellsOf(map: MapDocument, layers: readonly LayerDocument[]): Work<Cells> {
  return map.infinite ? infiniteCells(layers) : finiteCells(map, layers);
}
