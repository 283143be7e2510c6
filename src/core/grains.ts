import * as l10n from '@vscode/l10n';

export const NO_GRAIN = 0;
export const RED = 1;
export const YELLOW = 2;
export const BLUE = 3;
export const ORANGE = 4;
export const GREEN = 5;
export const PURPLE = 6;
export const STONE = 7;

export const COLOURS = [RED, YELLOW, BLUE, ORANGE, GREEN, PURPLE] as const;
export const GRAINS = [...COLOURS, STONE] as const;

export type Colour = (typeof COLOURS)[number];
export type Grain = (typeof GRAINS)[number];
export type MaybeGrain = Grain | typeof NO_GRAIN;

/** Each colour has a shape too, so that it can be told apart without colour. */
export const GRAIN_TABLE = {
  [RED]: { id: 'red', name: () => l10n.t('red'), letter: 'r', mark: 'triangle' },
  [YELLOW]: { id: 'yellow', name: () => l10n.t('yellow'), letter: 'y', mark: 'star' },
  [BLUE]: { id: 'blue', name: () => l10n.t('blue'), letter: 'b', mark: 'square' },
  [ORANGE]: { id: 'orange', name: () => l10n.t('orange'), letter: 'o', mark: 'diamond' },
  [GREEN]: { id: 'green', name: () => l10n.t('green'), letter: 'g', mark: 'cross' },
  [PURPLE]: { id: 'purple', name: () => l10n.t('purple'), letter: 'p', mark: 'ring' },
  [STONE]: { id: 'stone', name: () => l10n.t('stone'), letter: 's', mark: 'none' },
} as const;

export function isColoured(grain: number): grain is Colour {
  return grain >= RED && grain <= PURPLE;
}

export function isPrimary(grain: number): boolean {
  return grain >= RED && grain <= BLUE;
}

/** What two grains merge into on a mixer; `NO_GRAIN` unless they are different primaries. */
export function mix(first: number, second: number): MaybeGrain {
  if (!isPrimary(first) || !isPrimary(second) || first === second) return NO_GRAIN;
  if (first !== BLUE && second !== BLUE) return ORANGE;
  return first === RED || second === RED ? PURPLE : GREEN;
}

/** "red grain" or "stone". */
export function grainName(grain: Grain): string {
  return grain === STONE ? l10n.t('stone') : l10n.t('{0} grain', GRAIN_TABLE[grain].name());
}
