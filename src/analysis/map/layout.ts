import { Graph, layout } from '@dagrejs/dagre';
import { clamp } from '../../core/geometry';
import { isSolutionStep, trailOf, type MapContents, type PositionMap } from './types';

/** The shape of the pane that a map is mostly seen in. */
const WIDTH_TO_HEIGHT = 3;
const NARROWEST_COLUMN = 1.7;
const WIDEST_GAP = 1.5;
/** Dagre measures in pixels. */
const ROW = 20;

/**
 * How far down Dagre puts each place. It is given the solutions and one way to every other place: each joins
 * neighbouring columns, so its ranks are the columns, and it has few crossings to undo in a call that cannot pause.
 */
function heightsOf({ places }: MapContents): number[] {
  const graph = new Graph().setGraph({ rankdir: 'LR', ranker: 'tight-tree', nodesep: ROW / 2, edgesep: 0 });
  places.forEach((_, index) => graph.setNode(String(index), { width: ROW / 2, height: ROW / 2 }));
  const reached = new Set([0]);
  places.forEach((place, from) => {
    for (const to of place.next) {
      if (to < 0 || (reached.has(to) && !isSolutionStep(place, places[to]))) continue;
      reached.add(to);
      graph.setEdge(String(from), String(to), {});
    }
  });
  layout(graph);
  return places.map((_, index) => (graph.node(String(index)) as { y: number }).y / ROW);
}

/** Closes wide gaps, and slides each column so that the first solution runs straight through. */
function straightened(contents: MapContents, heights: readonly number[]): number[] {
  const columns: number[][] = [];
  contents.places.forEach(({ way }, index) => (columns[way.length] ??= []).push(index));
  const spine = trailOf(contents, contents.solution ?? '');
  // A tall map is seen small, where the solution is drawn larger than the rest and needs more room.
  const spineGap = Math.max(...columns.map(({ length }) => length)) / 8;
  const leads = (index: number): boolean => index === spine[contents.places[index].way.length];
  const result: number[] = [];
  columns.forEach((column, depth) => {
    column.sort((first, second) => heights[first] - heights[second]);
    let y = 0;
    column.forEach((index, row) => {
      if (row) {
        const above = column[row - 1];
        const gap = clamp(heights[index] - heights[above], 1, WIDEST_GAP);
        y += leads(index) || leads(above) ? Math.max(gap, spineGap) : gap;
      }
      result[index] = y;
    });
    const middle = depth < spine.length ? result[spine[depth]] : y / 2;
    for (const index of column) result[index] -= middle;
  });
  return result;
}

export function laidOut(contents: MapContents, widthToHeight = WIDTH_TO_HEIGHT): PositionMap {
  const { places } = contents;
  const heights = straightened(contents, heightsOf(contents));
  const top = Math.min(...heights);
  const height = Math.max(...heights) - top + 1;
  const lastColumn = places[places.length - 1].way.length;
  const step = Math.max(NARROWEST_COLUMN, (height * widthToHeight) / Math.max(lastColumn, 1));
  return {
    ...contents,
    width: lastColumn * step + 1,
    height,
    places: places.map((place, index) => ({
      ...place,
      x: place.way.length * step + 0.5,
      y: heights[index] - top + 0.5,
    })),
  };
}
