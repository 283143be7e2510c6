import { filledBoard, type Board } from '../core/board';
import { cellOf } from '../core/cells';
import type { Size } from '../core/geometry';
import { RED } from '../core/grains';
import { Random } from '../core/random';
import { FLOOR, tileOf, WALL } from '../core/tiles';

export const MAZE_KINDS = ['maze', 'field'] as const;
export type MazeKind = (typeof MAZE_KINDS)[number];
export const MIN_MAZE_SIDE = 3;

const FIELD_WALL_SHARE = 0.28;
const FIELD_MUD_SHARE = 0.08;
const MUD = tileOf('mud');

/** A depth-first walk between rooms at even coordinates, so that just one path joins any two. */
function maze(size: Size, random: Random): Board {
  const { width, height } = size;
  const board = filledBoard(size, WALL);
  const { cells } = board;
  cells[0] = FLOOR;
  for (const trail = [0]; trail.length > 0;) {
    const room = trail[trail.length - 1];
    const x = room % width;
    const steps = [-width, width, ...(x >= 2 ? [-1] : []), ...(x + 2 < width ? [1] : [])];
    const unvisited = steps.filter((step) => cells[room + 2 * step] === WALL);
    if (unvisited.length === 0) trail.pop();
    else {
      const step = random.pick(unvisited);
      cells[room + step] = cells[room + 2 * step] = FLOOR;
      trail.push(room + 2 * step);
    }
  }
  // An even side leaves its last line without rooms, so the far corner is dug through to the nearest.
  if (height % 2 === 0) cells[cells.length - 1 - width] = FLOOR;
  return board;
}

/** Scattered walls and mud, with the walls turned to mud along one wandering way between the corners. */
function field(size: Size, random: Random): Board {
  const { width, height } = size;
  const cells = Uint16Array.from({ length: width * height }, () => {
    const draw = random.share();
    return draw < FIELD_WALL_SHARE ? WALL : draw < FIELD_WALL_SHARE + FIELD_MUD_SHARE ? MUD : FLOOR;
  });
  for (let across = width - 1, down = height - 1, cell = 0; across + down > 0;) {
    const goesAcross = random.below(across + down) < across;
    cell += goesAcross ? 1 : width;
    if (goesAcross) across--;
    else down--;
    if (cells[cell] === WALL) cells[cell] = MUD;
  }
  return { width, height, cells };
}

/** A red grain at the top left and its sink at the bottom right, which a path always joins. */
export function mazeBoard(kind: MazeKind, size: Size, seed: string): Board {
  const board = { maze, field }[kind](size, new Random(seed));
  board.cells[0] = cellOf(FLOOR, RED);
  board.cells[board.cells.length - 1] = tileOf('sink', RED);
  return board;
}
