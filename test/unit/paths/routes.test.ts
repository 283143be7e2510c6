import assert from 'node:assert/strict';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { VerdictSearch } from '../../../src/analysis/verdict/verdict-search';
import { playbacksOf } from '../../../src/analysis/playback/playbacks';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { filledBoard, MAX_GRAINS, MAX_SIDE } from '../../../src/core/board';
import { cellOf } from '../../../src/core/cells';
import { pointName, pointOf } from '../../../src/core/geometry';
import { RED } from '../../../src/core/grains';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { FLOOR, tileOf, WALL } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { printRows } from '../../../src/format/print';
import { grainRoutes, searchRoute } from '../../../src/paths/grain-routes';
import type { LabSearch } from '../../../src/paths/lab-types';
import { Passage } from '../../../src/paths/passage';
import { strandedGrains } from '../../../src/paths/stranded';
import { PositionGraph } from '../../../src/solver/graph';
import { levelFrom, randomBoard } from '../../support/boards';

const words = (text) => finish(grainRoutes(levelFrom(text).board)).routes.map((route) => route.words);
const stranded = (board) => finish(strandedGrains(new Passage(board)));

/** What the solver alone finds. */
function searched(board) {
  const level = levelOf(board, { bots: [] });
  const verdictSearch = new VerdictSearch(level, new PositionGraph(board, DEFAULT_BUDGET));
  finish(verdictSearch.run({ routeProof: false }));
  const { opening, solution, noWinWithin } = verdictSearch.proved;
  assert.ok(opening !== 'playing' || solution !== undefined || noWinWithin === Infinity, 'The search was cut short.');
  return opening === 'won' || solution !== undefined ? 'winnable' : 'unwinnable';
}

describe("a grain's route", () => {
  it('passes only what that grain could', () => {
    assert.deepEqual(words('r =r > % |1 _1 ~ R'), ['reaches the red sink at 7,0 in 7 steps']);
    assert.deepEqual(words('r =b R'), ['is shut in by the blue sieve at 1,0']);
    assert.deepEqual(words('# r < R'), ['is shut in by the valve pointing left at 2,0 and walls']);
    assert.deepEqual(words('x r |2 R _1'), ['is shut in by the spike at 0,0 and gate 2 at 2,0 (which has no plate)']);
    assert.deepEqual(words('r B R'), ['is shut in by the blue sink at 1,0']);
    assert.deepEqual(words('r B'), ['has nowhere to go, as there is no red sink']);
  });

  it('takes the colour of dye that it enters, but not of dye that it starts on or brushes', () => {
    assert.deepEqual(words('r *g G'), ['reaches the green sink at 2,0 in 2 steps, dyed green at 1,0']);
    assert.deepEqual(words('*g+r R'), ['reaches the red sink at 1,0 in 1 step']);
    assert.deepEqual(words('r *g\n# R'), ['reaches the red sink at 1,1 in 1 step']);
    assert.deepEqual(words('r *g R'), ['is shut in by the red sink at 2,0']);
  });

  it('ends a merge only where the merged colour can go on', () => {
    assert.deepEqual(words('r y m O')[0], 'reaches the orange sink at 3,0 in 3 steps, merged into orange at 2,0');
    assert.deepEqual(words('r y m =r O')[0], 'is shut in by the red sieve at 3,0');
    assert.deepEqual(words('r m R'), ['is shut in by the mixer at 1,0 (where it has nothing to merge with)']);
    assert.deepEqual(words('r m\n# R'), ['reaches the red sink at 1,1 in 1 step']);
  });

  it('may start inside a shut gate or a valve', () => {
    for (const text of ['|1+r R', '<+r R']) assert.deepEqual(words(text), ['reaches the red sink at 1,0 in 1 step']);
  });

  it('is listed after the grains that have none, up to 64 in all', () => {
    const { routes, grainCount } = finish(grainRoutes(levelFrom(`R${'r'.repeat(70)}#r`).board));
    assert.deepEqual([routes.length, grainCount, routes[0].from.x, routes[0].path], [64, 71, 72, null]);
  });

  it('is recorded on cells, each closed once for each colour', () => {
    const { board } = levelFrom('*g r G');
    const { trace, to } = finish(searchRoute(board, { x: 1, y: 0 })) as LabSearch;
    assert.deepEqual([[...trace.closed], [...trace.offerParent], to.x], [[1, 0, 1, 2], [-1, 1, 0, 1], 2]);
    assert.deepEqual(finish(searchRoute(board, { x: 9, y: 0 })), { refusal: 'There is no coloured grain at 9,0.' });
  });
});

describe('the proof that a grain has no route', () => {
  it('never condemns a board that the solver can win', () => {
    const random = new Random('soundness');
    const count = { winnable: 0, unwinnable: 0, proved: 0 };
    for (let round = 0; round < 30_000; round++) {
      const board = randomBoard(random, { minSide: 2, maxSide: 5, maxGrains: 3, sinks: round % 4 > 0 });
      if (new Passage(board).grains.length === 0) continue;
      const truth = searched(board);
      count[truth]++;
      if (stranded(board).length === 0) continue;
      assert.equal(truth, 'unwinnable', printRows(board));
      count.proved++;
    }
    assert.ok(count.winnable > 5000 && count.proved > count.unwinnable / 3, JSON.stringify(count));
  });

  it("agrees with each grain's own search", () => {
    const random = new Random('both ways');
    for (let round = 0; round < 3000; round++) {
      const board = randomBoard(random, { sinks: round % 2 > 0 });
      const pathless = new Passage(board).grains.filter(
        (cell) => !(finish(searchRoute(board, pointOf(board, cell))) as LabSearch).path,
      );
      assert.deepEqual(stranded(board), pathless, printRows(board));
    }
  });

  it('points at the grain, marks what shuts it in, and leaves the closest play to watch', () => {
    const level = levelFrom('R r # r =b R');
    const [{ code, message, cells, playback }] = finish(analyse(level)).findings;
    assert.deepEqual([code, playback, cells?.map(pointName)], ['no-route', 'route', ['3,0', '4,0', '2,0']]);
    assert.equal(
      message,
      'No sequence of moves wins: the red grain at 3,0 is shut in by the blue sieve at 4,0 and walls',
    );
    assert.ok(finish(playbacksOf(level)).some(({ id }) => id === 'unsolvable'));
  });

  it('judges a board far past the budget', () => {
    const board = filledBoard({ width: MAX_SIDE, height: MAX_SIDE });
    board.cells.fill(cellOf(FLOOR, RED), 0, MAX_GRAINS).fill(WALL, -2 * MAX_SIDE, -MAX_SIDE);
    board.cells[board.cells.length - 1] = tileOf('sink', RED);
    const { verdict, search, findings } = finish(analyse(levelOf(board), { ...DEFAULT_BUDGET, maxPositions: 1 }));
    assert.deepEqual([verdict, search], ['unsolvable', 'complete']);
    assert.match(findings[0].message, /at 0,0 is shut in by walls\. 4,095 other grains have no route either$/);
  });
});
