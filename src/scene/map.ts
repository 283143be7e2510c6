import * as l10n from '@vscode/l10n';
import type { Traffic } from '../analysis/map/traffic';
import { FOLDED, isSolutionStep, type PositionMap } from '../analysis/map/types';
import { clamp, inRect, type Point } from '../core/geometry';
import { MOVES, type Move } from '../core/moves';
import { foldMark, placeMark, presentMark, trafficInk, troubleMark } from './map-marks';
import { MOVE_OUTLINES } from './move-arrows';
import { circle, group, grown, label, path, square, type Shape } from './shapes';
import type { View } from './view';

export interface MapState {
  /** The places that the player has visited, the present one last. */
  readonly trail: readonly number[];
  /** The place under the pointer or the keyboard's cursor. */
  readonly pointed?: number;
  readonly traffic?: Traffic;
  /** The places that are numbered, from 1. `FOLDED` for one that is not on the map. */
  readonly numbered?: readonly number[];
  /** A place's board, within a square of side 1 about the origin that is so many pixels wide. */
  readonly picture?: (index: number, pixels: number) => Shape;
}

/** From this many pixels to a row, places show their boards. */
const PICTURE_SCALE = 56;
const PICTURE_SIDE = 0.82;
const ARROW_PIXELS = 9;
const TRAFFIC_PIXELS = { least: 2, most: 16, perTry: 4 };
const NUMBER_PIXELS = 16;
const BOW = 0.35;
/** On a map with more places, moves that lead back or across would cover it, and show for one place at a time. */
const MOST_WITH_EVERY_MOVE = 40;

type Edge = readonly [from: number, to: number];

function edgesOf({ places }: PositionMap): Edge[] {
  return places.flatMap(({ next }, from) =>
    [...new Set(next)].flatMap((to): Edge[] => (to === FOLDED || to === from ? [] : [[from, to]])),
  );
}

/** A move onwards is an S. Any other bows to its left, so that it hides neither a column nor the move that undoes it. */
function curveOf(from: Point, to: Point): { outline: string; middle: Point } {
  const half = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const start = `M${from.x} ${from.y}`;
  if (to.x > from.x) return { outline: `${start}C${half.x} ${from.y} ${half.x} ${to.y} ${to.x} ${to.y}`, middle: half };
  const bow = BOW / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y) / 8);
  const [x, y] = [(to.y - from.y) * bow, (from.x - to.x) * bow];
  return {
    outline: `${start}Q${half.x + x} ${half.y + y} ${to.x} ${to.y}`,
    middle: { x: half.x + x / 2, y: half.y + y / 2 },
  };
}

function lines(
  { places }: PositionMap,
  edges: readonly Edge[],
  stroke: string,
  lineWidth: number,
  alpha = 1,
  dash?: readonly number[],
): Shape {
  return path(edges.map(([from, to]) => curveOf(places[from], places[to]).outline).join(''), {
    stroke,
    lineWidth,
    alpha,
    dash,
  });
}

function trafficShapes({ places }: PositionMap, { flows, most }: Traffic, { palette, scale }: View): Shape[] {
  const perTry = Math.min(
    TRAFFIC_PIXELS.perTry,
    clamp(0.6 * scale, TRAFFIC_PIXELS.most / 2, TRAFFIC_PIXELS.most) / most,
  );
  return flows.map(({ from, to, tries }) =>
    path(curveOf(places[from], places[to]).outline, {
      ...trafficInk(palette, 'stroke'),
      lineWidth: Math.max(TRAFFIC_PIXELS.least, tries * perTry) / scale,
    }),
  );
}

/** Above their places, side by side where one place has several. */
function numberShapes({ places }: PositionMap, numbered: readonly number[], { palette, scale }: View): Shape[] {
  const side = NUMBER_PIXELS / scale;
  return numbered.flatMap((index, rank) => {
    if (index === FOLDED) return [];
    const before = numbered.slice(0, rank).filter((other) => other === index).length;
    const { x, y } = places[index];
    return group({ x: x + (0.7 + before) * side, y: y - 0.7 * side, scale: side / 3 }, troubleMark(rank + 1, palette));
  });
}

function moveBadge(move: Move, at: Point, stroke: string, { palette, scale }: View): Shape {
  return group({ ...at, scale: 1 / scale }, [
    circle(ARROW_PIXELS, { fill: palette.background, stroke, lineWidth: 1 }),
    group({ x: -6, y: -6, scale: 0.75 }, [path(MOVE_OUTLINES[move], { stroke: palette.foreground, lineWidth: 1.7 })]),
  ]);
}

/** The earlier edges have first call on the room: an arrow that would cover something waits for a closer zoom. */
function moveBadges({ places }: PositionMap, edges: readonly (readonly [Edge, string])[], view: View): Shape[] {
  const side = (2 * ARROW_PIXELS) / view.scale;
  const clearance = view.scale >= PICTURE_SCALE ? PICTURE_SIDE / 2 + side / 2 : side * 0.8;
  const taken: Point[] = [];
  return edges.flatMap(([[from, to], stroke]) => {
    const { middle } = curveOf(places[from], places[to]);
    const moves = MOVES.filter((_, move) => places[from].next[move] === to);
    const spots = moves.map((_, index) => ({ x: middle.x + (index - (moves.length - 1) / 2) * side, y: middle.y }));
    const covers = ({ x, y }: Point, reach: number): boolean =>
      spots.some((spot) => Math.hypot(x - spot.x, y - spot.y) < reach);
    if (taken.some((spot) => covers(spot, side)) || places.some((place) => covers(place, clearance))) return [];
    taken.push(...spots);
    return moves.map((move, index) => moveBadge(move, spots[index], stroke, view));
  });
}

/** The number of moves from the start, over as many columns as there is room for. */
function columnNumbers({ places }: PositionMap, { palette, scale }: View): Shape[] {
  const columns = [...new Set(places.map(({ x }) => x))];
  const every = columns.length > 1 ? Math.ceil(26 / ((columns[1] - columns[0]) * scale)) : 1;
  return columns.flatMap((x, moves) =>
    moves % every
      ? []
      : [
          label(
            moves ? String(moves) : l10n.t({ message: 'Start', comment: ['The first position of a game'] }),
            11 / scale,
            palette.faint,
            x,
            -14 / scale,
          ),
        ],
  );
}

function placeShapes(map: PositionMap, index: number, state: MapState, view: View): Shape {
  const { palette, scale } = view;
  const { kind, next, x, y } = map.places[index];
  const isPresent = index === state.trail.at(-1);
  const leads = kind === 'solution' || kind === 'won';
  const radius = clamp(0.3 * scale, leads ? 5 : 2.2, 8) / scale;
  const picture = scale >= PICTURE_SCALE ? state.picture : undefined;
  const reach = picture ? PICTURE_SIDE / 2 : Math.max(radius, 4 / scale) * 1.6;
  const shapes: Shape[] = [];
  if (picture) {
    const [stroke, pixels] = isPresent ? [palette.foreground, 3] : leads ? [palette.success, 2] : [palette.gridLine, 1];
    shapes.push(
      square(PICTURE_SIDE, { fill: palette.background, stroke, lineWidth: pixels / scale }, 0.06),
      group({ scale: PICTURE_SIDE * 0.9 }, [picture(index, PICTURE_SIDE * 0.9 * scale)]),
    );
  }
  const corner = picture ? -reach : 0;
  shapes.push(group({ x: corner, y: corner, scale: radius }, placeMark(kind, palette)));
  if (isPresent)
    shapes.push(group({ x: corner, y: corner, scale: Math.max(radius, 5 / scale) * 1.15 }, presentMark(palette)));
  if (next.includes(FOLDED) && !leads && !state.traffic)
    shapes.push(group({ x: reach + radius, scale: Math.max(radius, 4 / scale) }, foldMark(palette)));
  if (index === state.pointed)
    shapes.push(square(2 * reach + 8 / scale, { stroke: palette.accent, lineWidth: 2 / scale }, 4 / scale));
  return group({ x, y }, shapes);
}

export function mapShapes(map: PositionMap, state: MapState, view: View): Shape[] {
  const { places } = map;
  const { palette, scale } = view;
  const { trail, pointed, traffic, numbered = [] } = state;
  const edges = edgesOf(map);
  const isOnwards = ([from, to]: Edge): boolean => places[to].way.length === places[from].way.length + 1;
  const onwards = edges.filter(isOnwards);
  const spine =
    map.solution === undefined ? [] : onwards.filter(([from, to]) => isSolutionStep(places[from], places[to]));
  const walked = edges.filter(([from, to]) => trail.some((place, step) => place === from && trail[step + 1] === to));
  const others = !traffic && places.length <= MOST_WITH_EVERY_MOVE ? edges.filter((edge) => !isOnwards(edge)) : [];
  const choices = edges.filter(([from]) => from === (pointed ?? trail.at(-1)));
  const inSight = (index: number): boolean => inRect(grown(view.cells, 1), places[index]);
  const labelled = [
    ...(pointed === undefined ? [] : choices).map((edge) => [edge, palette.accent] as const),
    ...spine.map((edge) => [edge, palette.success] as const),
    ...choices.map((edge) => [edge, palette.accent] as const),
    ...(scale >= 30 ? onwards.filter((edge) => edge.some(inSight)) : []).map(
      (edge) => [edge, palette.gridLine] as const,
    ),
  ];
  return [
    ...columnNumbers(map, view),
    lines(map, others, palette.faint, 1 / scale, palette.highContrast ? 0.35 : 0.14),
    lines(map, onwards, palette.faint, 1 / scale, palette.highContrast ? 0.7 : 0.45),
    // Where width counts players, the game on screen must not be told by width too.
    ...(traffic
      ? trafficShapes(map, traffic, view)
      : [lines(map, walked, palette.foreground, 8 / scale, palette.highContrast ? 0.45 : 0.22)]),
    lines(map, choices, palette.accent, 1.5 / scale),
    lines(map, spine, palette.success, (traffic ? 1 : 3) / scale),
    ...(traffic ? [lines(map, walked, palette.foreground, 1.5 / scale, 1, [4 / scale, 4 / scale])] : []),
    ...places.flatMap((_, index) => (inSight(index) ? placeShapes(map, index, state, view) : [])),
    ...moveBadges(map, labelled, view),
    ...numberShapes(map, numbered, view),
  ];
}
