import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse, explain } from '../../../src';
import { folderWith } from '../../support/gfl';

const fault = (name: string): string => readFileSync(`test/fixtures/faults/${name}`, 'utf8');
const PUZZLE = fault('misspelt-key.gfl').replace(/.*\n/, '');
const HEADERS = {
  'unknown-key': 'limmit: 30',
  'unknown-role': 'role: darft',
  'maybe-comment': 'title: Rungs // working name',
  'bad-claim': 'must: r flies',
  'claim-in-trap': 'trap: never r enters R',
  'claim-cell-cut': 'must: r enters ?',
  'claim-outside': 'must: never r enters 40,40',
  'too-many-claims': `must: ${'r enters R; '.repeat(33)}`,
  'lock-outside': 'locked: 40,40',
};

describe('a level that is not all understood', () => {
  const { gfl } = folderWith({
    'full-stop.gfl': fault('full-stop.gfl'),
    'misspelt-key.gfl': fault('misspelt-key.gfl'),
    'sound.gfl': `x-trpa: a // b\n${PUZZLE}`,
    ...Object.fromEntries(Object.entries(HEADERS).map(([code, header]) => [`${code}.gfl`, `${header}\n${PUZZLE}`])),
  });

  it('is not one with an x- key', async () => {
    const { status, stdout } = await gfl('check', 'sound.gfl', '--format', 'json');
    assert.deepEqual([status, JSON.parse(stdout)[0].understood], [0, true]);
  });

  it('is not one whose claim has a full stop: that is read, and false', async () => {
    const { status, stdout } = await gfl('check', 'full-stop.gfl', '--format', 'json');
    const [{ verdict, claims, understood }] = JSON.parse(stdout);
    assert.deepEqual([status, verdict, understood, claims[0].holds], [1, 'puzzle', true, false]);
  });

  it('gives status 1 in every format, and the nearest key', async () => {
    for (const format of ['text', 'json', 'github']) {
      const { status, stdout } = await gfl('check', 'misspelt-key.gfl', '--format', format);
      assert.equal(status, 1, format);
      assert.match(stdout, /nearest known key is \\?"trap/);
    }
    assert.match((await gfl('check', 'misspelt-key.gfl')).stdout, /: puzzle, .*, not all understood\n/);
  });

  for (const code of Object.keys(HEADERS)) {
    it(`gives status 1 for ${code}`, async () => {
      const { status, stdout } = await gfl('check', `${code}.gfl`, '--format', 'json');
      const [{ verdict, understood, diagnostics }] = JSON.parse(stdout);
      assert.deepEqual([status, verdict, understood, diagnostics[0].code], [1, 'puzzle', false, code]);
    });
  }

  it('says so to gfl explain and the library', async () => {
    assert.equal((await gfl('explain', 'misspelt-key.gfl')).status, 1);
    for (const { understood, diagnostics } of [analyse, explain].map((ask) => ask(fault('misspelt-key.gfl'))))
      assert.deepEqual([understood, diagnostics[0].code], [false, 'unknown-key']);
  });
});
