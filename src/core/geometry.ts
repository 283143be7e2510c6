import * as l10n from '@vscode/l10n';

/** Column, then row, from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

// In the file's own orientation, and in the order in which clockwise turns visit them.
export const DOWN = 0;
export const RIGHT = 1;
export const UP = 2;
export const LEFT = 3;
export const DIRECTIONS = [DOWN, RIGHT, UP, LEFT] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES = ['down', 'right', 'up', 'left'] as const;

/** For people; `DIRECTION_NAMES` is for programs. */
export function directionName(direction: Direction): string {
  return [l10n.t('down'), l10n.t('right'), l10n.t('up'), l10n.t('left')][direction];
}
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [1, 0, -1, 0] as const;

export function contains(size: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function indexOf(size: Size, { x, y }: Point): number {
  return y * size.width + x;
}

export function pointOf(size: Size, index: number): Point {
  return { x: index % size.width, y: Math.floor(index / size.width) };
}

/** A cell as designers and the command line name it: "3,1". */
export function pointName({ x, y }: Point): string {
  return `${x},${y}`;
}

export function samePoint(first: Point | undefined, second: Point | undefined): boolean {
  return first?.x === second?.x && first?.y === second?.y;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

export function overlap(first: Rect, second: Rect): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

export function inRect({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/** The rectangle with these two cells at opposite corners. */
export function rectBetween(first: Point, second: Point): Rect {
  return {
    x: Math.min(first.x, second.x),
    y: Math.min(first.y, second.y),
    width: Math.abs(first.x - second.x) + 1,
    height: Math.abs(first.y - second.y) + 1,
  };
}

/** The cell of the board that is nearest to this one. */
export function nearestInside({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, Math.max(width - 1, 0)), y: clamp(y, 0, Math.max(height - 1, 0)) };
}

export function forEachCell({ x: left, y: top, width, height }: Rect, visit: (x: number, y: number) => void): void {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) visit(x, y);
}
