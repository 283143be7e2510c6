import { DIRECTION_NAMES, DIRECTIONS, type Direction } from './geometry';
import { COLOURS, GRAIN_TABLE, type Colour } from './grains';

/** What tells two tiles of one kind apart. */
export type TileVariety = 'none' | 'colour' | 'number' | 'direction';

interface TileRow {
  readonly variety: TileVariety;
  /** The text of the tile, or the text before its colour or number. */
  readonly symbol: string;
  /** Whether a file may place a grain on it. */
  readonly holdsGrain: boolean;
  readonly rule: string;
}

/** The one table of tiles. A kind's place in it is its number, so new rows go last. */
export const TILE_TABLE = {
  floor: { variety: 'none', symbol: '.', holdsGrain: true, rule: 'Any grain may enter.' },
  wall: { variety: 'none', symbol: '#', holdsGrain: false, rule: 'No grain may enter.' },
  sink: {
    variety: 'colour',
    symbol: '',
    holdsGrain: false,
    rule: 'Takes grains of its colour off the board and never fills. To any other grain it is a wall.',
  },
  sieve: { variety: 'colour', symbol: '=', holdsGrain: true, rule: 'Lets through only grains of its colour.' },
  spike: {
    variety: 'none',
    symbol: 'x',
    holdsGrain: false,
    rule: 'Destroys a grain that enters. Unless it was a stone, the level is lost.',
  },
  plate: {
    variety: 'number',
    symbol: '_',
    holdsGrain: true,
    rule: 'While any grain is on it, the gates with its number are open.',
  },
  gate: {
    variety: 'number',
    symbol: '|',
    holdsGrain: true,
    rule: 'Lets grains in only while a plate with its number is pressed. A grain inside a shut gate may leave.',
  },
  valve: {
    variety: 'direction',
    symbol: '',
    holdsGrain: true,
    rule: 'Lets in only a grain moving the way it points. A grain may leave it in any direction.',
  },
  mud: {
    variety: 'none',
    symbol: '~',
    holdsGrain: true,
    rule: 'Holds a grain that enters until the board comes to rest. The next move frees it.',
  },
  glass: {
    variety: 'none',
    symbol: '%',
    holdsGrain: false,
    rule: 'A wall until a move is made with a grain resting on it. Then it breaks for good.',
  },
  dye: { variety: 'colour', symbol: '*', holdsGrain: true, rule: 'A coloured grain that enters takes its colour.' },
  mixer: {
    variety: 'none',
    symbol: 'm',
    holdsGrain: true,
    rule: 'Holds a primary until a different one enters, then merges them: red and yellow make orange, yellow and blue green, red and blue purple.',
  },
} as const satisfies Record<string, TileRow>;

export type TileKind = keyof typeof TILE_TABLE;
export const TILE_KINDS = Object.keys(TILE_TABLE) as readonly TileKind[];

export const GATE_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
const ARROWS = ['v', '>', '^', '<'] as const;

export const VARIANTS: Readonly<Record<TileVariety, readonly number[]>> = {
  none: [0],
  colour: COLOURS,
  number: GATE_NUMBERS,
  direction: DIRECTIONS,
};

/** One byte: the kind's number above, and its colour, gate number or direction in the low four bits. */
export type Tile = number;

export function tileOf(kind: TileKind, variant = 0): Tile {
  return (TILE_KINDS.indexOf(kind) << 4) | variant;
}

export function kindOf(tile: Tile): TileKind {
  return TILE_KINDS[tile >> 4];
}

export function variantOf(tile: Tile): number {
  return tile & 15;
}

export const FLOOR: Tile = tileOf('floor');
export const WALL: Tile = tileOf('wall');

export const ALL_TILES: readonly Tile[] = TILE_KINDS.flatMap((kind) =>
  VARIANTS[TILE_TABLE[kind].variety].map((variant) => tileOf(kind, variant)),
);

/** The tile as a file writes it. */
export function tileText(tile: Tile): string {
  const { variety, symbol } = TILE_TABLE[kindOf(tile)];
  const variant = variantOf(tile);
  switch (variety) {
    case 'none':
      return symbol;
    case 'number':
      return `${symbol}${variant}`;
    case 'direction':
      return ARROWS[variant];
    case 'colour': {
      const { letter } = GRAIN_TABLE[variant as Colour];
      return symbol ? symbol + letter : letter.toUpperCase();
    }
  }
}

/** The tile in words: "red sink", "gate 2", "valve pointing left". */
export function tileName(tile: Tile): string {
  const kind = kindOf(tile);
  const variant = variantOf(tile);
  switch (TILE_TABLE[kind].variety) {
    case 'none':
      return kind;
    case 'number':
      return `${kind} ${variant}`;
    case 'direction':
      return `${kind} pointing ${DIRECTION_NAMES[variant as Direction]}`;
    case 'colour':
      return `${GRAIN_TABLE[variant as Colour].name} ${kind}`;
  }
}
