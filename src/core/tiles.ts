import * as l10n from '@vscode/l10n';
import { directionName, DIRECTIONS, type Direction } from './geometry';
import { COLOURS, GRAIN_TABLE, type Colour } from './grains';

/** What tells two tiles of one kind apart. */
export type TileVariety = 'none' | 'colour' | 'number' | 'direction';

/**
 * Which grains a tile admits, and what it does with one that has entered. The engine, the solver's cache and the routes
 * know a tile only by these two words, and each has a case for every word. Only the pairs here are known to work.
 */
type TileRule =
  | { variety: TileVariety; admits: 'all' | 'none' | 'onceBroken'; does: 'nothing' }
  | { variety: TileVariety; admits: 'all'; does: 'destroys' | 'holds' | 'mixes' }
  | { variety: 'colour'; admits: 'itsColour'; does: 'nothing' | 'delivers' }
  | { variety: 'colour'; admits: 'all'; does: 'dyes' }
  | { variety: 'number'; admits: 'all'; does: 'opensGates' }
  | { variety: 'number'; admits: 'whileOpen'; does: 'nothing' }
  | { variety: 'direction'; admits: 'itsWay'; does: 'nothing' };

export type Admission = TileRule['admits'];
export type TileAction = TileRule['does'];

type TileRow = TileRule & {
  /** The text of the tile, or the text before its colour or number. */
  symbol: string;
  name: () => string;
  /** The rule in the manual's words. */
  rule: () => string;
};

/** The one table of tiles. A kind's place in it is its number, so new rows go last. It has room for 16. */
export const TILE_TABLE = {
  floor: {
    name: () => l10n.t({ message: 'floor', comment: ['The empty tile'] }),
    variety: 'none',
    symbol: '.',
    admits: 'all',
    does: 'nothing',
    rule: () => l10n.t('Any grain may enter.'),
  },
  wall: {
    name: () => l10n.t('wall'),
    variety: 'none',
    symbol: '#',
    admits: 'none',
    does: 'nothing',
    rule: () => l10n.t('No grain may enter.'),
  },
  sink: {
    name: () => l10n.t('sink'),
    variety: 'colour',
    symbol: '',
    admits: 'itsColour',
    does: 'delivers',
    rule: () => l10n.t('Takes grains of its colour off the board and never fills. To any other grain it is a wall.'),
  },
  sieve: {
    name: () => l10n.t('sieve'),
    variety: 'colour',
    symbol: '=',
    admits: 'itsColour',
    does: 'nothing',
    rule: () => l10n.t('Lets through only grains of its colour.'),
  },
  spike: {
    name: () => l10n.t('spike'),
    variety: 'none',
    symbol: 'x',
    admits: 'all',
    does: 'destroys',
    rule: () => l10n.t('Destroys a grain that enters. Unless it was a stone, the level is lost.'),
  },
  plate: {
    name: () => l10n.t('plate'),
    variety: 'number',
    symbol: '_',
    admits: 'all',
    does: 'opensGates',
    rule: () => l10n.t('While any grain is on it, the gates with its number are open.'),
  },
  gate: {
    name: () => l10n.t('gate'),
    variety: 'number',
    symbol: '|',
    admits: 'whileOpen',
    does: 'nothing',
    rule: () =>
      l10n.t('Lets grains in only while a plate with its number is pressed. A grain inside a shut gate may leave.'),
  },
  valve: {
    name: () => l10n.t('valve'),
    variety: 'direction',
    symbol: '',
    admits: 'itsWay',
    does: 'nothing',
    rule: () => l10n.t('Lets in only a grain moving the way it points. A grain may leave it in any direction.'),
  },
  mud: {
    name: () => l10n.t('mud'),
    variety: 'none',
    symbol: '~',
    admits: 'all',
    does: 'holds',
    rule: () => l10n.t('Holds a grain that enters until the board comes to rest. The next move frees it.'),
  },
  glass: {
    name: () => l10n.t('glass'),
    variety: 'none',
    symbol: '%',
    admits: 'onceBroken',
    does: 'nothing',
    rule: () => l10n.t('A wall until a move is made with a grain resting on it. Then it breaks for good.'),
  },
  dye: {
    name: () => l10n.t('dye'),
    variety: 'colour',
    symbol: '*',
    admits: 'all',
    does: 'dyes',
    rule: () => l10n.t('A coloured grain that enters takes its colour.'),
  },
  mixer: {
    name: () => l10n.t('mixer'),
    variety: 'none',
    symbol: 'm',
    admits: 'all',
    does: 'mixes',
    rule: () =>
      l10n.t(
        'Holds a primary until a different one enters, then merges them: red and yellow make orange, yellow and blue green, red and blue purple.',
      ),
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

const ADMISSIONS = TILE_KINDS.map((kind) => TILE_TABLE[kind].admits);
const ACTIONS = TILE_KINDS.map((kind) => TILE_TABLE[kind].does);

export function admissionOf(tile: Tile): Admission {
  return ADMISSIONS[tile >> 4];
}

export function actionOf(tile: Tile): TileAction {
  return ACTIONS[tile >> 4];
}

const IS_SOLID: Readonly<Record<Admission, boolean>> = {
  all: false,
  none: true,
  onceBroken: true,
  itsColour: false,
  itsWay: false,
  whileOpen: false,
};

const REMOVES_GRAIN: Readonly<Record<TileAction, boolean>> = {
  nothing: false,
  delivers: true,
  destroys: true,
  opensGates: false,
  holds: false,
  dyes: false,
  mixes: false,
};

/** Whether no grain may enter it while it stands. */
export function isSolid(tile: Tile): boolean {
  return IS_SOLID[admissionOf(tile)];
}

/** Whether a grain that enters it leaves the board. */
export function removesGrain(tile: Tile): boolean {
  return REMOVES_GRAIN[actionOf(tile)];
}

export const FLOOR: Tile = tileOf('floor');
export const WALL: Tile = tileOf('wall');

export const ALL_TILES: readonly Tile[] = TILE_KINDS.flatMap((kind) =>
  VARIANTS[TILE_TABLE[kind].variety].map((variant) => tileOf(kind, variant)),
);

/** A number for each tile, looked up by the tile itself, for the loops that must be quick. */
export function tableByTile(entryOf: (tile: Tile) => number | boolean): Uint8Array {
  const table = new Uint8Array(256);
  for (const tile of ALL_TILES) table[tile] = Number(entryOf(tile));
  return table;
}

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
  const { name, variety } = TILE_TABLE[kindOf(tile)];
  const variant = variantOf(tile);
  switch (variety) {
    case 'none':
      return name();
    case 'number':
      return l10n.t({ message: '{0} {1}', comment: ['A tile and its number'], args: [name(), variant] });
    case 'direction':
      return l10n.t('{0} pointing {1}', name(), directionName(variant as Direction));
    case 'colour':
      return l10n.t({
        message: '{0} {1}',
        comment: ['A colour and a tile'],
        args: [GRAIN_TABLE[variant as Colour].name(), name()],
      });
  }
}
