// Which of a map's layers make the level.
import * as l10n from '@vscode/l10n';
import { quoted } from '../../format/text';
import { Unconvertible } from '../types';
import { layerDocument, type LayerDocument, type MapDocument } from './documents';
import { LAYER_NAMES, MAX_LAYERS, within } from './model';

function isShown({ visible, opacity }: LayerDocument): boolean {
  return visible && opacity > 0;
}

function hasOurName({ name }: LayerDocument): boolean {
  return LAYER_NAMES.some((ours) => ours === name);
}

/** From the bottom up, with each shown group opened. A layer takes on the offsets of its groups. */
function flattened(map: MapDocument): LayerDocument[] {
  let count = 0;
  const open = (values: readonly unknown[], x: number, y: number): LayerDocument[] =>
    values.flatMap((value) => {
      within(++count, MAX_LAYERS, 'layers');
      const layer = layerDocument(value);
      const [offsetx, offsety] = [x + layer.offsetx, y + layer.offsety];
      const opens = layer.type === 'group' && isShown(layer);
      return opens ? open(layer.layers, offsetx, offsety) : { ...layer, offsetx, offsety };
    });
  return open(map.layers, 0, 0);
}

/**
 * One hides the grains to paint under them, and they are still part of the level. But a hidden layer is a draft once
 * another could be standing in for it.
 */
function isOnlyTuckedAway(layer: LayerDocument, tileLayers: readonly LayerDocument[]): boolean {
  const couldStandIn = (other: LayerDocument): boolean =>
    other !== layer && (other.name === layer.name || (isShown(other) && !hasOurName(other)));
  return hasOurName(layer) && !tileLayers.some(couldStandIn);
}

function leftOutNote(layer: LayerDocument): string {
  const name = quoted(layer.name);
  if (layer.type === 'group') return l10n.t('The hidden group {0} was left out.', name);
  if (!isShown(layer)) return l10n.t('The hidden layer {0} was left out.', name);
  if (layer.type === 'imagelayer') return l10n.t('The image layer {0} was left out.', name);
  if (layer.type !== 'objectgroup') {
    throw new Unconvertible(l10n.t('A level has no place for the layer {0}. In Tiled, hide or remove it.', name));
  }
  // A tile placed as an object looks like part of the level, but is in no cell.
  if (layer.objects.some(({ gid }) => gid)) {
    throw new Unconvertible(
      l10n.t('The object layer {0} holds tiles. In Tiled, paint them on a tile layer, or hide it.', name),
    );
  }
  return l10n.t('The object layer {0} was left out.', name);
}

/** The tile layers that Tiled shows, from the bottom up, and a note on each other layer. */
export function levelLayers(map: MapDocument): { layers: LayerDocument[]; notes: string[] } {
  const all = flattened(map).filter(({ type, objects }) => type !== 'objectgroup' || objects.length > 0);
  const tileLayers = all.filter(({ type }) => type === 'tilelayer');
  const layers = tileLayers.filter((layer) => isShown(layer) || isOnlyTuckedAway(layer, tileLayers));
  const notes = all.flatMap((layer) => {
    if (!layers.includes(layer)) return leftOutNote(layer);
    return isShown(layer)
      ? []
      : l10n.t('The layer {0} is hidden, but was kept as part of the level.', quoted(layer.name));
  });
  if (layers.length === 0) throw new Unconvertible(l10n.t('This map shows no tile layer.'));
  const shifted = layers.find(({ offsetx, offsety }) => offsetx || offsety);
  if (!shifted) return { layers, notes };
  throw new Unconvertible(
    l10n.t(
      'The layer {0} is shifted by an offset. In Tiled, set its offset, and that of its group, to 0.',
      quoted(shifted.name),
    ),
  );
}
