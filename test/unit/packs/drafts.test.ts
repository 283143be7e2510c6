import assert from 'node:assert/strict';
import { applyTextEdits } from '../../../src/format/edit';
import { nameFault, orderOnReturn } from '../../../src/packs/arranging';
import { draftChange } from '../../../src/packs/drafts';

const LEVEL = 'title: Dune\n\nr . R\n';

function toggled(name: string, text: string | undefined, wanted: boolean): [string, string | undefined] {
  const change = draftChange(name, text, wanted);
  assert.ok('name' in change);
  return [change.name, text && applyTextEdits(text, change.edits)];
}

describe('toggling a draft', () => {
  it('gives a level the role, and takes it away again', () => {
    const [name, draft] = toggled('a.gfl', LEVEL, true);
    assert.match(String(draft), /^role: draft$/m);
    assert.deepEqual(toggled(name, draft, true), ['a.gfl', draft]);
    assert.deepEqual(toggled(name, draft, false), ['a.gfl', LEVEL]);
    assert.deepEqual(toggled('__a.gfl', draft, false), ['a.gfl', LEVEL]);
  });

  it('renames a folder, a level with another role, and one with an error', () => {
    for (const text of [undefined, `role: bonus\n${LEVEL}`, 'r ? R\n']) {
      assert.deepEqual(toggled('a', text, true), ['_a', text]);
      assert.deepEqual(toggled('_a', text, false), ['a', text]);
    }
  });
});

describe('a name that comes back to its folder', () => {
  const earlier = ['c.gfl', 'B', 'a.gfl'];

  it('takes its old place, in whatever order several return', () => {
    assert.deepEqual(orderOnReturn(['c.gfl', 'a.gfl'], 'b.gfl', earlier), earlier);
    const returned = ['a.gfl', 'c.gfl', 'b.gfl'].reduce<string[]>(
      (order, name) => orderOnReturn(order, name, earlier),
      [],
    );
    assert.deepEqual(returned, earlier);
  });

  it('changes nothing if it had no entry, or has one again', () => {
    assert.deepEqual(orderOnReturn(['a.gfl'], 'z.gfl', earlier), ['a.gfl']);
    assert.deepEqual(orderOnReturn(['a.gfl', 'c.gfl'], 'c.gfl', earlier), ['a.gfl', 'c.gfl']);
  });
});

describe('a new name', () => {
  it('is refused where it would hide, move or overwrite a file', () => {
    assert.deepEqual(
      ['第一关.gfl', '', '../a.gfl', '.a.gfl', 'B.gfl'].map((name) => nameFault(name, ['b.gfl'])),
      [
        undefined,
        'Type a name.',
        'A name cannot hold /.',
        'A name cannot start or end with a full stop.',
        'B.gfl exists already.',
      ],
    );
  });
});
