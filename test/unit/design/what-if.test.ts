import assert from 'node:assert/strict';
import { measure } from '../../../src/analysis/level-analysis';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { cellAt, filledBoard } from '../../../src/core/board';
import { ALL_CELLS } from '../../../src/core/cells';
import { withRuns } from '../../../src/core/edits';
import { layered } from '../../../src/core/layers';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { WALL } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { MAX_WHAT_IF_SIDE, whatIf } from '../../../src/design/what-if';
import { levelFrom, randomBoard } from '../../support/boards';

const EVERYWHERE = { x: 0, y: 0, width: 1024, height: 1024 };
const map = (level, piece, budget = DEFAULT_BUDGET) => finish(whatIf(level, piece, EVERYWHERE, budget)).cells;
const changes = (text, piece) => map(levelFrom(text), piece).map(({ x, change }) => `${x} ${change}`);

describe('What if', () => {
  it('gives each cell the figures of a fresh search, skipped or not', () => {
    const random = new Random('what if');
    for (let round = 0; round < 60; round++) {
      const level = levelOf(randomBoard(random, { minSide: 3, maxGrains: 3, sinks: true }));
      const piece = random.pick(ALL_CELLS);
      for (const { x, y, figures, change } of map(level, piece)) {
        const board = withRuns(level.board, [[x, y, 1, layered(cellAt(level.board, { x, y }), piece)]]);
        if (change !== 'unknown') assert.deepEqual(figures, finish(measure({ ...level, board })));
      }
    }
  });

  it('starts in the middle, and leaves out locked and unchanged cells', () => {
    assert.deepEqual(changes('locked: 0,0\nr . R # .', WALL), ['2 breaks', '1 breaks', '4 same']);
  });

  it('guides a level that cannot be won yet', () => {
    assert.ok(changes('r # # R', 'eraser').includes('1 closer'));
  });

  it('calls a candidate that runs out of budget unknown', () => {
    const cells = map(levelFrom('locked: 0,0\nr....\n.....\n..R..\n.....'), WALL, { maxPositions: 1, maxMemoryMiB: 9 });
    assert.deepEqual(new Set(cells.map(({ change }) => change)), new Set(['unknown']));
  });

  it('maps only the middle of a huge area', () => {
    const work = whatIf(levelOf(filledBoard(EVERYWHERE)), WALL, EVERYWHERE, DEFAULT_BUDGET);
    assert.equal(work.next().value?.total, MAX_WHAT_IF_SIDE ** 2);
  });
});
