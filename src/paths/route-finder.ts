import { grainIn, tileIn } from '../core/cells';
import { coloursIn, futuresOf, type Colours } from '../core/colours';
import { pointOf } from '../core/geometry';
import type { Colour } from '../core/grains';
import { variantOf } from '../core/tiles';
import type { Work } from '../core/work';
import { OpenSet } from './open-set';
import { IS_SINK, type Passage, type StepVisitor } from './passage';
import { CLOSED_COST, NO_CELL, STEPS_PER_PAUSE, UNSEEN_COST } from './path-finder';
import type { SearchRecorder } from './recorder';
import type { FoundPath } from './types';

/** A slide goes one cell across and one down. */
const SLIDE_COST = 2;
const FAR = 0x7fff;

interface Route {
  readonly path: FoundPath;
  readonly colours: readonly Colour[];
}

/** For each cell, the Manhattan distance to the nearest sink of these colours; 0 throughout if there is none. */
function distancesToSinks({ board, sinks }: Passage, colours: Colours): Uint16Array {
  const { width, cells } = board;
  const distances = new Uint16Array(cells.length);
  const wanted = sinks.filter((sink) => colours & (1 << variantOf(cells[sink])));
  if (wanted.length === 0) return distances;
  distances.fill(FAR);
  for (const sink of wanted) distances[sink] = 0;
  const relax = (cell: number, other: number): void => {
    if (distances[other] + 1 < distances[cell]) distances[cell] = distances[other] + 1;
  };
  for (let cell = 0; cell < cells.length; cell++) {
    if (cell % width > 0) relax(cell, cell - 1);
    if (cell >= width) relax(cell, cell - width);
  }
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (cell % width < width - 1) relax(cell, cell + 1);
    if (cell + width < cells.length) relax(cell, cell + width);
  }
  return distances;
}

/** A* for one grain at a time. A node is a cell and a colour, with a layer of nodes for each colour that can occur. */
export class RouteFinder {
  /** Of the last search. */
  expanded = 0;
  largestOpenSet = 0;
  private readonly layers: readonly Colour[];
  private readonly costs: Float32Array;
  private readonly parents: Int32Array;
  private readonly open: OpenSet;
  private readonly knownDistances = new Map<Colours, Uint16Array>();

  constructor(private readonly passage: Passage) {
    const { cells } = passage.board;
    const placed = new Set(passage.grains.map((cell) => grainIn(cells[cell]) as Colour));
    this.layers = coloursIn(
      [...placed].reduce((all, colour) => all | futuresOf(colour, passage.dyes, passage.partners), 0),
    );
    const nodeCount = cells.length * this.layers.length;
    this.costs = new Float32Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.open = new OpenSet(nodeCount, true);
  }

  /** The recorder is given cells, so it may see one closed once for each colour. */
  *search(start: number, recorder?: SearchRecorder): Work<Route | null> {
    const { passage, layers, costs, parents, open } = this;
    const { cells } = passage.board;
    const startColour = grainIn(cells[start]) as Colour;
    const distances = this.distancesFor(futuresOf(startColour, passage.dyes, passage.partners));
    let parent = NO_CELL;
    let costSoFar = 0;
    const offer = (cell: number, colour: Colour, cost: number): void => {
      const node = layers.indexOf(colour) * cells.length + cell;
      if (cost >= costs[node]) return;
      if (costs[node] !== UNSEEN_COST) open.remove(node);
      open.add(node, cost + distances[cell]);
      costs[node] = cost;
      parents[node] = parent;
      recorder?.offer(cell, parent === NO_CELL ? NO_CELL : parent % cells.length, cost, distances[cell]);
    };
    const tryStep: StepVisitor = (cell, colour, isSlide) => {
      if (colour !== 0) offer(cell, colour, costSoFar + (isSlide ? SLIDE_COST : 1));
    };

    this.expanded = this.largestOpenSet = 0;
    costs.fill(UNSEEN_COST);
    open.clear();
    offer(start, startColour, 0);
    while (open.size > 0) {
      this.largestOpenSet = Math.max(this.largestOpenSet, open.size);
      parent = open.take();
      costSoFar = costs[parent];
      costs[parent] = CLOSED_COST;
      const cell = parent % cells.length;
      recorder?.close(cell);
      if (++this.expanded % STEPS_PER_PAUSE === 0) yield;
      if (IS_SINK[tileIn(cells[cell])]) return this.routeTo(parent, costSoFar);
      passage.eachStep(cell, layers[Math.floor(parent / cells.length)], tryStep);
    }
    return null;
  }

  private distancesFor(colours: Colours): Uint16Array {
    const distances = this.knownDistances.get(colours) ?? distancesToSinks(this.passage, colours);
    this.knownDistances.set(colours, distances);
    return distances;
  }

  private routeTo(sink: number, cost: number): Route {
    const { board } = this.passage;
    const nodes: number[] = [];
    for (let node = sink; node !== NO_CELL; node = this.parents[node]) nodes.push(node);
    nodes.reverse();
    return {
      path: { cost, cells: nodes.map((node) => pointOf(board, node % board.cells.length)) },
      colours: nodes.map((node) => this.layers[Math.floor(node / board.cells.length)]),
    };
  }
}
