import * as l10n from '@vscode/l10n';
import { cellName, cellOf, cellText, grainIn, type Cell } from '../../core/cells';
import { pointOf } from '../../core/geometry';
import { GRAINS, NO_GRAIN } from '../../core/grains';
import { ALL_TILES, FLOOR, WALL } from '../../core/tiles';
import type { Work } from '../../core/work';
import { GRAIN_ON_TILE_SCALE, cellGlyph } from '../../scene/glyphs';
import { DARK_PALETTE } from '../../scene/palette';
import { group, inCell, path, rect, square, type Shape } from '../../scene/shapes';
import { Raster } from '../raster/raster';
import { LOCK } from './model';

export type TilesetEntry = Cell | typeof LOCK;

/** By tile id. Maps already exported share the tileset's file, so a piece keeps its place and new ones go last. */
export const PIECES: readonly TilesetEntry[] = [...GRAINS.map((grain) => cellOf(FLOOR, grain)), LOCK, ...ALL_TILES];

export const IMAGE_NAME = 'grainfall-tiles.png';
export const TILE_PIXELS = 48;
export const COLUMNS = 9;
const SHEET = { width: COLUMNS, height: Math.ceil(PIECES.length / COLUMNS) };
export const IMAGE_SIZE = { width: SHEET.width * TILE_PIXELS, height: SHEET.height * TILE_PIXELS };
export const TILESET_PALETTE = DARK_PALETTE;

export function pieceText(piece: TilesetEntry): string {
  return piece === LOCK ? LOCK : cellText(piece);
}

export function pieceName(piece: TilesetEntry): string {
  return piece === LOCK ? l10n.t('locked cell') : cellName(piece);
}

/** A tile hides what is under it; a grain and a lock do not. */
function pieceShapes(piece: TilesetEntry): Shape[] {
  const { floor, gridLine, wall, warning } = TILESET_PALETTE;
  if (piece === LOCK) {
    return [
      square(0.94, { stroke: warning, lineWidth: 0.04, alpha: 0.7 }, 0.06),
      path('M-.37 -.28v-.05a.07 .07 0 0 1 .14 0v.05', { stroke: warning, lineWidth: 0.045 }),
      rect({ x: -0.42, y: -0.29, width: 0.24, height: 0.18 }, { fill: warning }, 0.03),
    ];
  }
  const glyph = cellGlyph(piece, TILESET_PALETTE);
  if (grainIn(piece) !== NO_GRAIN) return [group({ scale: GRAIN_ON_TILE_SCALE }, glyph)];
  if (piece === WALL) return [square(1, { fill: wall })];
  return [square(1, { fill: gridLine }), square(1 - 1 / TILE_PIXELS, { fill: floor }), ...glyph];
}

export function* tilesetPng(): Work<Uint8Array> {
  const raster = new Raster(IMAGE_SIZE);
  const shapes = PIECES.map((piece, id) => inCell(pointOf(SHEET, id), pieceShapes(piece)));
  const centre = { x: SHEET.width / 2, y: SHEET.height / 2 };
  yield* raster.draw(shapes, { screen: IMAGE_SIZE, centre, scale: TILE_PIXELS, angle: 0 });
  return raster.png();
}
