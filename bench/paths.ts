// A* beside three npm packages, on the same queries. docs/performance.md gives the method.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import EasyStar from 'easystarjs';
import { buildSync } from 'esbuild';
import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import PF from 'pathfinding';
import { findCells, type Board } from '../src/core/board';
import { indexOf, pointOf, type Point } from '../src/core/geometry';
import { Random } from '../src/core/random';
import { FLOOR, WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { readMovingAiMap } from '../src/format/moving-ai';
import { readScenario } from '../src/format/scenario';
import { mazeBoard } from '../src/paths/mazes';
import { blocksPaths, PathFinder } from '../src/paths/path-finder';
import type { Ends } from '../src/paths/search';
import { rounded } from './statistics';

const TARGET = 3;
const ROUNDS = 5;
const QUERIES = 16;
const OURS = 'Grainfall';

type Neighbours = 4 | 8;
interface Trial {
  readonly name: string;
  readonly board: Board;
  readonly queries: readonly Ends[];
}
/** Whatever a query needs beforehand is done untimed, and then the search that it returns is timed. */
type Searcher = (ends: Ends) => () => () => readonly Point[];

function distance(neighbours: Neighbours, across: number, down: number) {
  return across + down + (neighbours === 4 ? 0 : (Math.SQRT2 - 2) * Math.min(across, down));
}

function rowsOf({ width, height, cells }: Board) {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => +blocksPaths(cell)),
  );
}

/** As a release has it. Unbundled, every import is read through a getter, which no user pays for. */
function releasedFinder(): typeof PathFinder {
  const entryPoints = [join(__dirname, '../src/paths/path-finder.ts')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, globalName: 'paths', write: false });
  return new Function(`${outputFiles[0].text}; return paths.PathFinder;`)();
}
const ReleasedFinder = releasedFinder();

function grainfall(board: Board, neighbours: Neighbours): Searcher {
  const finder = new ReleasedFinder(board, { neighbours });
  return ({ from, to }) =>
    () => {
      const path = finish(finder.search(from, to));
      return () => path?.cells ?? [];
    };
}

function pathfinding(board: Board, neighbours: Neighbours): Searcher {
  const grid = new PF.Grid(rowsOf(board));
  const finder = new PF.AStarFinder({
    diagonalMovement: neighbours === 4 ? PF.DiagonalMovement.Never : PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: neighbours === 4 ? PF.Heuristic.manhattan : PF.Heuristic.octile,
  });
  return ({ from, to }) => {
    // A search spoils its grid.
    const fresh = grid.clone();
    return () => {
      const path = finder.findPath(from.x, from.y, to.x, to.y, fresh);
      return () => path.map(([x, y]) => ({ x, y }));
    };
  };
}

function ngraph(algorithm: typeof aStar, board: Board, neighbours: Neighbours): Searcher {
  const graph = createGraph<Point, number>();
  const rows = rowsOf(board);
  const isOpen = (x: number, y: number) => rows[y]?.[x] === 0;
  const open = findCells(board, (cell) => !blocksPaths(cell));
  for (const cell of open) graph.addNode(cell, pointOf(board, cell));
  const steps = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ].slice(0, neighbours / 2);
  for (const cell of open) {
    const { x, y } = pointOf(board, cell);
    for (const [across, down] of steps) {
      if (isOpen(x + across, y + down) && isOpen(x + across, y) && isOpen(x, y + down))
        graph.addLink(cell, cell + down * board.width + across, Math.hypot(across, down));
    }
  }
  const finder = algorithm(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: from }, { data: to }) => distance(neighbours, Math.abs(from.x - to.x), Math.abs(from.y - to.y)),
  });
  return ({ from, to }) =>
    () => {
      const path = finder.find(indexOf(board, from), indexOf(board, to));
      return () => path.map(({ data }) => data);
    };
}

function easystar(board: Board, neighbours: Neighbours): Searcher {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(board));
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (neighbours === 8) finder.enableDiagonals();
  return ({ from, to }) =>
    () => {
      let path: Point[] | null = null;
      finder.findPath(from.x, from.y, to.x, to.y, (found) => (path = found));
      finder.calculate();
      return () => path ?? [];
    };
}

const ENTRANTS: Record<string, (board: Board, neighbours: Neighbours) => Searcher> = {
  [OURS]: grainfall,
  pathfinding,
  'ngraph.path A*': (board, neighbours) => ngraph(aStar, board, neighbours),
  'ngraph.path NBA*': (board, neighbours) => ngraph(nba, board, neighbours),
  easystarjs: easystar,
};

function costOf(cells: readonly Point[]) {
  return cells.slice(1).reduce((sum, { x, y }, step) => sum + Math.hypot(x - cells[step].x, y - cells[step].y), 0);
}

/** The packages know nothing of mud, so a board has only floor and walls. */
function seededTrial(name: string, drawn: Board): Trial {
  const board = { ...drawn, cells: drawn.cells.map((cell) => (blocksPaths(cell) ? WALL : FLOOR)) };
  const random = new Random(name);
  const open = findCells(board, (cell) => cell === FLOOR);
  const finder = new PathFinder(board);
  const queries: Ends[] = [];
  while (queries.length < QUERIES) {
    const [from, to] = [0, 1].map(() => pointOf(board, random.pick(open)));
    if (finish(finder.costBetween(from, to))) queries.push({ from, to });
  }
  return { name, board, queries };
}

function magnified({ width, height, cells }: Board, scale: number): Board {
  const size = { width: width * scale, height: height * scale };
  const cellAt = ({ x, y }: Point) => cells[Math.floor(y / scale) * width + Math.floor(x / scale)];
  return {
    ...size,
    cells: Uint16Array.from({ length: size.width * size.height }, (_, index) => cellAt(pointOf(size, index))),
  };
}

function seededTrials(): Trial[] {
  return [
    seededTrial('field', mazeBoard('field', { width: 192, height: 192 }, 'bench')),
    seededTrial('maze', mazeBoard('maze', { width: 191, height: 191 }, 'bench')),
    seededTrial('halls', magnified(mazeBoard('maze', { width: 15, height: 15 }, 'bench'), 13)),
  ];
}

/** Each `.map` that has a `.map.scen`, with rows spread evenly from its shortest to its longest. */
function folderTrials(folder: string): Trial[] {
  const names = readdirSync(folder).sort();
  const maps = names.filter((name) => names.includes(`${name}.scen`));
  if (maps.length === 0) throw new Error(`${folder} holds no NAME.map with a NAME.map.scen.`);
  return maps.map((name) => {
    const map = readMovingAiMap(readFileSync(join(folder, name), 'utf8'));
    const scenario = readScenario(readFileSync(join(folder, `${name}.scen`), 'utf8'));
    if ('problem' in map) throw new Error(`${name}: ${map.problem.message}`);
    if ('problem' in scenario) throw new Error(`${name}.scen: ${scenario.problem.message}`);
    const stride = Math.ceil(scenario.rows.length / QUERIES);
    return { name, board: map.board, queries: scenario.rows.filter((_, index) => index % stride === stride >> 1) };
  });
}

function race({ name, board, queries }: Trial, neighbours: Neighbours) {
  const reference = new PathFinder(board, { neighbours, algorithm: 'dijkstra' });
  const cheapest = queries.map(({ from, to }) => finish(reference.costBetween(from, to)) ?? 0);
  const results = Object.entries(ENTRANTS).map(([entrant, prepare]) => {
    const searcher = prepare(board, neighbours);
    const missed = new Set<number>();
    // Each query's best time leaves out warming up, and whatever else the machine was doing.
    const best = queries.map(() => Infinity);
    for (let round = 0; round < ROUNDS; round++) {
      queries.forEach((ends, index) => {
        const search = searcher(ends);
        const start = performance.now();
        const cells = search();
        best[index] = Math.min(best[index], performance.now() - start);
        if (Math.abs(costOf(cells()) - cheapest[index]) > 1e-4) missed.add(index);
      });
    }
    return { entrant, time: best.reduce((sum, time) => sum + time) / queries.length, missed: missed.size };
  });
  const [ours, ...others] = results;
  if (ours.missed > 0) throw new Error(`${OURS} missed the cheapest path on ${name}.`);
  const lead = Math.min(...others.filter(({ missed }) => missed === 0).map(({ time }) => time)) / ours.time;
  const times = results.map(({ entrant, time, missed }) => [
    entrant,
    missed ? `${rounded(time)} (${missed} dearer)` : rounded(time),
  ]);
  return { map: name, neighbours, ...Object.fromEntries(times), lead: rounded(lead) };
}

export async function run([folder]: string[]) {
  const trials = folder ? folderTrials(folder) : seededTrials();
  const rows = trials.flatMap((trial) => [race(trial, 4), race(trial, 8)]);
  console.log('Milliseconds a query. The lead is over the fastest package whose paths were all the cheapest.');
  console.table(rows);
  const least = Math.min(...rows.map(({ lead }) => lead));
  console.log(
    `The least lead is ${least} times, which ${least >= TARGET ? 'meets' : 'misses'} the target of ${TARGET}.`,
  );
}
