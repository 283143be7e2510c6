import assert from 'node:assert/strict';
import { cellAt, findCells } from '../../../src/core/board';
import { indexOf, pointOf } from '../../../src/core/geometry';
import { Random } from '../../../src/core/random';
import { FLOOR, tileOf, WALL } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { compareAlgorithms, searchPath, withDraft } from '../../../src/paths/lab';
import type { LabSearch } from '../../../src/paths/lab-types';
import { MAZE_KINDS, mazeBoard } from '../../../src/paths/mazes';
import { ALGORITHMS, DEFAULT_PATH_OPTIONS, HEURISTICS, TIES, type PathSettings } from '../../../src/paths/options';
import { PathFinder } from '../../../src/paths/path-finder';
import { compareOffers } from '../../../src/paths/ranking';
import { findPath } from '../../../src/paths/search';
import { checkMessage } from '../../../src/protocol/from-webview';
import { levelFrom } from '../../support/boards';

const MUD = tileOf('mud');
const at = (x, y) => ({ x, y });
const boardOf = (text) => levelFrom(text).board;

function randomCases(seed, count) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const [width, height] = [random.between(1, 10), random.between(1, 10)];
    const cells = Uint16Array.from({ length: width * height }, () => random.pick([FLOOR, FLOOR, FLOOR, WALL, MUD]));
    const board = { width, height, cells: cells.fill(FLOOR, 0, 1) };
    const open = findCells(board, (cell) => cell !== WALL);
    const options: PathSettings = {
      algorithm: random.pick([...ALGORITHMS, 'astar']),
      neighbours: random.pick([4, 8]),
      heuristic: random.pick([...HEURISTICS, undefined]),
      weight: random.pick([0, 0.5, 1, 1, 1, 3]),
      diagonalCost: random.pick([1, 1.2, Math.SQRT2, 2, 5]),
      mudCost: random.pick([1, 3, 7.5]),
      cutCorners: random.chance(0.5),
      ties: random.pick(TIES),
    };
    const ends = { from: pointOf(board, random.pick(open)), to: pointOf(board, random.pick(open)) };
    return { board, open, options, search: finish(searchPath(board, options, ends)) as LabSearch };
  });
}

function stepCost(board, options, from, to) {
  const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  if (Math.max(across, down) !== 1 || cellAt(board, to) === WALL) return Infinity;
  const price = cellAt(board, to) === MUD ? options.mudCost : 1;
  if (across + down === 1) return price;
  const walls = [at(from.x, to.y), at(to.x, from.y)].filter((side) => cellAt(board, side) === WALL).length;
  return options.neighbours === 8 && walls <= (options.cutCorners ? 1 : 0) ? price * options.diagonalCost : Infinity;
}

/** By trying every step until nothing gets cheaper. */
function cheapest(board, options, { from, to }) {
  const costs = Array.from(board.cells, (_, cell) => (cell === indexOf(board, from) ? 0 : Infinity));
  for (const changed = [from]; changed.length > 0;) {
    const here = changed.shift();
    for (let step = 0; step < 9; step++) {
      const next = at(here.x + (step % 3) - 1, here.y + Math.floor(step / 3) - 1);
      const cost = costs[indexOf(board, here)] + stepCost(board, options, here, next);
      if (!(cost < costs[indexOf(board, next)])) continue;
      costs[indexOf(board, next)] = cost;
      changed.push(next);
    }
  }
  return costs[indexOf(board, to)];
}

describe('the five algorithms', () => {
  it('find a lawful path where there is one, miss the cheapest only with a warning, and say by how much', () => {
    let misses = 0;
    for (const { board, options, search } of randomCases('costs', 3000)) {
      const { path, summary } = search;
      const best = cheapest(board, options, search);
      assert.equal(path === null, best === Infinity);
      if (!path) continue;
      const { cells } = path;
      const walked = cells.slice(1).reduce((sum, cell, step) => sum + stepCost(board, options, cells[step], cell), 0);
      assert.deepEqual([cells[0], cells.at(-1), path.cost], [search.from, search.to, walked]);
      assert.ok(Math.abs(path.cost - best - summary.missedBy) < 1e-5, JSON.stringify(options));
      if (summary.missedBy > 0) misses++;
    }
    assert.ok(misses > 100, `${misses} misses`);
  });

  it('always close the least open offer next, and count what they did', () => {
    for (const { options, search } of randomCases('order', 3000)) {
      const { trace, summary } = search;
      const open = new Map([[trace.offerCell[0], 0]]);
      let largest = 0;
      trace.closed.forEach((cell, step) => {
        largest = Math.max(largest, open.size);
        const [least] = [...open.values()].sort(compareOffers(trace, options));
        assert.equal(trace.offerCell[least], cell, JSON.stringify(options));
        open.delete(cell);
        for (let offer = trace.firstOffer[step]; offer < trace.firstOffer[step + 1]; offer++) {
          assert.ok(trace.offerG[offer] < (trace.offerG[open.get(trace.offerCell[offer]) ?? -1] ?? Infinity));
          open.set(trace.offerCell[offer], offer);
        }
      });
      assert.deepEqual([summary.expanded, summary.largestOpenSet], [new Set(trace.closed).size, largest]);
      if (!['astar', 'greedy'].includes(options.algorithm)) assert.ok(trace.offerH.every((estimate) => estimate === 0));
    }
  });

  it('give the same path from a finder that has been used before', () => {
    for (const { board, open, options, search } of randomCases('again', 500)) {
      const finder = new PathFinder(board, options);
      for (const cell of [open[0], open[open.length - 1]]) finish(finder.search(pointOf(board, cell), search.from));
      assert.deepEqual(finish(finder.search(search.from, search.to)), search.path);
    }
  });

  it('are compared on the same two cells', () => {
    const compare = (to) =>
      finish(compareAlgorithms(boardOf('.~~.\n....'), DEFAULT_PATH_OPTIONS, { from: at(0, 0), to }));
    assert.deepEqual(
      compare(at(3, 0)).map(({ algorithm, cost, missedBy }) => `${algorithm} ${cost} ${missedBy}`),
      ['astar 5 0', 'dijkstra 5 0', 'greedy 7 2', 'breadth-first 7 2', 'depth-first 7 2'],
    );
    assert.deepEqual(compare(at(4, 0)), []);
  });
});

describe('the path lab', () => {
  const search = (text, ends?) => finish(searchPath(boardOf(text), DEFAULT_PATH_OPTIONS, ends));

  it('takes the outermost open cells where there is no grain and sink, and refuses in words', () => {
    assert.deepEqual((search('#..#') as LabSearch).path?.cells, [at(1, 0), at(2, 0)]);
    assert.deepEqual(search('##'), { refusal: 'The board has no open cell for a path to start from.' });
    assert.match(JSON.stringify(search('.#', { from: at(0, 0), to: at(1, 0) })), /refusal.*goal, 1,0, is blocked/);
  });

  it('paints a stroke under way, without what lies outside the board', () => {
    assert.deepEqual(
      withDraft(boardOf('..\n..'), [
        [0, 0, 1, WALL],
        [1, 0, 2, WALL],
        [0, 2, 1, WALL],
      ]),
      boardOf('#.\n..'),
    );
  });

  it('takes from the page only options in range', () => {
    const send = (change) =>
      checkMessage({
        type: 'startJob',
        id: 1,
        request: { kind: 'searchPath', options: { ...DEFAULT_PATH_OPTIONS, ...change } },
      });
    send({ weight: 2 });
    for (const bad of [{ weight: NaN }, { mudCost: 0 }, { neighbours: 6 }, { algorithm: 'constructor' }])
      assert.throws(() => send(bad));
  });

  it('makes mazes and fields whose corners a path joins, the same for the same seed', () => {
    for (const kind of MAZE_KINDS) {
      for (let width = 3; width < 15; width++) {
        for (let height = 3; height < 15; height++) {
          assert.ok(findPath(mazeBoard(kind, { width, height }, `${width}`), at(0, 0), at(width - 1, height - 1)));
        }
      }
      const made = (seed) => mazeBoard(kind, { width: 20, height: 20 }, seed);
      assert.deepEqual(made('a'), made('a'));
      assert.notDeepEqual(made('a'), made('b'));
    }
  });
});
