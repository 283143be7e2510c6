import { countGrains, type Board } from '../core/board';
import { pointOf, STEP_X, STEP_Y, type Point } from '../core/geometry';
import type { Grain } from '../core/grains';
import type { Reach } from '../analysis/playback/types';
import { atRest } from '../engine/ending';
import type { Playthrough, Turn } from '../engine/types';
import { cellWash, grainShape } from './chamber';
import { lineColour } from './glyphs';
import { packColour } from './palette';
import { circle, group, inCell, label, lineThrough, path, type Shape } from './shapes';
import type { View } from './view';

/** Trails keep this far to one side, so that a way there and a way back do not hide each other. */
const LANE = 0.13;
const MOST_CELLS = 128 * 128;
const MOST_STEPS = 20_000;

interface Trail {
  readonly grain: Grain;
  readonly cells: Point[];
}

/** Whether a move on this board is over quickly enough to be played ahead unasked, on the thread that draws. */
export function isQuickToPlay(board: Board): boolean {
  return board.cells.length <= MOST_CELLS && countGrains(board) * Math.max(board.width, board.height) <= MOST_STEPS;
}

const known = new WeakMap<Turn, readonly Trail[]>();

function trailsOf(board: Board, turn: Turn): readonly Trail[] {
  const cached = known.get(turn);
  if (cached) return cached;
  const trails = new Map<number, Trail>();
  for (let pass = 0; pass < turn.passCount; pass++) {
    for (const { id, from, to, grain } of turn.steps(pass)) {
      const trail = trails.get(id) ?? { grain, cells: [pointOf(board, from)] };
      trail.cells.push(pointOf(board, to));
      trails.set(id, trail);
    }
  }
  known.set(turn, [...trails.values()]);
  return [...trails.values()];
}

/** Just outside a grain in this cell, on the way to the next, so that no line crosses its mark. */
function clearOfGrain(cell: Point, towards: Point): Point {
  const share = 0.38 / Math.hypot(towards.x - cell.x, towards.y - cell.y);
  return { x: cell.x + (towards.x - cell.x) * share, y: cell.y + (towards.y - cell.y) * share };
}

/** A line with an arrowhead, through the middles of at least two cells. */
export function arrowThrough(cells: readonly Point[], colour: string, { scale }: View): Shape[] {
  const [before, end] = cells.slice(-2);
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const [tail, tip] = [clearOfGrain(cells[0], cells[1]), clearOfGrain(end, before)];
  const lineWidth = Math.max(0.06, 1.5 / scale);
  return [
    path(lineThrough([tail, ...cells.slice(1, -1), tip]), { stroke: colour, lineWidth }),
    inCell(tip, [path('M1.2 0L-2 -1.9V1.9Z', { fill: colour })], { rotate: angle, scale: lineWidth }),
  ];
}

/** The way that each grain goes in one turn. */
export function trailShapes(board: Board, turn: Turn, view: View): Shape[] {
  return trailsOf(board, turn).flatMap(({ grain, cells }) =>
    arrowThrough(cells, lineColour(grain, view.palette), view),
  );
}

/** The trails, and a faint grain wherever one comes to rest. */
export function previewShapes(board: Board, turn: Turn, view: View): Shape[] {
  const start = new Map(turn.frame(0).grains.map(({ id, cell }) => [id, cell]));
  const moved = atRest(turn).grains.filter(({ id, cell }) => start.get(id) !== cell);
  return [
    ...moved.map(({ grain, cell }) =>
      grainShape(grain, pointOf(board, cell), view.palette, { alpha: 0.4, scale: 0.8 }),
    ),
    ...trailShapes(board, turn, view),
  ];
}

/** Every move's trails, each with the move's number where it begins. */
export function numberedTrails({ board, turns }: Playthrough, view: View): Shape[] {
  const { palette } = view;
  const lane = (turn: Turn, shapes: Shape[]): Shape =>
    group({ x: STEP_Y[turn.gravity] * LANE, y: -STEP_X[turn.gravity] * LANE }, shapes);
  const moves = turns.slice(1);
  const numbersAt = new Map<string, { at: Point; grain: Grain; numbers: Set<number> }>();
  moves.forEach((turn, index) => {
    for (const { grain, cells } of trailsOf(board, turn)) {
      const [from, to] = cells;
      const at = {
        x: (from.x + to.x) / 2 + STEP_Y[turn.gravity] * LANE * 1.6,
        y: (from.y + to.y) / 2 - STEP_X[turn.gravity] * LANE * 1.6,
      };
      const key = `${at.x} ${at.y}`;
      const badge = numbersAt.get(key) ?? { at, grain, numbers: new Set<number>() };
      badge.numbers.add(index + 1);
      numbersAt.set(key, badge);
    }
  });
  const badges = [...numbersAt.values()].flatMap(({ at, grain, numbers }) =>
    [...numbers].map((number, place) =>
      inCell({ x: at.x + (place - (numbers.size - 1) / 2) * 0.3, y: at.y }, [
        circle(0.16, { fill: palette.background, stroke: lineColour(grain, palette), lineWidth: 0.035 }),
        label(String(number), number > 9 ? 0.17 : 0.22, palette.foreground, 0, 0.01),
      ]),
    ),
  );
  return [...moves.map((turn) => lane(turn, trailShapes(board, turn, view))), ...badges];
}

/** Shades the cells that sand can ever reach. */
export function reachShade(board: Board, { cells }: Reach, view: View): Shape {
  const shade = packColour(view.palette.info, 0.24);
  return cellWash(board, view.cells, (index) => (cells[index] ? shade : 0));
}
