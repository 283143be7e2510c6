import { deflate } from 'pako';
import { cellOf, grainIn, tileIn } from '../../core/cells';
import { NO_GRAIN } from '../../core/grains';
import type { Level } from '../../core/level';
import { lockMask } from '../../core/locks';
import { FLOOR } from '../../core/tiles';
import type { Work } from '../../core/work';
import { base64Of, bytesOf } from '../../format/bytes';
import type { ParsedLevel } from '../../format/parse';
import { element } from '../../scene/svg';
import type { Exported } from '../types';
import { headerProperties } from './header';
import { LAYER_NAMES, LOCK, PIECE_PROPERTY, SOURCE_PROPERTY, type Property } from './model';
import { COLUMNS, IMAGE_SIZE, pieceName, PIECES, pieceText, TILE_PIXELS, TILESET_PALETTE, tilesetPng } from './tileset';
import type { Piece } from './tileset';

const TILESET_STEM = 'grainfall-tiles';
const IMAGE_NAME = `${TILESET_STEM}.png`;
const VERSION = '1.8';
const TILE_SIZE = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
const TILESET = { version: VERSION, name: 'Grainfall', ...TILE_SIZE, tilecount: PIECES.length, columns: COLUMNS };

/** What both formats say, in their own ways. */
interface Content {
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly properties: readonly Property[];
  readonly layers: readonly { id: number; name: string; width: number; height: number; csv: string }[];
}

function layersOf({ board, locked }: Level): Content['layers'] {
  const { width, height, cells } = board;
  const ids = new Map(PIECES.map((piece, id) => [piece, id + 1]));
  const locks = lockMask(board, locked);
  const pieceAt: ((index: number) => Piece | undefined)[] = [
    (index) => tileIn(cells[index]),
    (index) => (grainIn(cells[index]) === NO_GRAIN ? undefined : cellOf(FLOOR, grainIn(cells[index]))),
    (index) => (locks[index] ? LOCK : undefined),
  ];
  return LAYER_NAMES.map((name, layer) => {
    const row = (y: number): string =>
      Array.from({ length: width }, (_, x) => ids.get(pieceAt[layer](y * width + x) ?? -1) ?? 0).join(',');
    return { id: layer + 1, name, width, height, csv: Array.from({ length: height }, (_, y) => row(y)).join(',\n') };
  });
}

function contentOf(parsed: ParsedLevel): Content {
  const { width, height } = parsed.level.board;
  return {
    attributes: {
      ...{ version: VERSION, orientation: 'orthogonal', renderorder: 'right-down', width, height, ...TILE_SIZE },
      ...{ backgroundcolor: TILESET_PALETTE.floor, nextlayerid: LAYER_NAMES.length + 1, nextobjectid: 1 },
    },
    properties: [
      ...headerProperties(parsed),
      { name: SOURCE_PROPERTY, value: base64Of(deflate(bytesOf(parsed.text))) },
    ],
    layers: layersOf(parsed.level),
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

const WRITERS = {
  tmx: { map: tmx, tileset: tsx, tilesetName: `${TILESET_STEM}.tsx` },
  tmj: { map: tmj, tileset: tsj, tilesetName: `${TILESET_STEM}.tsj` },
} as const;

/** A map, with the tileset and the image that go beside it. */
export function* tiledFiles(parsed: ParsedLevel, format: keyof typeof WRITERS): Work<Exported> {
  const { map, tileset, tilesetName } = WRITERS[format];
  const companions = [
    { name: IMAGE_NAME, bytes: yield* tilesetPng() },
    { name: tilesetName, bytes: bytesOf(tileset()) },
  ];
  return { bytes: bytesOf(map(contentOf(parsed), tilesetName)), companions };
}
