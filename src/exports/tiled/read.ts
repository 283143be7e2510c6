import * as l10n from '@vscode/l10n';
import type { Work } from '../../core/work';
import { quoted } from '../../format/text';
import { Unconvertible } from '../types';
import { cellsOf } from './cells';
import { mapDocument, type MapDocument, type TilesetDocument } from './documents';
import { isHeaderName } from './header';
import { levelLayers } from './layers';
import { PIECE_PROPERTY, SOURCE_PROPERTY, TILE_ID_BITS, within } from './model';
import type { Property, TiledMap, TileLayer, Tileset } from './model';

const MAX_TILESETS = 32;
const MAX_PROPERTIES = 10_000;

/** Those that a header can hold, and a note on each of the others. */
function propertiesOf(map: MapDocument): { properties: Property[]; notes: string[] } {
  const properties: Property[] = [];
  const notes: string[] = [];
  for (const { name: typed, type, value } of map.properties) {
    const name = typed.trim();
    const isPlain = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    if (name !== SOURCE_PROPERTY && !isHeaderName(name)) {
      notes.push(
        l10n.t(
          'The property {0} was left out: a header key is a letter and then letters, digits, - or _.',
          quoted(name),
        ),
      );
    } else if (!isPlain || type === 'class' || type === 'list') {
      notes.push(l10n.t('The property {0} was left out: a header holds only text.', quoted(name)));
    } else properties.push({ name, value: String(value) });
  }
  return { properties, notes };
}

/** Names the tileset's file in a refusal. */
export function inTileset<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unconvertible)
      throw new Unconvertible(l10n.t('In the tileset {0}: {1}', quoted(source), error.message));
    throw error;
  }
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
  const { orientation } = map;
  if (orientation !== 'orthogonal') {
    throw new Unconvertible(l10n.t("This map's orientation is {0}, but a level's is orthogonal.", quoted(orientation)));
  }
  within(map.tilesets.length, MAX_TILESETS, 'tilesets');
  within(map.properties.length, MAX_PROPERTIES, 'properties');
  const { layers, notes: layerNotes } = levelLayers(map);
  const { properties, notes } = propertiesOf(map);
  const cells = yield* cellsOf(map, layers);
  return { ...cells, properties, tilesets: usedTilesets(map, cells.layers), notes: [...layerNotes, ...notes] };
}
