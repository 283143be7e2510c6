import assert from 'node:assert/strict';
import { filledBoard } from '../../../src/core/board';
import { ALL_CELLS, cellText } from '../../../src/core/cells';
import { editBoard, RefusedEdit } from '../../../src/core/edits';
import { Random } from '../../../src/core/random';
import { TRANSFORMS } from '../../../src/core/transform';
import { applyTextEdits, textEditsFor } from '../../../src/format/edit';
import { parseLevel } from '../../../src/format/parse';
import { SPELLINGS } from '../../../src/format/scan';

const edited = (text, ...edits) => applyTextEdits(text, textEditsFor(parseLevel(text), edits));
const paint = (x, y, cell) => ({ kind: 'paint', runs: [[x, y, 1, SPELLINGS.get(cell)]] });
const header = (key, value) => ({ kind: 'header', key, value });
const grow = (right, bottom, left = 0, top = 0) => ({ kind: 'resize', left, top, right, bottom });

describe('editing the text of a level', () => {
  for (const [before, after] of [
    ['r  .  R // c\n', 'r  =r R // c\n'],
    ['  r . R', '  r =r R'],
    ['r\t.\tR\r\n', 'r\t=r\tR\r\n'],
    ['r.X', 'r=rX'],
  ]) {
    it(`keeps the spacing of ${JSON.stringify(before)}, and paints back to the same bytes`, () => {
      assert.equal(edited(before, paint(1, 0, '=r')), after);
      assert.equal(edited(after, paint(1, 0, '.')), before);
      assert.deepEqual(textEditsFor(parseLevel(before), [paint(1, 0, '.')] as never), []);
    });
  }

  it('gives an empty file its first rows', () => {
    assert.equal(edited('', grow(2, 1), paint(0, 0, 'r')), 'r  .\n');
    assert.equal(edited('title: A', grow(1, 2)), 'title: A\n\n.\n.\n');
  });

  it('sets, adds and removes header lines', () => {
    assert.equal(edited('limit: 3 // c\nr', header('limit', '4'), header('title', 'A')), 'title: A\nlimit: 4 // c\nr');
    assert.equal(edited('r\nlimit: 3', header('limit', null)), 'r');
  });

  it('mirrors the intended solution with the level', () => {
    assert.equal(
      edited('intended: R l F\nr > R', { kind: 'transform', transform: 'mirrorLeftRight' }),
      'intended: L r F\nR < r',
    );
  });

  it('refuses what would break the file', () => {
    for (const text of ['r ?', 'gfl: 2\nr']) assert.throws(() => edited(text, paint(0, 0, '#')), RefusedEdit);
    for (const edit of [header('limit', '0'), header('title', 'a\nb'), header('gfl', '2'), grow(1024, 0)])
      assert.throws(() => edited('r', edit), RefusedEdit);
  });

  it('gives the board that editBoard gives, and loses no comment, in 3,000 messy files', () => {
    const random = new Random('edits');
    for (let round = 0; round < 3000; round++) {
      let board = filledBoard({ width: random.between(1, 5), height: random.between(1, 5) });
      const lines = Array.from({ length: board.height }, (_, y) => {
        const cells = Array.from(
          { length: board.width },
          (_, x) => (board.cells[y * board.width + x] = random.pick(ALL_CELLS)),
        );
        return (
          random.pick(['', ' ', '\t']) +
          cells.map(cellText).join(random.pick(['', ' ', '  ', '\t'])) +
          random.pick(['', ' ', ' // kept'])
        );
      });
      for (const extra of ['', '// kept', 'odd: kept', 'limit: 5 // kept'])
        if (random.chance(0.5)) lines.splice(random.between(0, lines.length), 0, extra);
      const lineBreak = random.pick(['\n', '\r\n', '\r']);
      const text = random.pick(['', '\ufeff']) + lines.join(lineBreak) + random.pick(['', lineBreak]);
      const edits = Array.from({ length: random.between(1, 3) }, () => {
        const [left, top] = [random.between(-3, 3), random.between(-3, 3)];
        const edit = random.pick([
          paint(random.below(board.width), random.below(board.height), cellText(random.pick(ALL_CELLS))),
          grow(random.between(1, 5) - board.width - left, random.between(1, 5) - board.height - top, left, top),
          { kind: 'transform', transform: random.pick(TRANSFORMS) },
          { kind: board.height > 1 ? 'remove' : 'insert', line: 'row', at: random.below(board.height) },
          {
            kind: random.pick(board.width > 1 ? ['remove', 'insert'] : ['insert']),
            line: 'column',
            at: random.below(board.width),
          },
          header('limit', random.pick(['7', null])),
        ]);
        board = editBoard(board, edit as never);
        return edit;
      });
      const result = edited(text, ...edits);
      const story = JSON.stringify({ text, edits, result });
      assert.ok(parseLevel(result).valid, story);
      assert.deepEqual(parseLevel(result).level.board, board, story);
      assert.equal(result.split('kept').length, text.split('kept').length, story);
      assert.equal(result.lastIndexOf('\ufeff'), text.lastIndexOf('\ufeff'), story);
      if (text.includes(lineBreak)) assert.doesNotMatch(result.replaceAll(lineBreak, ''), /[\r\n]/, story);
    }
  });
});
