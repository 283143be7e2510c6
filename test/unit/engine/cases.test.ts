import assert from 'node:assert/strict';
import { DIRECTION_NAMES } from '../../../src/core/geometry';
import { playthrough, restAfter } from '../../../src/engine/playthrough';
import { levelFrom } from '../../support/boards';
import { casesOf } from '../../support/cases';
import { cellTexts, passBoards } from '../../support/frames';

function rest(text, moves) {
  const { outcome, gravity, board } = restAfter(levelFrom(text).board, moves);
  return { outcome, gravity: DIRECTION_NAMES[gravity], rows: cellTexts(board) };
}

describe('the conformance cases for play', () => {
  for (const { name, level, moves, expected } of casesOf('rules')) {
    it(`${name}`, () => {
      const passes = passBoards(playthrough(levelFrom(level).board, moves)).map((turn) => turn.map(cellTexts));
      assert.deepEqual({ ...rest(level, moves), passes }, expected);
    });
  }

  it('every game comes to rest as expected', () => {
    const cases = casesOf('play');
    assert.equal(cases.length, 300);
    for (const { level, moves, expected } of cases) assert.deepEqual(rest(level, moves), expected, level + moves);
  });
});
