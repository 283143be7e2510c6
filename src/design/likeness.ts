import type { Board } from '../core/board';
import { cellOf, cellText, grainIn, tileIn, type Cell } from '../core/cells';
import { BLUE, isColoured, mix, NO_GRAIN, RED, YELLOW, type MaybeGrain } from '../core/grains';
import { actionOf, kindOf, TILE_TABLE, tileOf, variantOf, WALL } from '../core/tiles';
import { transformBoard } from '../core/transform';
import { cropped } from './generate/shape';

type Renaming = (name: number) => number;

const PRIMARIES = [RED, YELLOW, BLUE];

/** Numbers names from 1 as it meets them. */
function inOrderMet(): Renaming {
  const names: number[] = [];
  let count = 0;
  return (name) => (names[name] ??= ++count);
}

/** The six renamings that a mixer cannot tell: the primaries change places, and what they mix into follows. */
const MIXING_RENAMINGS = PRIMARIES.flatMap((red) =>
  PRIMARIES.filter((yellow) => yellow !== red).map((yellow): Renaming => {
    const blue = RED + YELLOW + BLUE - red - yellow;
    const names = [NO_GRAIN, red, yellow, blue, mix(red, yellow), mix(yellow, blue), mix(red, blue)];
    return (colour) => names[colour];
  }),
);

function renamed(cell: Cell, colour: Renaming, number: Renaming): Cell {
  const [tile, grain] = [tileIn(cell), grainIn(cell)];
  const kind = kindOf(tile);
  const { variety } = TILE_TABLE[kind];
  const rename = variety === 'colour' ? colour : variety === 'number' ? number : undefined;
  const newTile = rename ? tileOf(kind, rename(variantOf(tile))) : tile;
  return cellOf(newTile, isColoured(grain) ? (colour(grain) as MaybeGrain) : grain);
}

function keyOf({ width, cells }: Board, colour: Renaming): string {
  const number = inOrderMet();
  const texts: string[] = [];
  const textOf = (cell: Cell): string => (texts[cell] ??= cellText(renamed(cell, colour, number)));
  return `${width} ${Array.from(cells, textOf).join('')}`;
}

/**
 * The same for two boards exactly when one is the other but for a left-right mirror, outer lines of wall, and the names
 * of its gates and colours. None of those changes how a board plays.
 */
export function likenessKey(board: Board): string {
  if (board.cells.every((cell) => cell === WALL)) return '';
  const chamber = cropped(board);
  const hasMixer = chamber.cells.some((cell) => actionOf(tileIn(cell)) === 'mixes');
  return [chamber, transformBoard(chamber, 'mirrorLeftRight')]
    .flatMap((side) => (hasMixer ? MIXING_RENAMINGS : [inOrderMet()]).map((colour) => keyOf(side, colour)))
    .reduce((least, key) => (key < least ? key : least));
}
