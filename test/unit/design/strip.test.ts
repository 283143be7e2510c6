import assert from 'node:assert/strict';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { withRuns } from '../../../src/core/edits';
import { pointName } from '../../../src/core/geometry';
import { finish } from '../../../src/core/work';
import { strip } from '../../../src/design/strip';
import { parseLevel } from '../../../src/format/parse';
import { printRows } from '../../../src/format/print';

const PUZZLE = 'r..#####\n##.#x...\nx..##.#.\n#.###.#.\nx.....#R\n#####x##\n########\n';
const cluttered = parseLevel(`${PUZZLE}s.~#####`).level;

describe('strip', () => {
  it('takes idle grains and tiles, walls up unreached floor, and then finds no more', () => {
    const { runs, removed, walled } = finish(strip(cluttered, DEFAULT_BUDGET));
    assert.deepEqual(removed.filter(({ y }) => y === 7).map(pointName), ['0,7', '2,7']);
    assert.deepEqual(walled.filter(({ y }) => y === 7).map(pointName), ['1,7']);
    const board = withRuns(cluttered.board, runs);
    assert.match(printRows(board), /\n(# +){7}#\n$/);
    assert.deepEqual(finish(strip({ ...cluttered, board }, DEFAULT_BUDGET)).runs, []);
  });

  it('leaves locked cells alone', () => {
    const locked = [{ x: 0, y: 7, width: 2, height: 1 }];
    const { runs } = finish(strip({ ...cluttered, locked }, DEFAULT_BUDGET));
    assert.match(printRows(withRuns(cluttered.board, runs)), /\ns +\. +\. +# /);
  });

  it('refuses what is not proved to be a real puzzle', () => {
    assert.match(String(finish(strip(parseLevel('r . R').level, DEFAULT_BUDGET)).refusal), /is weak/);
    assert.match(String(finish(strip(cluttered, { ...DEFAULT_BUDGET, maxPositions: 2 })).refusal), /budget/);
  });
});
