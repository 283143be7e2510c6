import assert from 'node:assert/strict';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { measure } from '../../../src/analysis/level-analysis';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { filledBoard, MAX_GRAINS, MAX_SIDE } from '../../../src/core/board';
import { cellOf } from '../../../src/core/cells';
import { RED } from '../../../src/core/grains';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { FLOOR, tileOf } from '../../../src/core/tiles';
import { transformBoard } from '../../../src/core/transform';
import { finish } from '../../../src/core/work';
import { restAfter } from '../../../src/engine/playthrough';
import { PositionGraph } from '../../../src/solver/graph';
import { plainFigures } from '../../reference/filters';
import { levelFrom, randomBoard } from '../../support/boards';
import { casesOf } from '../../support/cases';
import { cellTexts } from '../../support/frames';

function assertFigures(actual, expected, context) {
  for (const [name, value] of Object.entries(expected)) {
    const close = name === 'randomWinRate' && value && Math.abs(actual[name] / (value as number) - 1) < 1e-9;
    if (!close) assert.deepEqual(actual[name], value, `${name} is ${actual[name]}, not ${value}, in\n${context}`);
  }
}

function* levels(seed, count) {
  const random = new Random(seed);
  for (let index = 0; index < count; index++) {
    const board = randomBoard(random, { minSide: 3, maxSide: 6, maxGrains: 2, sinks: true });
    yield levelOf(board, { limit: random.pick([undefined, random.between(1, 12)]) });
  }
}

const CASES = casesOf('check');
const within = (budget) => ({ ...DEFAULT_BUDGET, ...budget });

describe('the figures', () => {
  it('are as expected in every conformance case', () => {
    assert.equal(CASES.length, 300);
    for (const { level, expected } of CASES) assertFigures(finish(analyse(levelFrom(level))), expected, level);
  });

  it('agree with a plain reading of the filters', () => {
    const verdicts = new Set();
    for (const level of levels('plain', 400)) {
      const cells = cellTexts(level.board);
      const figures = finish(measure(level));
      assertFigures(figures, plainFigures(cells, level), cells.join('\n'));
      verdicts.add(figures.verdict);
    }
    for (const verdict of ['weak', 'unsolvable', 'trivial', 'invalid']) assert.ok(verdicts.has(verdict), verdict);
  });

  it('are the same, to the last bit, for a mirror image', () => {
    const numbers = (level) => ({ ...finish(measure(level)), solution: undefined, winningBots: undefined });
    for (const level of levels('mirror', 500)) {
      assert.deepEqual(numbers({ ...level, board: transformBoard(level.board, 'mirrorLeftRight') }), numbers(level));
    }
  });

  it('call a win only what wins when played', () => {
    let wins = 0;
    for (const level of levels('wins', 500)) {
      const { solution, findings } = finish(analyse(level));
      if (solution === null) continue;
      wins++;
      const shown = findings.map(({ moves }) => moves ?? solution);
      for (const moves of [solution, ...shown]) assert.equal(restAfter(level.board, moves).outcome, 'won');
    }
    assert.ok(wins > 100);
  });

  it('count shortest solutions up to 2^53 − 1', () => {
    // Mud holds the grain at each cell of a shaft, and each drop can be set off in two ways.
    const count = (depth) => finish(measure(levelFrom(`r\n${'~\n'.repeat(depth)}R`))).shortestSolutions;
    assert.equal(count(3), 8);
    assert.equal(count(52), 2 ** 52);
    assert.equal(count(60), Number.MAX_SAFE_INTEGER);
  });
});

describe('a budget', () => {
  it('never leads to a figure that is not the true one', () => {
    const verdicts = new Set();
    const budgets = [
      { maxPositions: 1 },
      { maxPositions: 12 },
      { maxPositions: 60 },
      { maxSteps: 30 },
      { maxSteps: 4000 },
    ];
    for (const { level, expected } of CASES) {
      for (const budget of budgets.map(within)) {
        const analysis = finish(analyse(levelFrom(level), budget));
        assert.ok(analysis.positions <= budget.maxPositions);
        if (analysis.search === 'complete') {
          assertFigures(analysis, expected, level);
          continue;
        }
        verdicts.add(analysis.verdict);
        const proved = Object.entries(expected).filter(
          ([name]) => name !== 'failed' && analysis[name] !== null && analysis[name] !== 'unknown',
        );
        assertFigures(analysis, Object.fromEntries(proved), level);
        for (const filter of analysis.failed ?? []) assert.ok((expected.failed as string[]).includes(filter), level);
        assert.match(analysis.findings.at(-1)?.message ?? '', /^The search /);
      }
    }
    for (const verdict of ['unknown', 'unsolvable', 'weak']) assert.ok(verdicts.has(verdict), verdict);
  });

  it('can be raised, and the search goes on with the same graph', () => {
    for (const { level: text, expected } of CASES.slice(0, 100)) {
      const level = levelFrom(text);
      const graph = new PositionGraph(level.board, DEFAULT_BUDGET);
      for (const budget of [{ maxSteps: 10 }, { maxPositions: 9 }, { maxSteps: 900 }]) {
        finish(analyse(level, within(budget), graph));
      }
      assertFigures(finish(analyse(level, DEFAULT_BUDGET, graph)), expected, text);
    }
  });

  const HUGE = filledBoard({ width: MAX_SIDE, height: MAX_SIDE });
  const scatter = new Random('huge');
  for (let count = 0; count < MAX_GRAINS; count++) HUGE.cells[scatter.below(HUGE.cells.length)] = cellOf(FLOOR, RED);
  // With no sink, the verdict would need no search.
  HUGE.cells[0] = tileOf('sink', RED);

  it('of memory ends the largest board in unknown', () => {
    const { verdict, positions, findings } = finish(
      analyse(levelOf(HUGE, { bots: [] }), within({ maxMemoryMiB: 9.12 })),
    );
    assert.deepEqual([verdict, positions], ['unknown', 3]);
    assert.match(findings[0].message, /ran out of memory at 3 positions/);
  });

  it('of work ends the largest board in unknown, with pauses on the way', () => {
    const work = analyse(levelOf(HUGE, { limit: 999 }), within({ maxSteps: 20_000_000 }));
    let step = work.next();
    assert.equal(step.done, false);
    while (!step.done) step = work.next();
    assert.equal(step.value.verdict, 'unknown');
    assert.match(step.value.findings[0].message, /allowance of work/);
  });
});
