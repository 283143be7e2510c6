import assert from 'node:assert/strict';
import { filledBoard, MAX_GRAINS, MAX_SIDE, sameBoard } from '../../../src/core/board';
import { cellOf } from '../../../src/core/cells';
import { RED } from '../../../src/core/grains';
import { FLOOR } from '../../../src/core/tiles';
import { boardOfFrame, playthrough, restAfter } from '../../../src/engine/playthrough';
import { levelFrom } from '../../support/boards';
import { passBoards } from '../../support/frames';

const played = (text, moves = '') => playthrough(levelFrom(text).board, moves);

describe('a playthrough', () => {
  it('names each effect at the pass where it happens', () => {
    const [turn] = played('r\n*y\n*y\nm+b\n~').turns;
    const effects = [0, 1, 2, 3, 4].map((pass) => turn.steps(pass).map(({ effect }) => effect));
    assert.deepEqual(effects, [['dyed'], ['none'], ['merged'], ['heldByMud'], []]);
  });

  it('shows a gate open only while its plate is pressed', () => {
    const [turn] = played('r\n_3\n.').turns;
    assert.deepEqual(
      [0, 1, 2].map((pass) => turn.frame(pass).openGates),
      [0, 1 << 3, 0],
    );
  });

  it('tells which glass a move broke, and keeps it broken', () => {
    const { turns } = played('r\n%\n.', 'FF');
    assert.deepEqual(
      turns.map((turn) => [turn.brokenGlass, [...turn.frame(0).brokenGlass]]),
      [
        [[], []],
        [[1], [1]],
        [[], [1]],
      ],
    );
  });

  it('is a value: rewinding and playing on leave the first game as it was', () => {
    const text = 'r . %\n% . .\n. % b';
    const game = played(text, 'RRFL');
    assert.deepEqual(passBoards(game.rewind(1).play('LF')), passBoards(played(text, 'RLF')));
    assert.deepEqual(passBoards(game.play('R')), passBoards(played(text, 'RRFLR')));
    assert.equal(game.moves, 'RRFL');
  });

  it('drops the moves after a win', () => assert.equal(played('r . R', 'RLF').moves, 'R'));

  it('records the largest board with the most grains', () => {
    const board = filledBoard({ width: MAX_SIDE, height: MAX_SIDE });
    board.cells.fill(cellOf(FLOOR, RED), 0, MAX_GRAINS);
    const [opening, flip] = playthrough(board, 'F').turns;
    assert.equal(opening.passCount, 1020);
    assert.equal(opening.frame(500).grains[7].cell, 500 * MAX_SIDE + 7);
    assert.ok(sameBoard(boardOfFrame(board, flip.frame(flip.passCount)), board));
    assert.ok(sameBoard(restAfter(board, 'F').board, board));
  });
});
