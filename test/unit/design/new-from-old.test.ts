import assert from 'node:assert/strict';
import { fileNameOf } from '../../../src/design/generate/request';
import { newLevelText } from '../../../src/design/vary/edits';
import { EARLIER_BOARD_NOTE } from '../../../src/format/comments';
import { applyTextEdits, textEditsFor } from '../../../src/format/edit';
import { parseLevel } from '../../../src/format/parse';

describe('the names of generated levels', () => {
  const nameOf = (seed: string): string => fileNameOf({ chapter: 5, seed, index: 1 });

  it('differ for any two seeds, in any letter case, and name no folder', () => {
    const seeds = [
      '沙丘',
      '流沙',
      'dune',
      'Dune',
      'a b',
      'a-b',
      '../a/b',
      '🙂',
      '🙃',
      '',
      '砂'.repeat(90),
      '砂'.repeat(91),
    ];
    const names = seeds.map(nameOf);
    assert.equal(new Set(names.map((name) => name.toLowerCase())).size, seeds.length);
    assert.ok(names.every((name) => /^[\p{L}\d-]+\.gfl$/u.test(name) && Buffer.byteLength(name) < 255));
    assert.deepEqual([names[0], names[2]], ['gates-沙丘-001.gfl', 'gates-dune-001.gfl']);
  });
});

describe('the words of an old level', () => {
  const OLD =
    '// Wait.\r\ntitle: See https://a.example\r\nhint: Left.\r\nlimit: 9 // tight\r\n\r\nr . R // the top\r\n';

  it('stay out of a new one', () => {
    assert.equal(newLevelText(parseLevel(OLD), [], 1), 'title: See https://a.example (2)\r\nlimit: 9\r\n\r\nr . R\r\n');
  });

  it('become comments where its board is replaced, under one note however often that is', () => {
    const edits = (['title', 'hint'] as const).map((key) => ({
      kind: 'header' as const,
      key,
      value: null,
      outdated: true,
    }));
    const replaced = (text: string): string => applyTextEdits(text, textEditsFor(parseLevel(text), edits));
    const expected = `${EARLIER_BOARD_NOTE}\r\n${OLD.replace(/title:|hint:/g, '// earlier $&')}`;
    assert.deepEqual([replaced(OLD), replaced(expected), replaced('r . R\n')], [expected, expected, 'r . R\n']);
  });
});
