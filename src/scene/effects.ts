import type { Grain } from '../core/grains';
import { GRAIN_ON_TILE_SCALE, grainGlyph } from './glyphs';
import type { Palette } from './palette';
import { circle, group, label, path, type Shape } from './shapes';

// Each effect is drawn about the origin at an age from 0, as it happens, to 1, when it has faded.

export function ripple(stroke: string, age: number): Shape {
  return circle(0.42 + age * 0.45, { stroke, lineWidth: 0.12 * (1 - age) + 0.02, alpha: 1 - age });
}

/** The grain sinks out of sight, and a "+1" rises, so that grains entering one after another can be counted. */
export function deliveryGlow(grain: Grain, age: number, palette: Palette): Shape[] {
  const left = Math.max(0, 1 - age * 2.5);
  return [
    ...(left > 0 ? [group({ scale: GRAIN_ON_TILE_SCALE * left }, grainGlyph(grain, palette))] : []),
    ripple(palette.grains[grain], age),
    group({ x: 0.5, y: -0.35 - age * 0.9, alpha: Math.min(1, 2.5 * (1 - age)) }, [
      circle(0.21, { fill: palette.grains[grain] }),
      label('+1', 0.25, palette.shadow, 0, 0.01),
    ]),
  ];
}

function scattered(count: number, age: number, piece: Shape): Shape[] {
  return Array.from({ length: count }, (_, index) =>
    group({ rotate: (index * 2 * Math.PI) / count + 0.4, alpha: 1 - age * age }, [group({ y: -age * 0.6 }, [piece])]),
  );
}

export function burst(grain: Grain, age: number, palette: Palette): Shape[] {
  return scattered(7, age, path('M0 -.04L-.13 -.3L.13 -.3Z', { fill: palette.grains[grain] }));
}

export function shards(age: number, palette: Palette): Shape[] {
  return scattered(
    6,
    age * 0.9,
    path('M0 0L-.2 -.42L.22 -.36Z', { fill: palette.glass, stroke: palette.floor, lineWidth: 0.03 }),
  );
}

/** Stays on the spike that lost the level. */
export function lossMark(grain: Grain, palette: Palette): Shape[] {
  return [
    group({ scale: GRAIN_ON_TILE_SCALE, alpha: 0.55 }, grainGlyph(grain, palette)),
    circle(0.52, { stroke: palette.error, lineWidth: 0.08 }),
    path('M-.36 -.36L.36 .36', { stroke: palette.error, lineWidth: 0.08 }),
  ];
}
