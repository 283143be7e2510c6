import assert from 'node:assert/strict';
import { notesOn } from '../../../src/analysis/verdict/notes';
import { pointName } from '../../../src/core/geometry';
import { levelFrom } from '../../support/boards';

const notes = (text, ...expected) =>
  assert.deepEqual(
    notesOn(levelFrom(text).board).map(({ code, cells }) => `${code} ${cells.map(pointName).join(' ')}`),
    expected,
  );

describe('notes', () => {
  it('mark a colour with no sink, and a sink with no colour', () =>
    notes('r r B', 'no-sink 0,0 1,0', 'unused-sink 2,0'));
  it('know that a dye changes a colour', () => notes('r *b B'));
  it('know that a mixer merges two primaries', () => notes('r y m O'));
  it('know that a dye can feed a mixer', () => notes('g g *r *b m P'));
  it('know that a mixer does nothing for a secondary', () => notes('g r y m O', 'no-sink 0,0'));
  it('know that one primary cannot merge', () => notes('R r r m O', 'unused-sink 4,0'));
  it('mark a sink that is shut in', () => notes('r R # R x', 'sealed-sink 3,0'));
  it('know that glass can break', () => notes('r % R'));
  it('mark gates and plates with no partner', () => notes('R r |1 _2 |3 _3', 'no-plate 2,0', 'no-gate 3,0'));
  it('leave a board with nothing to solve alone', () => notes('s R |1'));
});
