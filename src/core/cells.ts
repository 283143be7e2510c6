import * as l10n from '@vscode/l10n';
import { GRAIN_TABLE, GRAINS, grainName, NO_GRAIN, type MaybeGrain } from './grains';
import { ALL_TILES, FLOOR, isSolid, removesGrain, tileName, tileText, type Tile } from './tiles';

/** A tile in the low byte, and the grain on it above. A bare tile is a cell too. */
export type Cell = number;

export function cellOf(tile: Tile, grain: MaybeGrain = NO_GRAIN): Cell {
  return tile | (grain << 8);
}

export function tileIn(cell: Cell): Tile {
  return cell & 0xff;
}

export function grainIn(cell: Cell): MaybeGrain {
  return (cell >> 8) as MaybeGrain;
}

/** Whether a grain can lie on it, in play or in a file. */
export function holdsGrain(tile: Tile): boolean {
  return !isSolid(tile) && !removesGrain(tile);
}

/** Every cell that a file may hold. */
export const ALL_CELLS: readonly Cell[] = ALL_TILES.flatMap((tile) =>
  holdsGrain(tile) ? [tile, ...GRAINS.map((grain) => cellOf(tile, grain))] : [tile],
);

/** The cell as a file writes it: `#`, `r`, `~+s`. */
export function cellText(cell: Cell): string {
  const tile = tileIn(cell);
  const grain = grainIn(cell);
  if (grain === NO_GRAIN) return tileText(tile);
  const { letter } = GRAIN_TABLE[grain];
  return tile === FLOOR ? letter : `${tileText(tile)}+${letter}`;
}

/** The cell in words: "wall", "red grain", "stone on plate 1". */
export function cellName(cell: Cell): string {
  const tile = tileIn(cell);
  const grain = grainIn(cell);
  if (grain === NO_GRAIN) return tileName(tile);
  return tile === FLOOR ? grainName(grain) : l10n.t('{0} on {1}', grainName(grain), tileName(tile));
}
