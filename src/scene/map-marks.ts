import type { PlaceKind } from '../analysis/map/types';
import { PURPLE } from '../core/grains';
import type { Palette } from './palette';
import { circle, label, path, square, starOutline, type Ink, type Shape } from './shapes';

// Each mark is drawn about the origin with a radius of about 1, and differs from the others in shape as well as colour.

const CROSS = 'M-.7 -.7L.7 .7M.7 -.7L-.7 .7';

export function placeMark(kind: PlaceKind, palette: Palette): Shape[] {
  const { background } = palette;
  switch (kind) {
    case 'solution':
      return [circle(1, { fill: palette.success }), circle(0.38, { fill: background })];
    case 'open':
      return [circle(0.8, { fill: palette.info })];
    case 'dead':
      return [square(1.4, { fill: background, stroke: palette.warning, lineWidth: 0.36 })];
    case 'unproved':
      return [path('M0 -.95L.95 0L0 .95L-.95 0Z', { fill: background, stroke: palette.faint, lineWidth: 0.28 })];
    case 'won':
      return [path(starOutline(5, 1.45, 0.65), { fill: palette.success, stroke: palette.foreground, lineWidth: 0.14 })];
    case 'lost':
      return [
        path(CROSS, { stroke: background, lineWidth: 0.9 }),
        path(CROSS, { stroke: palette.error, lineWidth: 0.42 }),
      ];
  }
}

export function presentMark(palette: Palette): Shape[] {
  return [circle(1.6, { stroke: palette.foreground, lineWidth: 0.3 })];
}

/** A stretch of the players' routes, thin and then thick. */
export function trafficMark(palette: Palette): Shape[] {
  return [path('M-1.7 -.15L1.7 -.9V.9L-1.7 .15Z', trafficInk(palette, 'fill'))];
}

export function trafficInk({ grains, highContrast }: Palette, part: 'fill' | 'stroke'): Ink {
  return { [part]: grains[PURPLE], alpha: highContrast ? 0.9 : 0.65 };
}

/** A place that the panel names, by its number there. */
export function troubleMark(number: number, { foreground, background }: Palette): Shape[] {
  return [
    circle(1.5, { fill: foreground, stroke: background, lineWidth: 0.2 }),
    label(String(number), 2.1, background),
  ];
}

/** Beside a position that has moves which lead off the map. */
export function foldMark(palette: Palette): Shape[] {
  return [-0.7, 0, 0.7].map((x) => circle(0.2, { fill: palette.faint }, x));
}
