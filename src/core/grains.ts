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
  [RED]: { name: 'red', letter: 'r', mark: 'triangle' },
  [YELLOW]: { name: 'yellow', letter: 'y', mark: 'star' },
  [BLUE]: { name: 'blue', letter: 'b', mark: 'square' },
  [ORANGE]: { name: 'orange', letter: 'o', mark: 'diamond' },
  [GREEN]: { name: 'green', letter: 'g', mark: 'cross' },
  [PURPLE]: { name: 'purple', letter: 'p', mark: 'ring' },
  [STONE]: { name: 'stone', letter: 's', mark: 'none' },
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
  return grain === STONE ? 'stone' : `${GRAIN_TABLE[grain].name} grain`;
}
