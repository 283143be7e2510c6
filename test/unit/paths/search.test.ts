import assert from 'node:assert/strict';
import { finish } from '../../../src/core/work';
import { readMovingAiMap } from '../../../src/format/moving-ai';
import { parseLevel } from '../../../src/format/parse';
import { defaultEnds } from '../../../src/paths/default-ends';
import { searchPath } from '../../../src/paths/lab';
import type { LabSearch } from '../../../src/paths/lab-types';
import { DEFAULT_PATH_OPTIONS } from '../../../src/paths/options';
import { findPath } from '../../../src/paths/search';

const board = (text) => parseLevel(text).level.board;
const at = (x, y) => ({ x, y });

describe('paths', () => {
  it('charges three for mud and √2 for a diagonal, and cuts no corner', () => {
    assert.equal(findPath(board('.~x'), at(0, 0), at(2, 0))?.cost, 4);
    assert.equal(findPath(board('.~~.\n....'), at(0, 0), at(3, 0))?.cost, 5);
    assert.equal(findPath(board('..\n..'), at(0, 0), at(1, 1), { neighbours: 8 })?.cost, Math.SQRT2);
    assert.equal(findPath(board('.#\n..'), at(0, 0), at(1, 1), { neighbours: 8 })?.cost, 2);
    assert.equal(findPath(board('.%.'), at(0, 0), at(2, 0)), null);
  });

  it('tries up, left, down, right', () => {
    const { trace } = finish(
      searchPath(board('...\n...\n...'), DEFAULT_PATH_OPTIONS, { from: at(1, 1), to: at(2, 1) }),
    ) as LabSearch;
    assert.deepEqual(
      [[...trace.offerCell], [...trace.closed], [...trace.firstOffer]],
      [
        [4, 1, 3, 7, 5],
        [4, 5],
        [1, 5, 5],
      ],
    );
  });

  it('names the cause of a bad end', () => {
    assert.throws(() => findPath(board('.#'), at(0, 0), at(1, 0)), /goal, 1,0, is blocked: that cell is wall/);
    assert.throws(() => findPath(board('.#'), at(2, 0), at(0, 0)), /start, 2,0, is outside/);
  });

  it('goes by default to the nearest sink, of its own colour if there is one', () => {
    const goals = ['R~rB.R', 'B..rY', 'R#.#r#R', 'r.'].map((text) => finish(defaultEnds(board(text)))?.to.x);
    assert.deepEqual(goals, [5, 4, 6, undefined]);
  });

  it('reads a Moving AI map, and names the damage in a bad one', () => {
    const map = (rows) => readMovingAiMap(`type octile\r\nheight 2\r\nwidth 2\r\nmap\r\n${rows}`);
    assert.deepEqual(map('.@\r\nTG'), { board: board('.#\n#.') });
    assert.match(JSON.stringify(map('..')), /1 row, but the header gives a height of 2/);
    assert.match(JSON.stringify(map('..\n.')), /1 cell, but the header gives a width of 2/);
  });
});
