import * as l10n from '@vscode/l10n';
import { clamp, type Size } from '../core/geometry';
import type { Level } from '../core/level';
import { figure, sentences } from '../core/words';
import type { Work } from '../core/work';
import { chamberShapes } from '../scene/chamber';
import { DARK_PALETTE, LIGHT_PALETTE, type Palette } from '../scene/palette';
import type { Shape } from '../scene/shapes';
import { svgOf } from '../scene/svg';
import { viewOf, type Projection } from '../scene/view';
import { Raster } from './raster/raster';
import { Unconvertible, type PictureOptions } from './types';

/** In pixels. The sides are the board's, without its margin. */
export interface Sizing {
  readonly usualCell: number;
  readonly usualSide: number;
  readonly maxSide: number;
}

const STILL: Sizing = { usualCell: 64, usualSide: 2048, maxSide: 4096 };

export function paletteFor({ theme }: PictureOptions): Palette {
  return theme === 'light' ? LIGHT_PALETTE : DARK_PALETTE;
}

/** A whole number, so that no cell is wider than another. */
export function cellSizeFor({ width, height }: Size, { cellSize }: PictureOptions, sizing: Sizing): number {
  const side = Math.max(width, height);
  if (cellSize === undefined) return clamp(Math.floor(sizing.usualSide / side), 1, sizing.usualCell);
  if (cellSize * side <= sizing.maxSide) return cellSize;
  const most = Math.floor(sizing.maxSide / side);
  const cure =
    most === 1
      ? l10n.t('Choose a cell size of at most 1 pixel.')
      : l10n.t('Choose a cell size of at most {0} pixels.', figure(most));
  throw new Unconvertible(
    sentences(l10n.t('The board would be past the limit of {0} pixels a side.', figure(sizing.maxSide)), cure),
  );
}

/** Room for the rim, and a little more. */
export function marginFor(cellSize: number): number {
  return Math.ceil(cellSize * 0.4) + 4;
}

function sceneOf({ board }: Level, options: PictureOptions): [Shape[], Projection] {
  const scale = cellSizeFor(board, options, STILL);
  const margins = 2 * marginFor(scale);
  const screen = { width: board.width * scale + margins, height: board.height * scale + margins };
  const projection = { screen, centre: { x: board.width / 2, y: board.height / 2 }, scale, angle: 0 };
  return [chamberShapes(board, viewOf(board, projection, paletteFor(options))), projection];
}

export function levelSvg(level: Level, options: PictureOptions): string {
  // It goes into the file, so it is English in every language.
  const title = level.title ?? 'A Grainfall level';
  return svgOf(...sceneOf(level, options), { background: paletteFor(options).background, title });
}

export function* levelPng(level: Level, options: PictureOptions): Work<Uint8Array> {
  const [shapes, projection] = sceneOf(level, options);
  const raster = new Raster(projection.screen);
  raster.clear(paletteFor(options).background);
  yield* raster.draw(shapes, projection);
  return raster.png();
}
