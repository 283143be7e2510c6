import * as l10n from '@vscode/l10n';
import { deflate } from 'pako';
import { cellOf, grainIn, tileIn } from '../../core/cells';
import { NO_GRAIN } from '../../core/grains';
import { inEnglish } from '../../core/language';
import type { Level } from '../../core/level';
import { lockMask } from '../../core/locks';
import { FLOOR } from '../../core/tiles';
import { sentences } from '../../core/words';
import type { Work } from '../../core/work';
import { base64Of, bytesOf } from '../../format/bytes';
import type { ParsedLevel } from '../../format/parse';
import { quoted } from '../../format/text';
import { element } from '../../scene/svg';
import { TILESET_NAMES, Unconvertible, type Exported, type ExportRequest } from '../types';
import { headerProperties } from './header';
import { LAYER_NAMES, LOCK, PIECE_PROPERTY, SOURCE_PROPERTY, type Property } from './model';
import { numberingOf, OUR_NUMBERING, type Numbering } from './numbering';
import { COLUMNS, IMAGE_NAME, IMAGE_SIZE, pieceName, PIECES, pieceText, TILESET_PALETTE, tilesetPng } from './tileset';
import type { TilesetEntry } from './tileset';

const VERSION = '1.8';
const TILESET = {
  version: VERSION,
  name: 'Grainfall',
  ...OUR_NUMBERING.tileSize,
  tilecount: PIECES.length,
  columns: COLUMNS,
};

/** What both formats say, in their own ways. */
interface Content {
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly properties: readonly Property[];
  readonly layers: readonly { id: number; name: string; width: number; height: number; csv: string }[];
}

/** 0 leaves the cell empty, which is floor too. */
function globalId(piece: TilesetEntry | undefined, { ids }: Numbering, source: string): number {
  if (piece === undefined) return 0;
  const id = ids.get(piece);
  if (id !== undefined) return id + 1;
  if (piece === FLOOR) return 0;
  const cure = l10n.t(
    'In Tiled, give a tile the property "{0}" with the value {1}, or export to another folder.',
    PIECE_PROPERTY,
    quoted(pieceText(piece)),
  );
  throw new Unconvertible(sentences(l10n.t('The tileset {0} has no {1}.', quoted(source), pieceName(piece)), cure));
}

function layersOf({ board, locked }: Level, numbering: Numbering, source: string): Content['layers'] {
  const { width, height, cells } = board;
  const locks = lockMask(board, locked);
  const pieceAt: ((index: number) => TilesetEntry | undefined)[] = [
    (index) => tileIn(cells[index]),
    (index) => (grainIn(cells[index]) === NO_GRAIN ? undefined : cellOf(FLOOR, grainIn(cells[index]))),
    (index) => (locks[index] ? LOCK : undefined),
  ];
  return LAYER_NAMES.map((name, layer) => {
    const row = (y: number): string =>
      Array.from({ length: width }, (_, x) => globalId(pieceAt[layer](y * width + x), numbering, source)).join(',');
    return { id: layer + 1, name, width, height, csv: Array.from({ length: height }, (_, y) => row(y)).join(',\n') };
  });
}

function contentOf(parsed: ParsedLevel, numbering: Numbering, source: string): Content {
  const { width, height } = parsed.level.board;
  return {
    attributes: {
      ...{
        version: VERSION,
        orientation: 'orthogonal',
        renderorder: 'right-down',
        width,
        height,
        ...numbering.tileSize,
      },
      ...{ backgroundcolor: TILESET_PALETTE.floor, nextlayerid: LAYER_NAMES.length + 1, nextobjectid: 1 },
    },
    properties: [
      ...headerProperties(parsed),
      { name: SOURCE_PROPERTY, value: base64Of(deflate(bytesOf(parsed.text))) },
    ],
    layers: layersOf(parsed.level, numbering, source),
  };
}

function xmlLines(lines: readonly string[]): string {
  return `\n${lines.join('\n')}\n`;
}

function xmlProperties(properties: readonly Property[]): string {
  return element('properties', {}, xmlLines(properties.map(({ name, value }) => element('property', { name, value }))));
}

function xmlFile(root: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

function tmx({ attributes, properties, layers }: Content, source: string): string {
  const children = [
    xmlProperties(properties),
    element('tileset', { firstgid: 1, source }),
    ...layers.map(({ csv, ...layer }) => element('layer', layer, element('data', { encoding: 'csv' }, `\n${csv}\n`))),
  ];
  return xmlFile(element('map', { ...attributes, infinite: 0 }, xmlLines(children)));
}

function tsx(): string {
  const tiles = PIECES.map((piece, id) =>
    element('tile', { id, type: pieceName(piece) }, xmlProperties([{ name: PIECE_PROPERTY, value: pieceText(piece) }])),
  );
  return xmlFile(
    element('tileset', TILESET, xmlLines([element('image', { source: IMAGE_NAME, ...IMAGE_SIZE }), ...tiles])),
  );
}

function jsonProperties(properties: readonly Property[]): object[] {
  return properties.map(({ name, value }) => ({ name, type: 'string', value }));
}

function tmj({ attributes, properties, layers }: Content, source: string): string {
  const map = {
    ...{ type: 'map', ...attributes, infinite: false },
    properties: jsonProperties(properties),
    tilesets: [{ firstgid: 1, source }],
    layers: layers.map(({ csv, ...layer }) => ({
      type: 'tilelayer',
      ...layer,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      data: [],
    })),
  };
  // A row to a line, where `stringify` would give each cell one.
  let layer = 0;
  return `${JSON.stringify(map, null, 2).replace(/(?<="data": )\[\]$/gm, () => `[\n${layers[layer++].csv}\n      ]`)}\n`;
}

function tsj(): string {
  const image = { image: IMAGE_NAME, imagewidth: IMAGE_SIZE.width, imageheight: IMAGE_SIZE.height };
  const tiles = PIECES.map((piece, id) => ({
    id,
    type: pieceName(piece),
    properties: jsonProperties([{ name: PIECE_PROPERTY, value: pieceText(piece) }]),
  }));
  return `${JSON.stringify({ type: 'tileset', ...TILESET, margin: 0, spacing: 0, ...image, tiles }, null, 2)}\n`;
}

const WRITERS = { tmx: { map: tmx, tileset: tsx }, tmj: { map: tmj, tileset: tsj } } as const;

/**
 * A map, with our tileset and image to go beside it. A tileset that is `found` there numbers the map instead. If the
 * designer has laid it out anew, our image would not fit it, so the map names it whichever format it has.
 */
export function* tiledFiles(
  parsed: ParsedLevel,
  format: keyof typeof WRITERS,
  found?: ExportRequest['tileset'],
): Work<Exported> {
  const { map, tileset } = WRITERS[format];
  const numbering = found ? numberingOf(found.name, found.text) : OUR_NUMBERING;
  const source = found && !numbering.isLaidOutAsOurs ? found.name : TILESET_NAMES[format];
  const bytes = bytesOf(map(contentOf(parsed, source === found?.name ? numbering : OUR_NUMBERING, source), source));
  if (!numbering.isLaidOutAsOurs) return { bytes, companions: [] };
  const companions = [
    { name: IMAGE_NAME, bytes: yield* tilesetPng() },
    { name: source, bytes: bytesOf(inEnglish(tileset)) },
  ];
  return { bytes, companions };
}
