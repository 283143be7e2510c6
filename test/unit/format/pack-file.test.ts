import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { editPackFile, parsePackFile } from '../../../src/format/pack-file';
import { leftOutByName } from '../../../src/format/left-out';
import { compareNames, goneEntries, movedBefore, orderOfPlay } from '../../../src/format/pack-order';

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

  it('reads and edits keys in any letter case, and names one that is shadowed', () => {
    const text = '{"ID": "x", "Title": "A", "ORDER": [\n"a", // first\n"b"]}';
    const edited = editPackFile(text, { title: 'B', order: ['b', 'a'] }, 'other');
    assert.deepEqual([codes(edited), parsePackFile(edited).pack], [[], { id: 'x', title: 'B', order: ['b', 'a'] }]);
    assert.match(edited, /"Title": "B".*"a" \/\/ first/s);
    const both = '{"Title": "A", "title": "B"}';
    assert.deepEqual([codes(both), parsePackFile(both).pack.title], [['warning pack-unknown-key'], 'B']);
  });

  it('refuses deep nesting, but not brackets in texts and comments', () => {
    for (const opening of ['[', '{"a":', '[},'])
      assert.deepEqual(codes(opening.repeat(50_000)), ['error pack-too-deep']);
    assert.deepEqual(codes(`// ${'['.repeat(99)}\n{"title": "${'{'.repeat(99)}"}`), []);
  });

  it('counts in Chinese numerals', () => {
    const numerals = '一 二 三 四 五 六 七 八 九 十 十一 12 二十 二十一 一百 一百零一 一〇二 两百'.split(' ');
    for (const form of ['第#关.gfl', '关卡#.gfl', '#、开始', '第#章']) {
      const names = numerals.map((numeral) => form.replace('#', numeral));
      assert.deepEqual(names.toReversed().sort(compareNames), names);
    }
  });

  it('knows a conflicted copy from a level about a conflict', () => {
    const copies = [
      "a (Ann's conflicted copy 2024-01-02).gfl",
      'one (conflicted copy 2024-01-02 093612)/a.gfl',
      'a (小明 的冲突副本 2024-01-02).gfl',
      'a_冲突文件_ming_20240102.gfl',
      'grainfall-pack.sync-conflict-20240102-120000-ABCDEFG.json',
    ];
    for (const path of copies) assert.equal(leftOutByName(path), 'conflicted-copy', path);
    for (const path of ['conflict.gfl', '3 (conflict).gfl', '3-冲突.gfl', 'a_b.gfl'])
      assert.equal(leftOutByName(path), undefined, path);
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
