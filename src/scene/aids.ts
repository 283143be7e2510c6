import * as l10n from '@vscode/l10n';
import { cellAt, type Board } from '../core/board';
import { forEachCell, indexOf, inRect, type Point, type Size } from '../core/geometry';
import { ORANGE, PURPLE } from '../core/grains';
import { FLOOR } from '../core/tiles';
import type { Change, WhatIfCell } from '../design/types';
import { cellWash } from './chamber';
import { blend, inkOn, packColour, type Palette } from './palette';
import { circle, group, inCell, label, path, rect, square, starOutline, type Shape } from './shapes';
import { isDetailed, type View } from './view';

interface HeatLook {
  readonly words: () => string;
  readonly colour: (palette: Palette) => string;
  /** How strongly the cell is tinted, for a gain or loss from 0 to 1. */
  readonly strength: (amount: number) => number;
  /** So that it reads without colour. */
  readonly sign: (ink: string) => Shape[];
}

/** A badge is half the size of a cell, so its sign fills more of it. */
const BADGE_SIGN_SCALE = 1.7;

const lines = (outline: string) => (stroke: string) => [path(outline, { stroke, lineWidth: 0.06 })];

export const HEAT: Readonly<Record<Change, HeatLook>> = {
  breaks: {
    words: () => l10n.t('Breaks the level'),
    colour: ({ error }) => error,
    strength: () => 0.22,
    sign: lines('M-.1 -.1L.1 .1M.1 -.1L-.1 .1'),
  },
  breaksClaim: {
    words: () => l10n.t('Breaks a claim'),
    colour: ({ error }) => error,
    strength: () => 0.5,
    sign: (ink) => [label('!', 0.46, ink)],
  },
  worse: {
    words: () => l10n.t('Further off'),
    colour: ({ faint }) => faint,
    strength: (amount) => 0.06 + 0.14 * amount,
    sign: lines('M-.12 -.05L0 .07L.12 -.05'),
  },
  same: {
    words: () => l10n.t('No change'),
    colour: ({ floor }) => floor,
    strength: () => 0,
    sign: (fill) => [circle(0.05, { fill })],
  },
  closer: {
    words: () => l10n.t('Closer'),
    colour: ({ grains }) => grains[ORANGE],
    strength: (amount) => 0.2 + 0.6 * amount,
    sign: lines('M-.15 .07L0 -.08L.15 .07'),
  },
  puzzle: {
    words: () => l10n.t('Real puzzle'),
    colour: ({ success }) => success,
    strength: () => 0.7,
    sign: lines('M-.18 0L-.05 .13L.19 -.13'),
  },
  longer: {
    words: () => l10n.t('Longer par'),
    colour: ({ grains }) => grains[PURPLE],
    strength: () => 0.7,
    sign: (fill) => [path(starOutline(4, 0.22, 0.07), { fill })],
  },
  unknown: {
    words: () => l10n.t('Not known'),
    colour: ({ faint }) => faint,
    strength: () => 0.1,
    sign: (ink) => [label('?', 0.34, ink)],
  },
};

export function heatGlyph(change: Change, amount: number, palette: Palette, signScale = 1): Shape[] {
  const { colour, strength, sign } = HEAT[change];
  const quiet = change === 'same' || change === 'worse' || change === 'breaks';
  const ground = blend(palette.floor, colour(palette), strength(amount));
  const ink = quiet ? blend(ground, inkOn(ground, palette.foreground), 0.75) : inkOn(ground, palette.foreground);
  return [
    square(0.9, { fill: colour(palette), alpha: strength(amount) }, 0.12),
    group({ scale: Math.max(signScale, change === 'closer' ? 0.7 + 0.8 * amount : 1) }, sign(ink)),
  ];
}

export function heatShapes(board: Board, cells: readonly WhatIfCell[], view: View): Shape[] {
  const { palette } = view;
  // Small gains are all there is on some boards, so the best one on offer is drawn hottest.
  const best = cells.reduce((most, { change, amount }) => (change === 'closer' ? Math.max(most, amount) : most), 1e-9);
  const shade = ({ change, amount }: WhatIfCell): number => (change === 'closer' ? amount / best : amount);
  const glyphAt = (cell: WhatIfCell): Shape[] => {
    if (cellAt(board, cell) === FLOOR) return heatGlyph(cell.change, shade(cell), palette);
    // Over anything but floor it is a badge in the corner, so that the level can still be read.
    const backing =
      cell.change === 'same' ? circle(0.3, { fill: palette.floor }) : square(0.9, { fill: palette.floor }, 0.12);
    const glyph = heatGlyph(cell.change, shade(cell), palette, BADGE_SIGN_SCALE);
    return [group({ x: 0.24, y: 0.24, scale: 0.48 }, [backing, ...glyph])];
  };
  if (isDetailed(view))
    return cells.filter((cell) => inRect(view.cells, cell)).map((cell) => inCell(cell, glyphAt(cell)));
  const colours = new Map(
    cells.map((cell) => [
      indexOf(board, cell),
      packColour(HEAT[cell.change].colour(palette), HEAT[cell.change].strength(shade(cell))),
    ]),
  );
  return [cellWash(board, view.cells, (index) => colours.get(index) ?? 0)];
}

export function lockShapes(board: Size, mask: Uint8Array, view: View): Shape[] {
  const { palette } = view;
  const tint = packColour(palette.info, 0.16);
  const padlock = [
    group({ x: -0.31, y: 0.3 }, [
      square(0.3, { fill: palette.background }, 0.08),
      path('M-.055 0v-.045a.055 .055 0 0 1 .11 0V0', { stroke: palette.foreground, lineWidth: 0.03 }),
      rect({ x: -0.09, y: -0.015, width: 0.18, height: 0.125 }, { fill: palette.foreground }, 0.02),
    ]),
  ];
  const shapes = [cellWash(board, view.cells, (index) => (mask[index] ? tint : 0))];
  if (view.scale >= 24)
    forEachCell(view.cells, (x, y) => void (mask[y * board.width + x] && shapes.push(inCell({ x, y }, padlock))));
  return shapes;
}

/** Strikes out the pieces that would go. */
export function strikeShapes(cells: readonly Point[], { palette }: View): Shape[] {
  const cross = 'M-.36 -.36L.36 .36M.36 -.36L-.36 .36';
  const strike = [
    path(cross, { stroke: palette.background, lineWidth: 0.16 }),
    path(cross, { stroke: palette.error, lineWidth: 0.08 }),
  ];
  return cells.map((cell) => inCell(cell, strike));
}
