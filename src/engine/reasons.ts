import type { Board } from '../core/board';
import { tileIn } from '../core/cells';
import { contains, pointOf, STEP_X, STEP_Y } from '../core/geometry';
import { isPrimary } from '../core/grains';
import { actionOf } from '../core/tiles';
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
