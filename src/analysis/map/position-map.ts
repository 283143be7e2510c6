import { MOVES } from '../../core/moves';
import type { Work } from '../../core/work';
import { FIRST_POSITION, LOST, WON, type Node, type PositionGraph } from '../../solver/graph';
import { BreadthFirstSearch } from '../../solver/breadth-first';
import { Routes } from '../../solver/routes';
import { DEAD, SAFE, Safety } from '../../solver/safety';
import { laidOut } from './layout';
import type { TriedRoutes } from './traffic';
import { FOLDED, type MapContents, type MapPlace, type PlaceKind, type PositionMap } from './types';

/** A level with no more positions than this is shown whole. */
export const MOST_SHOWN_WHOLE = 300;
const SURROUNDINGS = 160;
/** Of the positions that players visited. Laying out cannot pause, and many more could not be read. */
const MOST_VISITED_SHOWN = 400;
/** Thick lines need longer moves, and the Players tab leaves a narrow window's map little height. */
const VISITED_WIDTH_TO_HEIGHT = 6;
/** Keeps the surroundings of a bushy level low enough to read. */
const TALLEST_COLUMN = 14;
/** Past the shortest solutions, positions are counted only up to about here. */
const MOST_COUNTED = 50_000;
/** Proving a dead end can take the whole budget, so proofs are given up after so many pauses in their work. */
const PAUSES_FOR_ONE_PROOF = 30;
const PAUSES_FOR_ALL_PROOFS = 200;

function* positionsAlong(graph: PositionGraph, moves: string): Work<Node[]> {
  return (yield* graph.walk(moves)).filter((node) => node >= FIRST_POSITION);
}

/** The most visited first, each with a way to it, so that none is cut off from the start. */
function* visitedBy(graph: PositionGraph, tried: TriedRoutes): Work<Set<Node>> {
  const visits = new Map<Node, { readonly from: Node; tries: number }>();
  for (const lines of tried) {
    const seen = new Set<Node>();
    for (const moves of lines) {
      (yield* positionsAlong(graph, moves)).forEach((node, step, path) => {
        const visit = visits.get(node) ?? { from: path[Math.max(0, step - 1)], tries: 0 };
        if (!seen.has(node)) visit.tries++;
        seen.add(node);
        visits.set(node, visit);
      });
    }
  }
  const chosen = new Set<Node>();
  for (const [node] of [...visits].sort(([, first], [, second]) => second.tries - first.tries)) {
    if (chosen.size >= MOST_VISITED_SHOWN) break;
    for (let at = node; !chosen.has(at); at = visits.get(at)?.from ?? at) chosen.add(at);
  }
  return chosen;
}

function targetsOf(graph: PositionGraph, node: Node): Node[] {
  return MOVES.map((_, move) => graph.follow(node, move));
}

/** Adds whole solutions, so that none breaks off half way. */
function addOtherSolutions(spine: Set<Node>, graph: PositionGraph, routes: Routes, room: number): void {
  const onwards = (node: Node): Node[] => targetsOf(graph, node).filter((_, move) => routes.continues(node, move));
  for (const fork of spine) {
    for (let node of onwards(fork)) {
      if (spine.size >= room) return;
      for (; node !== WON && !spine.has(node); node = onwards(node)[0]) spine.add(node);
    }
  }
}

/** The nearest first, and only along shortest ways, so that each lies in its true column. */
function addSurroundings(
  shown: Set<Node>,
  { graph, layerAbove }: BreadthFirstSearch,
  room: number,
  tallest: number,
): void {
  const heights = new Map<number, number>();
  for (const node of shown) {
    const column = layerAbove[node] + 1;
    for (const target of targetsOf(graph, node)) {
      const height = heights.get(column) ?? 0;
      if (shown.size >= room) return;
      if (shown.has(target) || layerAbove[target] !== column || height >= tallest) continue;
      shown.add(target);
      heights.set(column, height + 1);
    }
  }
}

function* proveWhatIsCheap(safety: Safety, nodes: readonly Node[]): Work<void> {
  let left = PAUSES_FOR_ALL_PROOFS;
  for (const node of nodes) {
    const proof = safety.prove(node);
    try {
      for (let pauses = 0; pauses < PAUSES_FOR_ONE_PROOF && !proof.next().done && left-- > 0; pauses++) yield;
    } finally {
      proof.return(safety.known(node));
    }
    if (left <= 0) return;
  }
}

/** Breadth first. There is one win, but each position has its own loss, since lines to a shared one would hide all else. */
function placesOf(graph: PositionGraph, shown: ReadonlySet<Node>, kindOf: (node: Node) => PlaceKind): MapPlace[] {
  const found = [{ node: graph.start, way: '' }];
  const indexes = new Map([[graph.start, 0]]);
  const places: MapPlace[] = [];
  for (const { node, way } of found) {
    const next = (node < FIRST_POSITION ? [] : targetsOf(graph, node)).map((target, move) => {
      if (target !== WON && target !== LOST && !shown.has(target)) return FOLDED;
      const key = target === LOST ? -node : target;
      const index = indexes.get(key) ?? found.push({ node: target, way: way + MOVES[move] }) - 1;
      indexes.set(key, index);
      return index;
    });
    places.push({ kind: node === WON ? 'won' : node === LOST ? 'lost' : kindOf(node), way, next });
  }
  return places;
}

function* contentsOf(graph: PositionGraph, moves: string, tried: TriedRoutes): Work<MapContents> {
  const { start } = graph;
  if (start < FIRST_POSITION) {
    const places = placesOf(graph, new Set(), () => 'unproved');
    return { places, unsolvable: start === LOST, folded: 0, allCounted: start === WON || start === LOST };
  }
  // Before the search, which may leave no room for them.
  const played = yield* positionsAlong(graph, moves);
  const visited = yield* visitedBy(graph, tried);
  const present = played[played.length - 1];
  const ahead = targetsOf(graph, present).filter((node) => node >= FIRST_POSITION);

  const breadthFirst = new BreadthFirstSearch(graph, start);
  yield* breadthFirst.findWin();
  const routes = yield* Routes.of(breadthFirst);
  while (!breadthFirst.exhausted && breadthFirst.countBefore(Infinity) < MOST_COUNTED) {
    if (!(yield* breadthFirst.reach(breadthFirst.done + 1))) break;
  }
  const counted = breadthFirst.countBefore(Infinity);
  // Among players' routes, the places where nobody went would only be in the way.
  const whole = visited.size === 0 && breadthFirst.exhausted && counted <= MOST_SHOWN_WHOLE;
  const solution = breadthFirst.par === undefined ? undefined : breadthFirst.solution();
  const unsolvable = solution === undefined && breadthFirst.exhausted;

  const spine = new Set(solution === undefined ? [] : yield* positionsAlong(graph, solution));
  if (routes) addOtherSolutions(spine, graph, routes, whole ? Infinity : SURROUNDINGS / 2);
  const shown = new Set([start, ...spine]);
  if (whole) addSurroundings(shown, breadthFirst, Infinity, Infinity);
  else if (visited.size === 0)
    addSurroundings(shown, breadthFirst, Math.max(SURROUNDINGS, spine.size + SURROUNDINGS / 2), TALLEST_COLUMN);
  for (const node of visited) shown.add(node);
  const shortCut = breadthFirst.layerAbove[present] ? yield* positionsAlong(graph, breadthFirst.movesTo(present)) : [];
  // On a map that has the present position already, nothing is added, so that the same map comes back.
  const isNew = played.some((node) => !shown.has(node));
  for (const node of isNew ? [...played, ...shortCut, ...ahead] : []) shown.add(node);

  const safety = new Safety(graph);
  for (const node of spine) safety.markSafe(node);
  if (!unsolvable) yield* proveWhatIsCheap(safety, [...shown]);
  const places = placesOf(graph, shown, (node) => {
    if (spine.has(node)) return 'solution';
    if (unsolvable || safety.known(node) === DEAD) return 'dead';
    return safety.known(node) === SAFE ? 'open' : 'unproved';
  });
  const folded = counted - [...shown].filter((node) => breadthFirst.layerAbove[node]).length;
  return { places, solution, unsolvable, folded, allCounted: breadthFirst.exhausted };
}

/** A level's positions, or those around its shortest solutions, with all that `moves` and the players visit. */
export function* positionMap(graph: PositionGraph, moves: string, tried: TriedRoutes = []): Work<PositionMap> {
  const contents = yield* contentsOf(graph, moves, tried);
  yield;
  return laidOut(contents, tried.length ? VISITED_WIDTH_TO_HEIGHT : undefined);
}
