import * as l10n from '@vscode/l10n';
import { findCells, type Board } from '../../core/board';
import { cellOf, grainIn, tileIn, type Cell } from '../../core/cells';
import { pointOf, STEP_X, STEP_Y, type Direction } from '../../core/geometry';
import { isColoured, STONE } from '../../core/grains';
import { MOVES, movesOf } from '../../core/moves';
import { FLOOR, kindOf, WALL, type Tile, type TileKind } from '../../core/tiles';
import type { PassRecorder } from '../../engine/chamber';
import { Mover } from '../../engine/mover';

/** In the order of their chapters, from the second. */
export const MECHANISMS = ['stones', 'sieves', 'spikes', 'gates', 'valves', 'mud', 'glass', 'dye', 'mixers'] as const;
export type Mechanism = (typeof MECHANISMS)[number];

/** As they go into files. `chapterName` has them for the screen. */
export const CHAPTER_NAMES = [
  'Falling',
  'Heaps and stones',
  'Colours and sieves',
  'Spikes',
  'Gates',
  'Valves',
  'Mud',
  'Glass',
  'Dye',
  'Mixers',
] as const;

/** Chapters count from 1. */
export function chapterName(chapter: number): string {
  return [
    l10n.t('Falling'),
    l10n.t('Heaps and stones'),
    l10n.t('Colours and sieves'),
    l10n.t('Spikes'),
    l10n.t('Gates'),
    l10n.t('Valves'),
    l10n.t('Mud'),
    l10n.t('Glass'),
    l10n.t('Dye'),
    l10n.t('Mixers'),
  ][chapter - 1];
}

/** In lower case, to go in a sentence or a list. */
export function mechanismName(mechanism: Mechanism): string {
  return {
    stones: l10n.t('stones'),
    sieves: l10n.t('sieves'),
    spikes: l10n.t('spikes'),
    gates: l10n.t('gates'),
    valves: l10n.t('valves'),
    mud: l10n.t('mud'),
    glass: l10n.t('glass'),
    dye: l10n.t('dye'),
    mixers: l10n.t('mixers'),
  }[mechanism];
}

/** The chapters that only teach how sand settles ask for no tight steps, and allow more luck. */
export const LAST_GENTLE_CHAPTER = 3;
export const GENTLE_THRESHOLDS = { maxRandom: 0.05, minTight: 0 } as const;
/** A generated level allows par and this many moves more. */
export const GENERATED_SPARE_MOVES = 2;

/** Null for a tile that no chapter is about. */
const MECHANISM_OF: Readonly<Record<TileKind, Mechanism | null>> = {
  floor: null,
  wall: null,
  sink: null,
  plate: null,
  sieve: 'sieves',
  spike: 'spikes',
  gate: 'gates',
  valve: 'valves',
  mud: 'mud',
  glass: 'glass',
  dye: 'dye',
  mixer: 'mixers',
};

export function mechanismOf(kind: TileKind): Mechanism | null {
  return MECHANISM_OF[kind];
}

export function chapterOf(mechanism: Mechanism): number {
  return MECHANISMS.indexOf(mechanism) + 2;
}

/** A plate is no piece: it does nothing without its gate. */
export function isPiece(cell: Cell, mechanism: Mechanism): boolean {
  return mechanism === 'stones' ? grainIn(cell) === STONE : MECHANISM_OF[kindOf(tileIn(cell))] === mechanism;
}

/** The board with a mechanism's pieces turned to floor, and again to wall. A level that needs it plays like neither. */
export function boardsWithout(board: Board, mechanism: Mechanism): [floored: Board, walled: Board] {
  const floored = (cell: Cell): Cell => (mechanism === 'stones' ? tileIn(cell) : cellOf(FLOOR, grainIn(cell)));
  const turned = (into: (cell: Cell) => Cell): Board => ({
    ...board,
    cells: board.cells.map((cell) => (isPiece(cell, mechanism) ? into(cell) : cell)),
  });
  return [turned(floored), turned(() => WALL)];
}

export function coloursOf(board: Board): number[] {
  const places = findCells(board, (cell) => isColoured(grainIn(cell)));
  return [...new Set(places.map((index) => grainIn(board.cells[index])))];
}

export interface Replay {
  readonly used: Set<Mechanism>;
  /** The cells that the moves take a grain into. */
  readonly trail: readonly number[];
}

function hasHeap(board: Board, grains: readonly { cell: number; grain: number }[], gravity: Direction): boolean {
  return grains.some((upper) =>
    grains.some((lower) => {
      const [from, to] = [pointOf(board, upper.cell), pointOf(board, lower.cell)];
      const isOnTop = to.x - from.x === STEP_X[gravity] && to.y - from.y === STEP_Y[gravity];
      return isOnTop && (upper.grain === STONE) !== (lower.grain === STONE);
    }),
  );
}

/** What a solution's moves make use of; the opening settle does not count. Spikes are used by being avoided. */
export function replay(board: Board, solution: string): Replay {
  const used = new Set<Mechanism>();
  const entered = new Set<number>();
  const tileAt = (index: number): Tile => tileIn(board.cells[index]);
  const recorder: PassRecorder = {
    glassBroke: () => void used.add('glass'),
    passEnded: () => undefined,
    moved(from, to, _becomes, effect): void {
      const left = entered.has(from) && MECHANISM_OF[kindOf(tileAt(from))];
      if (left === 'sieves' || left === 'gates' || left === 'valves') used.add(left);
      if (effect === 'heldByMud') used.add('mud');
      else if (effect === 'dyed') used.add('dye');
      else if (effect === 'merged') used.add('mixers');
      entered.add(to);
    },
  };
  if (board.cells.some((cell) => isPiece(cell, 'spikes'))) used.add('spikes');
  const hasStones = board.cells.some((cell) => isPiece(cell, 'stones'));
  const mover = new Mover(board);
  mover.open();
  for (const move of movesOf(solution)) {
    mover.move(mover.result, 0, MOVES.indexOf(move), true, recorder);
    if (hasStones && !used.has('stones') && hasHeap(board, mover.grainsOf(mover.result), mover.gravityOf(mover.result)))
      used.add('stones');
  }
  return { used, trail: [...entered] };
}
