import type { Board } from '../core/board';
import { tileIn } from '../core/cells';
import { contains, pointOf, STEP_X, STEP_Y } from '../core/geometry';
import { isPrimary } from '../core/grains';
import { actionOf, kindOf, type TILE_TABLE, type TileAction, type TileKind } from '../core/tiles';
import { Chamber } from './chamber';
import { boardWith } from './mover';
import type { Frame, PlacedGrain, Reason } from './types';

/** Sets a chamber as a frame shows it, and asks it what the next pass does with each grain. */
export function reasonsIn(board: Board, frame: Frame, heldByMud: ReadonlySet<number>): Map<number, Reason> {
  const { gravity, grains } = frame;
  const chamber = new Chamber(boardWith(board, [], frame.brokenGlass));
  for (const { id, cell, grain } of grains) {
    if (heldByMud.has(id)) chamber.hold(chamber.spotOf(cell), grain);
    else chamber.place(chamber.spotOf(cell), grain);
  }
  const left = (gravity + 3) & 3;
  const right = (gravity + 1) & 3;
  // Before the pass is planned, since planning marks the grains that are hemmed in.
  const openSides = grains.map(({ cell }) =>
    [left, right].filter((side) => chamber.opensTo(chamber.spotOf(cell), side, gravity)),
  );
  const moves = chamber.plannedMoves(gravity);
  const down = chamber.offset(gravity);
  const because = (kind: Reason['kind'], ...spots: number[]): Reason => ({
    kind,
    cells: spots.map((spot) => chamber.cellOf(spot)),
  });

  function reasonFor({ id, cell, grain }: PlacedGrain, sides: readonly number[]): Reason {
    const spot = chamber.spotOf(cell);
    const below = spot + down;
    const to = moves.get(spot);
    const open = sides.map((side) => spot + chamber.offset(side));
    if (to === below) return because(moves.has(below) ? 'fallsWithColumn' : 'falls', below);
    if (to !== undefined) return because(sides[0] === left ? 'slidesLeft' : 'slidesRight', open[0], to);
    if (heldByMud.has(id)) return because('heldByMud', spot);
    if (actionOf(tileIn(board.cells[cell])) === 'mixes' && isPrimary(grain)) return because('heldByMixer', spot);
    if (open.length === 2) return because('balanced', ...open);
    if (open.length === 1) return because('contested', open[0] + down);
    const { x, y } = pointOf(board, cell);
    if (!contains(board, { x: x + STEP_X[gravity], y: y + STEP_Y[gravity] })) return because('rests');
    return because(chamber.admitsBelow(spot, grain, gravity) ? 'restsOnGrain' : 'rests', below);
  }
  return new Map(grains.map((grain, index) => [grain.id, reasonFor(grain, openSides[index])]));
}

function kindAt(board: Board, cell: number): TileKind {
  return kindOf(tileIn(board.cells[cell]));
}

/** The kinds of tile that keep some grain out. */
type Blocker = { [Kind in TileKind]: (typeof TILE_TABLE)[Kind]['admits'] extends 'all' ? never : Kind }[TileKind];

const BLOCKERS: Readonly<Partial<Record<TileKind, string>>> = {
  wall: 'a wall',
  glass: 'glass',
  gate: 'a shut gate',
  sink: 'a sink of another colour',
  sieve: 'a sieve of another colour',
  valve: 'a valve that points another way',
} satisfies Record<Blocker, string>;

const FREE_FALL = 'falls: the cell below is free';
const FALLS_INTO: Readonly<Record<TileAction, string>> = {
  nothing: FREE_FALL,
  delivers: 'falls: a sink of its colour is below it',
  destroys: 'falls: nothing holds it off the spike below',
  opensGates: FREE_FALL,
  holds: FREE_FALL,
  dyes: FREE_FALL,
  mixes: FREE_FALL,
};

function fallWords(board: Board, frame: Frame, below: number): string {
  if (frame.grains.some(({ cell }) => cell === below)) return 'falls: it can merge with the grain on the mixer below';
  return FALLS_INTO[actionOf(tileIn(board.cells[below]))];
}

/** A reason in a newcomer's words. The frame is the one that its pass starts from. */
export function reasonWords(board: Board, frame: Frame, { kind, cells }: Reason): string {
  switch (kind) {
    case 'falls':
      return fallWords(board, frame, cells[0]);
    case 'fallsWithColumn':
      return 'falls with the grain below it';
    case 'slidesLeft':
      return 'slides: only the left side is open';
    case 'slidesRight':
      return 'slides: only the right side is open';
    case 'balanced':
      return 'balanced: both sides are open';
    case 'contested':
      return 'both grains wanted this cell, so neither moved';
    case 'heldByMud':
      return 'held by mud';
    case 'heldByMixer':
      return 'waits on the mixer for another primary';
    case 'restsOnGrain':
      return 'rests: a grain is below it, and neither side is open';
    case 'rests': {
      const blocker = cells.length > 0 ? BLOCKERS[kindAt(board, cells[0])] : "the chamber's wall";
      return `rests: ${blocker} is below it, and neither side is open`;
    }
  }
}
