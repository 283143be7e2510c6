import { forEachCell, indexOf, pointName, pointOf, type Point } from '../core/geometry';
import type { GrainRoute } from '../paths/lab-types';
import { CLOSED, costText, OPEN, UNSEEN, type SearchCursor } from '../paths/search-cursor';
import type { SearchTree } from '../paths/search-tree';
import { cellWash } from './chamber';
import { lineColour } from './glyphs';
import { cellRect, outlineOf } from './marks';
import { blend, inkOn, packColour, type Palette } from './palette';
import { circle, edgedLine, group, inCell, label, lineThrough, path, rect, square, type Shape } from './shapes';
import { isDetailed, type View } from './view';

/** From this many pixels to a cell, each shows its F, G, H and parent. */
const FIGURES_SCALE = 38;

/** A lettered pin on the start or the goal. */
export function endPin(at: Point, letter: 'S' | 'G', { palette, scale }: View): Shape {
  const pin = [
    circle(0.19, { fill: palette.foreground, stroke: palette.background, lineWidth: 0.04 }),
    label(letter, 0.25, palette.background, 0, 0.01),
  ];
  return inCell(at, pin, { scale: Math.max(1, 48 / scale) });
}

/** Open cells are the stronger tint, so that they stand out without colour too. */
export function searchWash({ size, states }: SearchCursor, view: View): Shape {
  const { success, error } = view.palette;
  const colours = [0, packColour(success, isDetailed(view) ? 0.4 : 0.95), packColour(error, 0.24)];
  return cellWash(size, view.cells, (index) => colours[states[index]]);
}

/** An open cell is framed, and a closed one has its corner turned down. */
export function stateGlyph(state: number, palette: Palette): Shape[] {
  return state === OPEN
    ? [
        square(0.9, { stroke: palette.floor, lineWidth: 0.11 }, 0.08),
        square(0.9, { stroke: palette.success, lineWidth: 0.06 }, 0.08),
      ]
    : [path('M.5 -.5V-.19L.19 -.5Z', { fill: palette.floor }), path('M.5 -.5V-.24L.24 -.5Z', { fill: palette.error })];
}

/** A figure on a slip of its own, so that no tile or line lies behind it. `side` is -1 for the left and 1 for the right. */
function slip(value: number, size: number, side: number, y: number, palette: Palette): [paper: Shape, figure: Shape] {
  const text = costText(value, value < 100 ? 1 : 0);
  const width = size * (0.68 * text.length - (text.includes('.') ? 0.3 : 0)) + 0.05;
  const x = side * (0.45 - width / 2);
  return [
    rect({ x: x - width / 2, y: y - size * 0.55, width, height: size * 1.05 }, { fill: palette.background }, 0.04),
    label(text, size, inkOn(palette.background, palette.foreground), x, y),
  ];
}

function figureShapes({ size, offers, search: { trace } }: SearchCursor, cell: number, palette: Palette): Shape[] {
  const offer = offers[cell];
  const [g, h] = [trace.offerG[offer], trace.offerH[offer]];
  const slips = [
    slip(g + h, 0.25, -1, -0.3, palette),
    slip(g, 0.19, -1, 0.345, palette),
    slip(h, 0.19, 1, 0.345, palette),
  ];
  const shapes = [...slips.map(([paper]) => paper), ...slips.map(([, figure]) => figure)];
  if (trace.offerParent[offer] < 0) return shapes;
  const [at, parent] = [pointOf(size, cell), pointOf(size, trace.offerParent[offer])];
  const arrow = edgedLine(
    'M-.12 0H.16M.07 -.08L.16 0L.07 .08',
    { stroke: palette.foreground, lineWidth: 0.035 },
    palette.background,
  );
  return [group({ rotate: Math.atan2(parent.y - at.y, parent.x - at.x) }, arrow), ...shapes];
}

function cellShapes(cursor: SearchCursor, view: View): Shape[] {
  const { palette, scale } = view;
  const glyphs = [[], stateGlyph(OPEN, palette), stateGlyph(CLOSED, palette)];
  const shapes: Shape[] = [];
  forEachCell(view.cells, (x, y) => {
    const cell = indexOf(cursor.size, { x, y });
    const state = cursor.states[cell];
    if (state === UNSEEN) return;
    shapes.push(
      inCell(
        { x, y },
        scale < FIGURES_SCALE ? glyphs[state] : [...glyphs[state], ...figureShapes(cursor, cell, palette)],
      ),
    );
  });
  return shapes;
}

/** What lies over the tiles. */
export function searchShapes(cursor: SearchCursor, view: View): Shape[] {
  const { palette, scale } = view;
  const { nearest, trace } = cursor.search;
  const { traced } = cursor;
  const shortOfGoal = nearest && traced.at(-1);
  const lineWidth = Math.max(0.24, 3 / scale);
  const latest =
    cursor.beat > 0 && cursor.beat <= cursor.stepCount
      ? pointOf(cursor.size, trace.closed[cursor.beat - 1])
      : undefined;
  return [
    ...edgedLine(
      lineThrough(traced),
      {
        stroke: nearest ? palette.warning : palette.info,
        lineWidth,
        ...(nearest && { dash: [lineWidth, 2 * lineWidth] }),
        alpha: scale < FIGURES_SCALE ? 1 : 0.6,
      },
      palette.floor,
    ),
    ...(isDetailed(view) ? cellShapes(cursor, view) : []),
    ...(shortOfGoal ? outlineOf(cellRect(shortOfGoal), palette.warning, view) : []),
    ...(latest ? outlineOf(cellRect(latest), palette.foreground, view) : []),
  ];
}

/** A grain's route, in the colour that it has at each step. */
export function routeShapes({ path: found, colours }: GrainRoute, { palette, scale }: View, strong: boolean): Shape[] {
  const cells = found?.cells ?? [];
  const lineWidth = Math.max(strong ? 0.16 : 0.07, (strong ? 3 : 1.5) / scale);
  const shapes = [path(lineThrough(cells), { stroke: palette.background, lineWidth: lineWidth * 1.5 })];
  for (let first = 0, next = 1; next < cells.length; next++) {
    if (colours[next] === colours[first] && next < cells.length - 1) continue;
    shapes.push(
      path(lineThrough(cells.slice(first, next + 1)), { stroke: lineColour(colours[first], palette), lineWidth }),
    );
    first = next;
  }
  return shapes;
}

/** The tree so far. A choice that a cheaper one has replaced is left hollow and faint. */
export function treeShapes(
  { nodes }: SearchTree,
  cursor: SearchCursor,
  pointed: Point | undefined,
  view: View,
): Shape[] {
  const { palette, scale } = view;
  const { offerCell } = cursor.search.trace;
  const shown = nodes.slice(0, cursor.offerCount);
  const edge = (offer: number): string =>
    nodes[offer].parent < 0 ? '' : lineThrough([nodes[nodes[offer].parent], nodes[offer]]);
  const offerAt = (cell: Point): number => cursor.offers[indexOf(cursor.size, cell)];
  const isShown = (offer: number): boolean => offer >= 0 && offer < shown.length;
  const radius = Math.max(0.4, 1.5 / scale);
  const looks = [
    circle(radius * 0.8, { fill: palette.background, stroke: palette.faint, lineWidth: 1 / scale, dash: [0.1, 0.1] }),
    square(
      radius * 1.8,
      { fill: blend(palette.background, palette.success, 0.4), stroke: palette.success, lineWidth: 2 / scale },
      0.08,
    ),
    circle(radius, { fill: blend(palette.background, palette.error, scale < 10 ? 0.7 : 0.35) }),
  ];
  const marks = shown.map((node, offer) => {
    const cell = offerCell[offer];
    const name = scale < 24 ? [] : [label(pointName(pointOf(cursor.size, cell)), 0.3, palette.foreground)];
    return inCell(node, [looks[cursor.offers[cell] === offer ? cursor.states[cell] : UNSEEN], ...name]);
  });
  const linked = pointed ? offerAt(pointed) : -1;
  return [
    path(shown.map((_, offer) => edge(offer)).join(''), { stroke: palette.faint, lineWidth: 1 / scale, alpha: 0.6 }),
    path(cursor.traced.map(offerAt).filter(isShown).map(edge).join(''), {
      stroke: palette.info,
      lineWidth: Math.max(0.2, 3 / scale),
    }),
    ...marks,
    ...(isShown(linked)
      ? [inCell(nodes[linked], [circle(Math.max(0.6, 7 / scale), { stroke: palette.accent, lineWidth: 2.5 / scale })])]
      : []),
  ];
}
