import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import manifest from '../../../package.json';
import { applyTextEdits } from '../../../src/format/edit';
import { editPackFile, parsePackFile } from '../../../src/format/pack-file';
import { PACK_SWITCHES, PACK_TEXTS } from '../../../src/format/pack-keys';
import { goneCover } from '../../../src/format/pack-order';
import { coverAfter, dropOn, movedAfter, orderAfter, stepped } from '../../../src/packs/arranging';
import { filterEdits, folderNameFor, variantOf } from '../../../src/packs/level-edits';

describe('editing a pack', () => {
  it('a cover that is no level is marked at its value', () => {
    const file = parsePackFile('{ "Cover": "nope" }');
    const marks = (...paths: string[]) => goneCover(file, paths).map(({ offset, length }) => [offset, length]);
    assert.deepEqual([marks('a.gfl'), marks('a.gfl', 'Nope.gfl')], [[[11, 6]], []]);
  });

  it('the cover follows its level, or the chapter that holds it', () => {
    const after = (from: string, to: string) => coverAfter('One\\a.gfl', from, to);
    assert.deepEqual(
      [
        after('One/a.gfl', 'two/b.gfl'),
        after('One', 'first'),
        after('One/b.gfl', 'One/c.gfl'),
        after('a.gfl', 'b.gfl'),
      ],
      ['two/b.gfl', 'first/a.gfl', undefined, undefined],
    );
  });

  it('a step passes one neighbour, skips what is gone, and waits at the end', () => {
    const step = (moved: string, way) => stepped([...'abxcd'], [...'abcd'], [...moved], way).join('');
    assert.deepEqual(
      [step('c', 'up'), step('ac', 'up'), step('ab', 'up'), step('ab', 'down'), step('d', 'down')],
      ['acxbd', 'acxbd', 'abxcd', 'caxbd', 'abxcd'],
    );
    assert.equal(movedAfter([...'abcd'], [...'ac'], 'b').join(''), 'bacd');
  });

  it("a drop takes a level's place, reorders chapters, or goes into a folder", () => {
    const rows = ['p/a.gfl', 'p/b.gfl', 'p/one', 'p/one/c.gfl', 'p/two', 'p/two/d.gfl'];
    const drop = (dragged: string[], target: string) => {
      const plan = dropOn(target, dragged, rows, (path) => !path.endsWith('.gfl'));
      return plan && [...plan.paths, plan.beside?.side ?? 'into', plan.folder, plan.beside?.name].join(' ').trim();
    };
    assert.equal(drop(['p/a.gfl'], 'p/b.gfl'), 'p/a.gfl after p b.gfl');
    assert.equal(drop(['p/two/d.gfl', 'p/b.gfl'], 'p/a.gfl'), 'p/b.gfl p/two/d.gfl before p a.gfl');
    assert.equal(drop(['p/two', 'p/two/d.gfl'], 'p/one'), 'p/two before p one');
    assert.equal(drop(['p/a.gfl'], 'p/two'), 'p/a.gfl into p/two');
    assert.equal(drop(['p/one'], 'p/one/c.gfl'), undefined);
    assert.equal(drop(['p/a.gfl'], 'p/a.gfl'), undefined);
  });

  it('a rename keeps the place, listed or not, and a delete takes the entry out', () => {
    const pack = { order: ['B', 'gone.gfl', 'one'] };
    const paths = (...names: string[]) => [...names, 'c.gfl'];
    assert.deepEqual(orderAfter(pack, paths('z.gfl', 'one/1.gfl'), [['b.gfl', 'z.gfl']]), ['z.gfl', 'gone.gfl', 'one']);
    assert.deepEqual(orderAfter(pack, paths('b.gfl', 'two/1.gfl'), [['one', 'two']]), ['B', 'gone.gfl', 'two']);
    assert.deepEqual(orderAfter(pack, paths('one/1.gfl'), [['b.gfl', undefined]]), ['gone.gfl', 'one']);
    assert.deepEqual(orderAfter({}, paths('z.gfl'), [['a.gfl', 'z.gfl']]), ['z.gfl', 'c.gfl']);
    assert.equal(orderAfter({}, paths('b.gfl'), [['a.gfl', 'b.gfl']]), undefined);
    assert.equal(orderAfter(pack, paths('b.gfl', 'one/1.gfl'), [['notes.txt', 'todo.txt']]), undefined);
  });

  it('comments in the order stay with their entries', () => {
    const file = (...lines: string[]) =>
      ['{', '  "id": "x",', '  "order": [', ...lines.map((line) => `    ${line}`), '  ]', '}'].join('\r\n');
    const text = file('// Gentle', '"a",', '"b" // Too hard?', '// "c"');
    const edited = (...order: string[]) => editPackFile(text, { order }, '');
    assert.equal(edited('b', 'a'), file('"b", // Too hard?', '// Gentle', '"a"', '// "c"'));
    assert.equal(edited('a', 'z'), text.replace('"b"', '"z"'));
    assert.equal(edited('a'), file('// Gentle', '"a"', '// Too hard?', '// "c"'));
  });

  it('a file that an edit would damage has an error', () => {
    const codes = ['{"order": [], "order": []}', '{"title": "Caf\ufffd"}'].map(
      (text) => parsePackFile(text).problems[0].code,
    );
    assert.deepEqual(codes, ['pack-duplicate-key', 'pack-not-utf8']);
  });

  it('the schema has every field', () => {
    const { properties } = JSON.parse(readFileSync(manifest.contributes.jsonValidation[0].url, 'utf8'));
    assert.deepEqual(Object.keys(properties), [
      'format',
      ...PACK_TEXTS,
      'order',
      ...PACK_SWITCHES,
      'openLevels',
      'tint',
    ]);
  });

  it('a variant has a free name and a marked title', () => {
    const first = variantOf('a.gfl', 'title: Door\n\nr.R\n', ['a.gfl']);
    assert.deepEqual(first, { name: 'a-variant.gfl', text: 'title: Door (variant)\n\nr.R\n' });
    assert.deepEqual(variantOf(first.name, first.text, ['A-Variant.gfl']), {
      name: 'a-variant-2.gfl',
      text: 'title: Door (variant 2)\n\nr.R\n',
    });
    assert.equal(variantOf('a.gfl', 'r?R', []).text, 'r?R');
  });

  it('filters are set and taken out, or refused with the cause', () => {
    const text = 'limit: 4 // Tight\nmin-tight: 9%\n\nr.R\n';
    const edits = filterEdits(text, { limit: '9', bots: '', 'min-tight': null });
    assert.ok(Array.isArray(edits));
    assert.equal(applyTextEdits(text, edits), 'limit: 9 // Tight\nbots:\n\nr.R\n');
    assert.match(JSON.stringify(filterEdits(text, { 'max-random': '5' })), /needs a % sign/);
    assert.match(JSON.stringify(filterEdits('r?R', { limit: '9' })), /has errors/);
  });

  it('any title gives a folder name', () => {
    assert.deepEqual(['Not Yet!', '../..', '时机 未到', 'Aux'].map(folderNameFor), [
      'not-yet',
      'pack',
      '时机-未到',
      'aux-pack',
    ]);
  });
});
