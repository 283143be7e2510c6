import assert from 'node:assert/strict';
import { cellName, type Cell } from '../../../src/core/cells';
import { finish } from '../../../src/core/work';
import type { Change, WhatIfCell } from '../../../src/design/types';
import { Raster } from '../../../src/exports/raster/raster';
import { parseLevel } from '../../../src/format/parse';
import { searchPath } from '../../../src/paths/lab';
import { DEFAULT_PATH_OPTIONS } from '../../../src/paths/options';
import { SearchCursor } from '../../../src/paths/search-cursor';
import { HEAT, heatShapes } from '../../../src/scene/aids';
import { chamberShapes } from '../../../src/scene/chamber';
import { diagnosticMarks } from '../../../src/scene/marks';
import { contrast, DARK_PALETTE, LIGHT_PALETTE, paletteOf, type Palette } from '../../../src/scene/palette';
import { searchShapes, searchWash } from '../../../src/scene/search';
import { rect, type Shape } from '../../../src/scene/shapes';
import type { View } from '../../../src/scene/view';

const SCALE = 64;
const PALETTES = {
  light: LIGHT_PALETTE,
  dark: DARK_PALETTE,
  'high contrast': paletteOf({ ...DARK_PALETTE, background: '#000000', foreground: '#ffffff', highContrast: true }),
  'light high contrast': paletteOf({ ...LIGHT_PALETTE, foreground: '#292929', highContrast: true }),
};
const TILES = parseLevel('. r # R Y B =r =y x _1 |1 v ~ % *b *y m\n').level.board.cells;
const CORNER = { x: 0, y: 0 };

/** The room that a text takes in a wide bold font. The rasteriser has too few letters to draw it. */
function boxOf({ text, size, x, y, fill }: Extract<Shape, { kind: 'text' }>): Shape {
  const width = size * 0.68 * (text.length - (text.includes('.') ? 0.5 : 0));
  return rect({ x: x - width / 2, y: y - size * 0.38, width, height: size * 0.76 }, { fill });
}

/** Each shape that draws something, alone in the groups that place it. */
function strokes(shapes: readonly Shape[]): { placed: Shape; own: Exclude<Shape, { kind: 'group' }> }[] {
  return shapes.flatMap((shape) =>
    shape.kind === 'group'
      ? strokes(shape.shapes).map(({ placed, own }) => ({ placed: { ...shape, shapes: [placed] }, own }))
      : [{ placed: shape.kind === 'text' ? boxOf(shape) : shape, own: shape }],
  );
}

function firstCellPixels(shapes: readonly Shape[]) {
  const screen = { width: SCALE, height: SCALE };
  const raster = new Raster(screen);
  finish(raster.draw(shapes, { screen, centre: { x: 0.5, y: 0.5 }, scale: SCALE, angle: 0 }));
  return raster.pixels;
}

/** The least contrast between an ink and the pixels that it is drawn on. */
function contrastOn(ground: Uint32Array, { placed, own }: ReturnType<typeof strokes>[number]) {
  const ink = own.kind === 'pixels' ? undefined : (own.fill ?? (own.kind === 'text' ? undefined : own.stroke));
  const covered = firstCellPixels([placed]);
  const behind = new Set(ground.filter((_, index) => covered[index] >>> 24 > 64));
  assert.ok(ink && behind.size);
  const colourOf = (pixel: number) =>
    `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
  return Math.min(...[...behind].map((pixel) => contrast(ink, colourOf(pixel))));
}

const viewOf = (palette: Palette, width = 1): View => ({
  cells: { ...CORNER, width, height: 1 },
  scale: SCALE,
  palette,
});
const texts = (shapes: readonly Shape[]) => strokes(shapes).filter(({ own }) => own.kind === 'text');

function boardOf(cell: Cell) {
  const { board } = parseLevel('.\n').level;
  return { ...board, cells: board.cells.with(0, cell) };
}

function assertTextsRead(under: readonly Shape[], marks: readonly Shape[], count: number, where: string) {
  const rest = strokes(marks).flatMap(({ placed, own }) => (own.kind === 'text' ? [] : [placed]));
  const ground = firstCellPixels([...under, ...rest]);
  assert.equal(texts(marks).length, count);
  for (const text of texts(marks)) assert.ok(contrastOn(ground, text) >= 4.5, where);
}

describe('marks on the board', () => {
  it('measures contrast as WCAG does', () => {
    assert.equal(contrast('#000000', '#ffffff').toFixed(2), '21.00');
    assert.equal(contrast('#ffffff', '#767676').toFixed(2), '4.54');
  });

  it('gives a finding one badge, on the first of its cells in sight, and frames them all', () => {
    const cells = Array.from({ length: 14 }, (_, index) => ({ x: index - 1, y: 0 }));
    const marks = diagnosticMarks([{ severity: 'warning', cells }], viewOf(DARK_PALETTE, 13));
    assert.deepEqual(
      texts(marks).map(({ placed }) => 'x' in placed && placed.x),
      [0.5],
    );
    assert.equal(new Set(strokes(marks).map(({ placed }) => 'x' in placed && placed.x)).size, 13);
  });

  for (const [theme, palette] of Object.entries(PALETTES)) {
    const view = viewOf(palette);

    it(`F, G and H can be read on each kind of tile, in ${theme}`, () => {
      const { board } = parseLevel(`${'.'.repeat(12)}\n`.repeat(2)).level;
      const options = { ...DEFAULT_PATH_OPTIONS, neighbours: 8 } as const;
      const search = finish(searchPath(board, options, { from: { x: 1, y: 1 }, to: { x: 11, y: 0 } }));
      const cursor = new SearchCursor(board, search).seek(3);
      for (const cell of TILES) {
        const under = chamberShapes(boardOf(cell), view, { washes: [searchWash(cursor, view)] });
        assertTextsRead(under, searchShapes(cursor, view), 3, cellName(cell));
      }
    });

    it(`a finding's badge can be read, in ${theme}`, () => {
      for (const severity of ['error', 'warning', 'info'] as const) {
        const marks = diagnosticMarks([{ severity, cells: [CORNER] }], view);
        for (const cell of TILES) assertTextsRead(chamberShapes(boardOf(cell), view), marks, 1, severity);
      }
    });

    it(`each sign of the heat map can be seen on each kind of tile, in ${theme}`, () => {
      for (const cell of TILES) {
        for (const change of Object.keys(HEAT) as Change[]) {
          const board = boardOf(cell);
          const marks = strokes(heatShapes(board, [{ ...CORNER, change, amount: 1 } as WhatIfCell], view));
          const sign = marks.pop();
          const ground = firstCellPixels([...chamberShapes(board, view), ...marks.map(({ placed }) => placed)]);
          assert.ok(sign && contrastOn(ground, sign) >= 3, `${change} on ${cellName(cell)}`);
        }
      }
    });
  }
});
