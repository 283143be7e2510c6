import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { findCells } from '../../../src/core/board';
import type { LevelEdit } from '../../../src/core/edits';
import { levelOf } from '../../../src/core/level';
import { lockedAreas, lockMask, locksText } from '../../../src/core/locks';
import { Random } from '../../../src/core/random';
import { FLOOR, WALL } from '../../../src/core/tiles';
import { TRANSFORMS } from '../../../src/core/transform';
import { applyTextEdits, textEditsFor } from '../../../src/format/edit';
import { parseLevel } from '../../../src/format/parse';
import { printLevel } from '../../../src/format/print';

const withLocks = (value) => parseLevel(`locked: ${value}\nr...\n...R`);
const edited = (text, edits) => applyTextEdits(text, textEditsFor(parseLevel(text), edits));

describe('the locked key', () => {
  const stored = readFileSync('test/fixtures/format-v1/locked.gfl', 'utf8');

  it('opens from a stored file, and prints back', () => {
    const { level, problems } = parseLevel(stored);
    assert.deepEqual(problems, []);
    assert.equal(locksText(level.locked ?? []), '0,0 2,0-3,1');
    assert.deepEqual(parseLevel(printLevel(level)).level, level);
  });

  it('reads what people type', () => {
    for (const value of ['(0, 0), (2, 0) – (3, 1)', '0,0;3,1..2,0;', '0，0  2,1 TO 3,0', '0,0, 2,0 - 3,1,'])
      assert.equal(locksText(withLocks(value).level.locked ?? []), '0,0 2,0-3,1', value);
    assert.deepEqual(withLocks('').problems, []);
  });

  it('names what it cannot read, and warns of a lock off the board', () => {
    const problem = (value) => withLocks(value).problems.map(({ severity, code }) => `${severity} ${code}`);
    for (const value of ['3', '1,2,3,4', 'all', '-1,0', '1,1-', '0,0-99999,1'])
      assert.deepEqual(problem(value), ['error bad-locked'], value);
    assert.deepEqual(problem('0,0-1023,1023 '.repeat(5)), ['error too-many-locks']);
    assert.deepEqual(problem('3,0-4,0'), ['warning lock-outside']);
  });

  it('keeps its comment when it moves', () => {
    const text = edited(stored, [{ kind: 'insert', line: 'column', at: 0 }]);
    assert.match(text, /^locked: 1,0 3,0-4,1 \/\/ the way out$/m);
  });

  it('follows its cells through any changes of shape', () => {
    const random = new Random('locks');
    for (let round = 0; round < 300; round++) {
      // The walls are the locked cells, and new cells are floor.
      const cells = Uint16Array.from({ length: 42 }, () => (random.chance(0.3) ? WALL : FLOOR));
      const board = { width: 7, height: 6, cells };
      const locked = lockedAreas(board, Uint8Array.from(cells));
      const side = () => random.between(-1, 2);
      const edit = () =>
        random.pick<LevelEdit>([
          { kind: 'resize', left: side(), top: side(), right: side(), bottom: side() },
          { kind: random.pick(['insert', 'remove']), line: random.pick(['row', 'column']), at: random.below(4) },
          { kind: 'transform', transform: random.pick(TRANSFORMS) },
        ]);
      const { level, problems } = parseLevel(edited(printLevel(levelOf(board, { locked })), [edit(), edit()]));
      const mask = lockMask(level.board, level.locked);
      assert.deepEqual(problems, []);
      assert.deepEqual(
        [...mask.keys()].filter((index) => mask[index]),
        findCells(level.board, (cell) => cell === WALL),
      );
    }
  });
});
