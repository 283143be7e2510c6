import * as l10n from '@vscode/l10n';
import { findCells, type Board } from '../core/board';
import { cellName, cellOf, grainIn, holdsGrain, tileIn, type Cell } from '../core/cells';
import { pointName, pointOf } from '../core/geometry';
import { grainName, isColoured, NO_GRAIN, type Grain } from '../core/grains';
import { FLOOR, kindOf, TILE_TABLE, tileOf, VARIANTS, WALL, type Tile } from '../core/tiles';
import { capitalised, commaList } from '../core/words';
import type { Random } from '../core/random';

/** One thing that a designer might do: paint a cell, or move a piece, which changes two. */
export interface Tweak {
  /** For a move, the cell that is left comes first. */
  readonly cells: readonly (readonly [index: number, cell: Cell])[];
  /** How much of the designer's idea it costs: 0 for walls and floor. */
  readonly intrusion: number;
}

const SPIKE = tileOf('spike');
const INTRUSION = { plain: 0, addTile: 1, move: 2, removeTile: 4, removeGrain: 6 };
/** On a large board, a sample of the cells and pieces stands for them all. */
const MOST = { cells: 400, movers: 12 };

function isSink(cell: Cell): boolean {
  return kindOf(tileIn(cell)) === 'sink';
}

function isPlain(cell: Cell): boolean {
  return cell === FLOOR || cell === WALL;
}

/** Walls, floor, spikes, the tiles that the board already has, and the sinks and plates that it lacks. */
function paletteOf(present: ReadonlySet<Cell>, needsSinks: boolean): Tile[] {
  const tiles = new Set([FLOOR, WALL, SPIKE]);
  const tilesPresent = new Set([...present].map(tileIn));
  const addIfLacking = (tile: Tile): unknown => tilesPresent.has(tile) || tiles.add(tile);
  for (const cell of present) {
    const [tile, grain] = [tileIn(cell), grainIn(cell)];
    const kind = kindOf(tile);
    if (TILE_TABLE[kind].variety === 'direction') for (const way of VARIANTS.direction) tiles.add(tileOf(kind, way));
    else if (kind !== 'sink') tiles.add(tile);
    if (kind === 'gate') addIfLacking(tileOf('plate', tile & 15));
    if (needsSinks && isColoured(grain)) addIfLacking(tileOf('sink', grain));
  }
  return [...tiles];
}

export interface Scope {
  /** 1 for each cell that must stay as it is. */
  readonly fixed: Uint8Array;
  /** 1 for each cell where a tile could matter. */
  readonly influence: Uint8Array;
  /** Whether a colour that has no sink may be given one. */
  readonly needsSinks: boolean;
  readonly random: Random;
}

function placesIn({ fixed, influence, random }: Scope): number[] {
  const places: number[] = [];
  for (let index = 0; index < fixed.length; index++) if (influence[index] && !fixed[index]) places.push(index);
  return random.shuffled(places).slice(0, MOST.cells);
}

/** Tweaks of one cell. None takes away a sink or the last coloured grain. */
export function paintings(board: Board, scope: Scope): Tweak[] {
  const palette = paletteOf(new Set(board.cells), scope.needsSinks);
  const hasSpareGrain = findCells(board, (cell) => isColoured(grainIn(cell))).length > 1;
  return placesIn(scope).flatMap((index): Tweak[] => {
    const old = board.cells[index];
    if (isSink(old)) return [];
    if (grainIn(old) !== NO_GRAIN) {
      const mayGo = hasSpareGrain || !isColoured(grainIn(old));
      return mayGo ? [{ cells: [[index, tileIn(old)]], intrusion: INTRUSION.removeGrain }] : [];
    }
    const loss = isPlain(old) ? 0 : old === SPIKE ? INTRUSION.addTile : INTRUSION.removeTile;
    return palette
      .filter((tile) => tile !== old)
      .map((tile) => ({ cells: [[index, tile]], intrusion: loss + INTRUSION[isPlain(tile) ? 'plain' : 'addTile'] }));
  });
}

/** Tweaks that move a sink or a grain. */
export function movings(board: Board, scope: Scope): Tweak[] {
  const { cells } = board;
  const pieces = findCells(board, (cell) => isSink(cell) || grainIn(cell) !== NO_GRAIN);
  const movers = scope.random.shuffled(pieces.filter((index) => !scope.fixed[index])).slice(0, MOST.movers);
  return placesIn(scope).flatMap((to) =>
    movers.flatMap((from): Tweak[] => {
      const sink = isSink(cells[from]);
      if (sink ? !isPlain(cells[to]) : grainIn(cells[to]) !== NO_GRAIN || !holdsGrain(cells[to])) return [];
      const left = sink ? cells[to] : tileIn(cells[from]);
      const arrived = sink ? cells[from] : cellOf(cells[to], grainIn(cells[from]));
      const move = [[from, left] as const, [to, arrived] as const];
      return [{ cells: move, intrusion: INTRUSION.move }];
    }),
  );
}

export function tweaked(board: Board, tweaks: readonly Tweak[]): Board {
  const cells = board.cells.slice();
  for (const tweak of tweaks) for (const [index, cell] of tweak.cells) cells[index] = cell;
  return { width: board.width, height: board.height, cells };
}

/** "Spike at 3,1 and red sink from 2,2 to 4,0". */
export function tweakWords(board: Board, tweaks: readonly Tweak[]): string {
  const place = (index: number): string => pointName(pointOf(board, index));
  const phrases = tweaks.map(({ cells }) => {
    const [index, cell] = cells[0];
    const old = board.cells[index];
    const piece = grainIn(old) === NO_GRAIN ? cellName(old) : grainName(grainIn(old) as Grain);
    if (cells.length > 1) return l10n.t('{0} from {1} to {2}', piece, place(index), place(cells[1][0]));
    if (grainIn(old) !== NO_GRAIN) return l10n.t('no {0} at {1}', piece, place(index));
    return l10n.t({
      message: '{0} at {1}',
      comment: ['An edit that paints a cell'],
      args: [cellName(cell), place(index)],
    });
  });
  const [most, last] = [commaList(phrases.slice(0, -1)), phrases[phrases.length - 1]];
  return capitalised(
    most ? l10n.t({ message: '{0} and {1}', comment: ['Edits to a board'], args: [most, last] }) : last,
  );
}
