import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { editPackFile, parsePackFile } from '../../../src/format/pack-file';
import { goneEntries, movedBefore, orderOfPlay } from '../../../src/format/pack-order';

const VERSION_1 = readFileSync('test/fixtures/pack-v1/grainfall-pack.json', 'utf8');
const codes = (text: string) => parsePackFile(text).problems.map(({ code, severity }) => `${severity} ${code}`);

describe('the pack file', () => {
  it('of version 1 is read whole, however it was saved', () => {
    for (const text of [
      VERSION_1,
      `\ufeff// Mine\r\n${VERSION_1.replaceAll('\n', '\r\n').replace('"teal"', '"teal",')}`,
    ]) {
      assert.deepEqual(codes(text), []);
      assert.deepEqual(parsePackFile(text).pack, {
        id: 'not-yet-5f2c',
        title: 'Not Yet',
        intro: 'Six small chambers about waiting.',
        ending: 'Thank you for playing.',
        order: ['1-footstool.gfl', '3-long-way.gfl', '2-doorman.gfl'],
        chaptersOpenInTurn: true,
      });
    }
  });

  it('names what is wrong', () => {
    assert.deepEqual(['', '{"title": ', '[]', '{"format": 2}', '{"title": 3, "order": [4]}'].map(codes), [
      [],
      ['error pack-not-json'],
      ['error pack-not-json'],
      ['error pack-newer-format'],
      ['warning pack-wrong-type', 'warning pack-wrong-type'],
    ]);
  });

  it('keeps its id and its unknown fields through an edit, and is given an id when first written', () => {
    assert.equal(editPackFile(VERSION_1, { title: 'Soon' }, 'other'), VERSION_1.replace('Not Yet', 'Soon'));
    assert.deepEqual(JSON.parse(editPackFile('', { title: 'Soon' }, 'soon-1')), {
      format: 1,
      id: 'soon-1',
      title: 'Soon',
    });
  });

  it('puts what it lists first, chapter by chapter, and warns of what is gone', () => {
    const root = parsePackFile('{"order": ["./Two/", "c", "gone.gfl"]}');
    const order = orderOfPlay(
      new Map([
        ['', root.pack],
        ['two', { order: ['b.gfl'] }],
      ]),
    );
    const paths = ['two/b.gfl', 'two/a.gfl', 'c.gfl', 'a.gfl', 'one/2.gfl', 'one/10.gfl'];
    assert.deepEqual(paths.toSorted().sort(order), paths);
    assert.deepEqual(
      goneEntries(root, ['two', 'c.gfl']).map(({ offset }) => offset),
      [26],
    );
  });

  it('moves entries before another, or to the end', () => {
    const names = ['a', 'b', 'c', 'd'];
    const moved = [
      movedBefore(names, ['d', 'b'], 'a'),
      movedBefore(names, ['a'], undefined),
      movedBefore(names, ['b'], 'b'),
    ];
    assert.deepEqual(
      moved.map((order) => order.join('')),
      ['dbac', 'bcda', 'abcd'],
    );
  });
});
