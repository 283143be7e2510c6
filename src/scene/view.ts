import { clamp, type Point, type Rect, type Size } from '../core/geometry';
import type { Palette } from './palette';

/** How a board lies on a screen. */
export interface Projection {
  /** The screen, in pixels. */
  readonly screen: Size;
  /** The place on the board that is in the middle of the screen. */
  readonly centre: Point;
  /** Pixels to a cell. */
  readonly scale: number;
  /** Clockwise, in radians. */
  readonly angle: number;
}

/** What a scene must know to draw only what is seen, and only as finely as it can be seen. */
export interface View {
  /** The whole cells in sight. */
  readonly cells: Rect;
  readonly scale: number;
  readonly palette: Palette;
}

/** With fewer pixels to a cell than this, cells are flat colours. */
export const DETAIL_SCALE = 11;
/** How far the chamber's rim stands out from its cells. */
export const RIM = 0.16;

function turned({ x, y }: Point, angle: number): Point {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

function turnedSize({ width, height }: Size, angle: number): Size {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

/** The projection that shows the whole chamber at this angle, with a margin in pixels. */
export function fitted(board: Size, screen: Size, angle: number, margin: number, largestScale = Infinity): Projection {
  const needed = turnedSize({ width: board.width + 2 * RIM, height: board.height + 2 * RIM }, angle);
  const room = (side: number): number => Math.max(side - 2 * margin, side / 2, 1);
  const scale = Math.min(room(screen.width) / needed.width, room(screen.height) / needed.height, largestScale);
  return { screen, centre: { x: board.width / 2, y: board.height / 2 }, scale, angle };
}

export function toScreen({ screen, centre, scale, angle }: Projection, { x, y }: Point): Point {
  const offset = turned({ x: x - centre.x, y: y - centre.y }, angle);
  return { x: screen.width / 2 + offset.x * scale, y: screen.height / 2 + offset.y * scale };
}

export function toBoard({ screen, centre, scale, angle }: Projection, { x, y }: Point): Point {
  const offset = turned({ x: x - screen.width / 2, y: y - screen.height / 2 }, -angle);
  return { x: centre.x + offset.x / scale, y: centre.y + offset.y / scale };
}

export function viewOf(board: Size, { screen, centre, scale, angle }: Projection, palette: Palette): View {
  const reach = turnedSize({ width: screen.width / scale / 2, height: screen.height / scale / 2 }, angle);
  const x = clamp(Math.floor(centre.x - reach.width), 0, board.width);
  const y = clamp(Math.floor(centre.y - reach.height), 0, board.height);
  const width = clamp(Math.ceil(centre.x + reach.width), x, board.width) - x;
  const height = clamp(Math.ceil(centre.y + reach.height), y, board.height) - y;
  return { cells: { x, y, width, height }, scale, palette };
}

export function isDetailed(view: View): boolean {
  return view.scale >= DETAIL_SCALE;
}
