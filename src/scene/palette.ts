import { BLUE, GREEN, ORANGE, PURPLE, RED, STONE, YELLOW, type Grain } from '../core/grains';

/** What a palette takes from the editor's theme. Every colour is `#rrggbb`. */
export interface Theme {
  readonly background: string;
  readonly foreground: string;
  readonly accent: string;
  readonly error: string;
  readonly warning: string;
  readonly info: string;
  readonly success: string;
  readonly highContrast: boolean;
}

export interface Palette extends Theme {
  readonly floor: string;
  readonly gridLine: string;
  readonly wall: string;
  readonly wallEdge: string;
  readonly rim: string;
  readonly faint: string;
  /** The inside of a sink, and the marks on grains. */
  readonly shadow: string;
  readonly glass: string;
  readonly mud: string;
  /** Plates and gates. */
  readonly machine: string;
  readonly grains: Readonly<Record<Grain, string>>;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

export function hexColour(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** A colour so far along the way from one to another. */
export function blend(from: string, to: string, share: number): string {
  const target = channels(to);
  return hexColour(channels(from).map((value, index) => value + (target[index] - value) * share));
}

function luminance(colour: string): number {
  const [red, green, blue] = channels(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. Text needs 4.5, and a sign 3. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** The ink that is wanted if it can be read on this ground, and otherwise black or white. */
export function inkOn(ground: string, wanted: string): string {
  if (contrast(ground, wanted) >= 4.5) return wanted;
  return contrast(ground, '#000000') > contrast(ground, '#ffffff') ? '#000000' : '#ffffff';
}

/** Red in the low byte, as an image's bytes lie. */
export function packColour(colour: string, alpha = 1): number {
  const [red, green, blue] = channels(colour);
  return (red | (green << 8) | (blue << 16) | (Math.round(alpha * 255) << 24)) >>> 0;
}

// Not the theme's chart colours: a grain that the rules call yellow must look yellow in every theme.
const GRAIN_COLOURS: Readonly<Record<Grain, string>> = {
  [RED]: '#f2555a',
  [YELLOW]: '#f7d038',
  [BLUE]: '#4c9df7',
  [ORANGE]: '#f99132',
  [GREEN]: '#46c06b',
  [PURPLE]: '#b67cf2',
  [STONE]: '#a39e96',
};

export function paletteOf(theme: Theme): Palette {
  const { background, foreground, highContrast } = theme;
  const dark = channels(background).reduce((sum, value) => sum + value) < 384;
  const towardsInk = (share: number): string => blend(background, foreground, share);
  const glass = dark ? '#8fdcf0' : '#1f8fb0';
  return {
    ...theme,
    floor: highContrast ? background : blend(background, glass, 0.05),
    gridLine: towardsInk(highContrast ? 0.35 : 0.12),
    wall: blend(towardsInk(highContrast ? 0.55 : dark ? 0.3 : 0.52), '#5a7396', highContrast ? 0 : 0.3),
    wallEdge: towardsInk(highContrast ? 1 : dark ? 0.5 : 0.8),
    rim: highContrast ? foreground : blend(background, glass, 0.55),
    faint: towardsInk(highContrast ? 1 : 0.7),
    shadow: '#15171c',
    glass,
    mud: dark ? '#84603c' : '#a87c4f',
    machine: dark ? '#3fd0bd' : '#0b7f72',
    grains: GRAIN_COLOURS,
  };
}

/** The chamber in a chapter's colour. Grains and tiles keep theirs. */
export function tintedPalette(palette: Palette, tint: string): Palette {
  if (palette.highContrast) return palette;
  const { wall, rim, background } = palette;
  return {
    ...palette,
    wall: blend(wall, tint, 0.28),
    rim: blend(rim, tint, 0.8),
    floor: blend(background, tint, 0.06),
  };
}

/** For pictures made outside the editor, where there is no theme to ask. */
export const LIGHT_PALETTE = paletteOf({
  background: '#ffffff',
  foreground: '#3b3b3b',
  accent: '#005fb8',
  error: '#e51400',
  warning: '#bf8803',
  info: '#1a85ff',
  success: '#388a34',
  highContrast: false,
});

export const DARK_PALETTE = paletteOf({
  background: '#1f1f1f',
  foreground: '#cccccc',
  accent: '#0078d4',
  error: '#f14c4c',
  warning: '#cca700',
  info: '#3794ff',
  success: '#89d185',
  highContrast: false,
});
