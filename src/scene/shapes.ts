import type { Point, Rect } from '../core/geometry';

// A scene is measured in cells, with 0,0 at the board's top left corner.

export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly lineWidth?: number;
  readonly dash?: readonly number[];
  readonly alpha?: number;
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Clockwise, in radians. */
  readonly rotate?: number;
  readonly alpha?: number;
  /** Stays the right way up on screen however the chamber is turned. */
  readonly upright?: boolean;
}

export type TextAnchor = 'start' | 'middle' | 'end';

export type Shape =
  | (Ink & Rect & { readonly kind: 'rect'; readonly radius: number })
  | (Ink & Point & { readonly kind: 'circle'; readonly radius: number })
  /** `outline` is SVG path data. */
  | (Ink & { readonly kind: 'path'; readonly outline: string })
  | (Point & {
      readonly kind: 'text';
      readonly text: string;
      readonly size: number;
      readonly fill: string;
      readonly anchor: TextAnchor;
    })
  /** One colour for each cell of a rectangle, as made by `packColour`: for more cells than can be drawn one by one. */
  | (Rect & { readonly kind: 'pixels'; readonly colours: Uint32Array<ArrayBuffer> })
  | (Placement & { readonly kind: 'group'; readonly shapes: readonly Shape[] });

export function rect({ x, y, width, height }: Rect, ink: Ink, radius = 0): Shape {
  return { kind: 'rect', x, y, width, height, radius, ...ink };
}

/** A square about the origin. */
export function square(side: number, ink: Ink, radius = 0): Shape {
  return rect({ x: -side / 2, y: -side / 2, width: side, height: side }, ink, radius);
}

export function circle(radius: number, ink: Ink, x = 0, y = 0): Shape {
  return { kind: 'circle', x, y, radius, ...ink };
}

export function path(outline: string, ink: Ink): Shape {
  return { kind: 'path', outline, ...ink };
}

/** A line with an edge of another colour, so that it shows on any tile. */
export function edgedLine(outline: string, ink: Ink & { readonly lineWidth: number }, edge: string): Shape[] {
  const lineWidth = ink.lineWidth + Math.max(0.06, ink.lineWidth / 3);
  return [path(outline, { ...ink, stroke: edge, lineWidth }), path(outline, ink)];
}

export function label(text: string, size: number, fill: string, x = 0, y = 0, anchor: TextAnchor = 'middle'): Shape {
  return { kind: 'text', text, size, fill, x, y, anchor };
}

export function group(placement: Placement, shapes: readonly Shape[]): Shape {
  return { kind: 'group', ...placement, shapes };
}

/** Shapes drawn about the origin, put in the middle of a cell. */
export function inCell({ x, y }: Point, shapes: readonly Shape[], placement: Placement = {}): Shape {
  return group({ ...placement, x: x + 0.5, y: y + 0.5 }, shapes);
}

/** Path data through the middles of cells. */
export function lineThrough(cells: readonly Point[]): string {
  return cells.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x + 0.5} ${y + 0.5}`).join('');
}

/** Path data of a star about the origin, with a point straight up. */
export function starOutline(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    const angle = (index * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${corners.join('L')}Z`;
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
