import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ALL_CELLS, cellText } from '../../../src/core/cells';
import { formatText } from '../../../src/format/format';
import { parseLevel } from '../../../src/format/parse';

const formats = (before, after) => assert.equal(formatText(before), after);

describe('the formatter', () => {
  it('pads cells to two characters and trims line ends', () => formats(' r=rX \n~+s\t.R', 'r  =r x\n~+s .  R\n'));

  it('keeps comments, the order of keys and unknown keys', () =>
    formats(
      '  // a \nLIMIT :9// b\nX-Tool:a  // b\nrR// c\n\nFoo：1\nbots://d\n',
      '// a\nlimit: 9 // b\nX-Tool: a  // b\nr  R // c\n\nFoo: 1\nbots: //d\n',
    ));

  it('keeps line endings and a byte-order mark', () => formats('\ufeffrR\r\n..\n##', '\ufeffr  R\r\n.  .\n#  #\r\n'));

  it('leaves a file with errors alone', () => formats('rR \n...\n..', 'rR \n...\n..'));

  it('leaves a row that may be a title, so that its warning stays', () =>
    formats('Boxy\nr . . R\n', 'Boxy\nr  .  .  R\n'));

  it('never changes the level, and changes nothing the second time', () => {
    const gap = fc.constantFrom('', ' ', '\t', '\u00a0 ');
    const cell = fc.tuple(gap, fc.constantFrom(...ALL_CELLS.map(cellText))).map((parts) => parts.join(''));
    const row = fc
      .tuple(fc.array(cell, { minLength: 4, maxLength: 4 }), gap, fc.constantFrom('', '// x '))
      .map((parts) => parts.flat().join(''));
    const others = fc.subarray(['Title:  a // b ', ' limit:7 //c', 'bots:', 'odd : 1', ' ', '// d', 'min-tight:2,5 %']);
    const file = fc
      .tuple(fc.array(row, { minLength: 1, maxLength: 4 }), others, fc.constantFrom('\n', '\r\n', '\r'))
      .chain(([rows, rest, end]) =>
        fc.shuffledSubarray([...rows, ...rest], { minLength: rows.length + rest.length }).map((all) => all.join(end)),
      );
    const property = fc.property(file, (text) => {
      fc.pre(parseLevel(text).valid);
      const once = formatText(text);
      assert.deepEqual(parseLevel(once).level, parseLevel(text).level);
      assert.ok(parseLevel(once).valid);
      assert.equal(once.split('//').length, text.split('//').length);
      assert.equal(formatText(once), once);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
