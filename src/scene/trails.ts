import { countGrains, type Board } from '../core/board';
import { pointOf, STEP_X, STEP_Y, type Direction, type Point } from '../core/geometry';
import type { Grain } from '../core/grains';
import type { Reach } from '../analysis/playback/types';
import { atRest } from '../engine/ending';
import type { Turn } from '../engine/types';
import { cellWash, chamberShapes, grainScaleOn, grainShape } from './chamber';
import { lineColour } from './glyphs';
import { packColour } from './palette';
import { edgedLine, group, inCell, lineThrough, path, type Ink, type Shape } from './shapes';
import { RIM, type View } from './view';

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
export function arrowThrough(cells: readonly Point[], colour: string, { palette, scale }: View): Shape[] {
  const [before, end] = cells.slice(-2);
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const [tail, tip] = [clearOfGrain(cells[0], cells[1]), clearOfGrain(end, before)];
  const lineWidth = Math.max(0.06, 1.5 / scale);
  const head = (ink: Ink): Shape =>
    inCell(tip, [path('M1.2 0L-2 -1.9V1.9Z', ink)], { rotate: angle, scale: lineWidth });
  return [
    head({ stroke: palette.floor, lineWidth: 1 }),
    ...edgedLine(lineThrough([tail, ...cells.slice(1, -1), tip]), { stroke: colour, lineWidth }, palette.floor),
    head({ fill: colour }),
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

/** A bar along the side that is down, and an arrowhead that reaches so many cells beyond the rim. */
function downMark({ width, height }: Board, gravity: Direction, reach: number, { palette }: View): Shape {
  const [across, along] = STEP_X[gravity] ? [height, width] : [width, height];
  const edge = along / 2 + RIM;
  const outline = `M${-across / 2} ${edge}H${across / 2}v${reach / 3}H${reach}L0 ${edge + reach}L${-reach} ${edge + reach / 3}H${-across / 2}Z`;
  const rotate = Math.atan2(-STEP_X[gravity], STEP_Y[gravity]);
  return group({ x: width / 2, y: height / 2, rotate }, [path(outline, { fill: palette.foreground })]);
}

/** One move alone, on the chamber as it is painted: the grains before it, their ways, and which way is down. */
export function moveShapes(board: Board, turn: Turn, view: View, markReach: number): Shape[] {
  const frame = turn.frame(0);
  return [
    ...chamberShapes(board, view, { frame }),
    ...previewShapes(board, turn, view),
    ...frame.grains.map(({ grain, cell }) =>
      grainShape(grain, pointOf(board, cell), view.palette, { scale: grainScaleOn(board, cell) }),
    ),
    downMark(board, turn.gravity, markReach, view),
  ];
}

/** Shades the cells that sand can ever reach. */
export function reachShade(board: Board, { cells }: Reach, view: View): Shape {
  const shade = packColour(view.palette.info, 0.24);
  return cellWash(board, view.cells, (index) => (cells[index] ? shade : 0));
}
