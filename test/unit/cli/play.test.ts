import assert from 'node:assert/strict';
import { playReport } from '../../../src/cli/play';
import { filledBoard } from '../../../src/core/board';
import { cellOf } from '../../../src/core/cells';
import { RED } from '../../../src/core/grains';
import { FLOOR } from '../../../src/core/tiles';
import { levelFrom } from '../../support/boards';
import { casesOf } from '../../support/cases';

describe('gfl play --passes', () => {
  it('prints what every conformance case expects', () => {
    for (const { name, level, moves, expected } of casesOf('rules')) {
      assert.deepEqual(playReport(levelFrom(level).board, moves, true), expected, name);
    }
  });

  it('refuses more than 16 million cells, and says how many moves would do', () => {
    // Each fall is 199 passes of 40,000 cells.
    const board = filledBoard({ width: 200, height: 200 });
    board.cells[0] = cellOf(FLOOR, RED);
    assert.throws(() => playReport(board, 'FF', true), {
      status: 2,
      message: /more than 16,000,000 cells\. Play at most 1 move, or leave out --passes/,
    });
    assert.equal(playReport(board, 'FF', false).outcome, 'playing');
  });
});
