import svgpath from 'svgpath';
import type { Point } from '../../core/geometry';
import { path, type Shape } from '../../scene/shapes';
import type { Line } from './coverage';

type Outlined = Extract<Shape, { kind: 'rect' | 'circle' | 'path' }>;

/** No curve in a scene turns through much more than a right angle. */
const CURVE_STEPS = 8;
/** Ripples have a new size in every frame. */
const MOST_KEPT = 2000;

/** A scene's only text is a gate's number and "+1". These need no font, and so are the same on every machine. */
const CHARACTERS: Readonly<Record<string, string | undefined>> = {
  '+': 'M-.19 .02h.38M0 -.17v.38',
  1: 'M-.16 -.2L.03 -.32V.3',
  2: 'M-.18 -.2C-.12 -.38 .19 -.36 .18 -.14C.17 0 -.06 .14 -.18 .3H.2',
  3: 'M-.17 -.25C.1 -.44 .36 -.08 -.04 -.02C.4 0 .12 .46 -.19 .23',
  4: 'M.1 .3V-.32L-.22 .14H.22',
  5: 'M.16 -.32H-.13L-.16 -.04C.34 -.2 .28 .48 -.18 .25',
  6: 'M.12 -.31Q-.2 -.34 -.19 .12a.19 .19 0 0 0 .38 0a.19 .19 0 0 0 -.38 0',
  7: 'M-.19 -.32H.19L-.06 .3',
  8: 'M0 -.04a.16 .14 0 1 1 .001 0a.19 .175 0 1 1 -.002 0',
  9: 'M-.12 .3Q.2 .33 .19 -.13a.19 .19 0 0 0 -.38 0a.19 .19 0 0 0 .38 0',
};
const CHARACTER_WIDTH = 0.58;
const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 } as const;

/** Text as strokes. */
export function lettered({ text, x, y, size, fill, anchor }: Extract<Shape, { kind: 'text' }>): Shape[] {
  return [...text].map((character, index) => {
    const outline = CHARACTERS[character];
    if (!outline) throw new Error(`There is no drawing of the character ${character}.`);
    const offset = (index + 0.5 - text.length * ANCHOR_SHARES[anchor]) * CHARACTER_WIDTH * size;
    return { kind: 'group', x: x + offset, y, scale: size, shapes: [path(outline, { stroke: fill, lineWidth: 0.15 })] };
  });
}

function pathDataOf(shape: Outlined): string {
  if (shape.kind === 'path') return shape.outline;
  const { x, y, width, height } =
    shape.kind === 'rect'
      ? shape
      : { x: shape.x - shape.radius, y: shape.y - shape.radius, width: 2 * shape.radius, height: 2 * shape.radius };
  const radius = Math.min(shape.radius, width / 2, height / 2);
  const corner = (toX: number, toY: number): string => `A${radius} ${radius} 0 0 1 ${toX} ${toY}`;
  const [right, bottom] = [x + width, y + height];
  return (
    `M${x + radius} ${y}H${right - radius}${corner(right, y + radius)}V${bottom - radius}${corner(right - radius, bottom)}` +
    `H${x + radius}${corner(x, bottom - radius)}V${y + radius}${corner(x + radius, y)}Z`
  );
}

function alongCurve(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map(({ x, y }, index) => ({
    x: controls[index].x + (x - controls[index].x) * share,
    y: controls[index].y + (y - controls[index].y) * share,
  }));
  return alongCurve(between, share);
}

function flattened(pathData: string): Line[] {
  const lines: Point[][] = [];
  const segments = svgpath(pathData).abs().unshort().unarc();
  segments.iterate((segment, _index, x, y) => {
    const [command, ...numbers]: [string, ...number[]] = segment;
    if (command === 'M') lines.push([]);
    const line = lines[lines.length - 1];
    const points = numbers.flatMap((value, at) => (at % 2 ? { x: numbers[at - 1], y: value } : []));
    if (command === 'Z' || command === 'z') line.push(line[0]);
    else if (command === 'H') line.push({ x: numbers[0], y });
    else if (command === 'V') line.push({ x, y: numbers[0] });
    else if (points.length === 1) line.push(points[0]);
    else
      for (let step = 1; step <= CURVE_STEPS; step++) line.push(alongCurve([{ x, y }, ...points], step / CURVE_STEPS));
  });
  return lines;
}

/** Shapes' outlines as straight lines, kept for the length of one export. */
export class Outlines {
  private readonly ofShapes = new WeakMap<Shape, readonly Line[]>();
  /** The walls and small grains are new shapes in each frame, with the same path data. */
  private readonly ofPathData = new Map<string, readonly Line[]>();

  of(shape: Outlined): readonly Line[] {
    let lines = this.ofShapes.get(shape);
    if (lines) return lines;
    const pathData = pathDataOf(shape);
    lines = this.ofPathData.get(pathData) ?? flattened(pathData);
    if (this.ofPathData.size === MOST_KEPT) this.ofPathData.clear();
    this.ofPathData.set(pathData, lines);
    this.ofShapes.set(shape, lines);
    return lines;
  }
}
