import assert from 'node:assert/strict';
import { ALL_CELLS, cellText } from '../../../src/core/cells';
import { TILE_KINDS } from '../../../src/core/tiles';
import { EFFECTS } from '../../../src/engine/types';

describe('the table of tiles', () => {
  it('has no more kinds than four bits can number', () => assert.ok(TILE_KINDS.length <= 16));
  it('has no more effects than a recording can number', () => assert.ok(EFFECTS.length <= 8));
  it('gives no two cells the same text', () => {
    const repeated = ALL_CELLS.map(cellText).filter((text, index, texts) => texts.indexOf(text) < index);
    assert.deepEqual(repeated, []);
  });
});
