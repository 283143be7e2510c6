import assert from 'node:assert/strict';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { figuresOf } from '../../../src/analysis/verdict/figures';
import { VerdictSearch } from '../../../src/analysis/verdict/verdict-search';
import { levelOf } from '../../../src/core/level';
import { MOVES } from '../../../src/core/moves';
import { Random } from '../../../src/core/random';
import { finish } from '../../../src/core/work';
import { Mover } from '../../../src/engine/mover';
import { DEFAULT_BUDGET, doubled } from '../../../src/solver/budget';
import { FIRST_POSITION, LOST, PositionGraph, UNEXPLORED, WON } from '../../../src/solver/graph';
import { SettleCache } from '../../../src/solver/settle-cache';
import { KeyStore } from '../../../src/solver/store';
import { plainFigures } from '../../reference/filters';
import { move as plainMove, open, written } from '../../reference/rules';
import { levelFrom, randomBoard, slowLevelThatABotWins } from '../../support/boards';
import { cellTexts } from '../../support/frames';

/** Holds every move from the first so many positions to the plain rules, and counts those that were recalled. */
function checkMoves(board, positions) {
  const graph = new PositionGraph(board, DEFAULT_BUDGET);
  const context = cellTexts(board).join('\n');
  let recalled = 0;
  if (SettleCache.suits(new Mover(board).grainCount)) {
    const cache = (graph.explored.settles = new SettleCache(new Mover(board)));
    const recall = cache.recall.bind(cache);
    cache.recall = (...parameters) => {
      const outcome = recall(...parameters);
      if (outcome) recalled++;
      return outcome;
    };
  }
  const states = new Map([[graph.start, open(cellTexts(board))]]);
  for (let node = FIRST_POSITION; node < Math.min(graph.end, positions); node++) {
    MOVES.forEach((letter, move) => {
      const target = graph.follow(node, move);
      const state = plainMove(states.get(node)!, letter);
      assert.equal({ [WON]: 'won', [LOST]: 'lost' }[target] ?? 'playing', state.outcome, context);
      if (target < FIRST_POSITION) return;
      assert.equal(String(cellTexts(graph.boardAt(target))), String(written(state.rows)), context);
      assert.equal(graph.gravityAt(target), (graph.gravityAt(node) + [1, 3, 2][move]) & 3);
      states.set(target, state);
    });
  }
  return recalled;
}

/** A graph that remembers settles from its first move, as a large one comes to do. */
function cachingGraph(board, budget) {
  const graph = new PositionGraph(board, budget);
  graph.explored.settles = new SettleCache(new Mover(board));
  return graph;
}

/** Boards that have each shape in several colourings, and are small enough for the plain solver. */
function* cachingLevels(seed, count) {
  const random = new Random(seed);
  while (count > 0) {
    const level = levelOf(randomBoard(random, { minSide: 4, maxSide: 6, maxGrains: 6, sinks: true }));
    const graph = new PositionGraph(level.board, { ...DEFAULT_BUDGET, maxPositions: 1500 });
    for (let node = FIRST_POSITION; graph.start !== UNEXPLORED && node < graph.end; node++)
      MOVES.forEach((_, move) => graph.follow(node, move));
    if (graph.shortage || graph.positions < Math.max(256, 1.5 * graph.explored.store.shapeCount)) continue;
    count--;
    yield level;
  }
}

describe('the tuned solver', () => {
  it('recalls a settle only as the plain rules would play it', () => {
    const random = new Random('recall');
    let recalled = 0;
    for (let count = 0; count < 300; count++) {
      recalled += checkMoves(
        randomBoard(random, { minSide: 2, maxSide: 6, maxGrains: 9, sinks: count % 2 === 0 }),
        150,
      );
    }
    assert.ok(recalled > 5000, `only ${recalled} were recalled`);
  });

  it('does so with colourings of several words, and past the most grains that it remembers', () => {
    const random = new Random('crowds');
    let recalled = 0;
    for (let count = 0; count < 50; count++) {
      recalled += checkMoves(randomBoard(random, { minSide: 5, maxSide: 7, maxGrains: 40 }), 100);
    }
    assert.ok(recalled > 500, `only ${recalled} were recalled`);
  });

  it('gives the figures of the plain solver', () => {
    for (const level of cachingLevels('figures', 25)) {
      const search = new VerdictSearch(level, cachingGraph(level.board, DEFAULT_BUDGET));
      finish(search.run());
      const { randomWinRate, ...figures } = figuresOf(search.proved);
      const { randomWinRate: plainRate, ...plain } = plainFigures(cellTexts(level.board), level);
      assert.deepEqual(figures, plain);
      assert.ok(Math.abs(Number(randomWinRate) - Number(plainRate)) <= 1e-9 * Number(plainRate));
    }
  });

  it('ends the same when it searches further, a doubled budget at a time', () => {
    for (const level of cachingLevels('further', 10)) {
      let budget = { ...DEFAULT_BUDGET, maxPositions: 20 };
      let graph = cachingGraph(level.board, budget);
      let analysis = finish(analyse(level, budget, graph));
      while (analysis.search === 'spent') {
        budget = doubled(budget);
        graph = new PositionGraph(level.board, budget, graph.explored);
        analysis = finish(analyse(level, budget, graph));
      }
      assert.deepEqual({ ...analysis, positions: 0 }, { ...finish(analyse(level)), positions: 0 });
    }
  });

  it('keeps the number of every key as its store grows by leaps', () => {
    const store = new KeyStore(2, 1);
    store.limit = 100_001;
    for (let round = 0; round < 2; round++) {
      for (let id = 1; id <= 100_000; id++) assert.equal(store.intern(Int32Array.of(id % 7, id)), id);
    }
    assert.equal(store.intern(Int32Array.of(0, 0)), 0);
  });

  it("tells of a bot's win long before par is known", () => {
    let first;
    for (const progress of analyse(levelFrom(slowLevelThatABotWins()))) {
      if ((first = progress)?.findings.length) break;
    }
    assert.deepEqual([first?.verdict, first?.findings[0].code, first?.par], ['weak', 'bot-wins', null]);
  });
});
