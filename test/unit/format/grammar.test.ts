import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { grammar, GRAMMAR_FILE } from '../../../scripts/grammar';

describe('the grammar', () => {
  it('is current: if not, run npx tsx scripts/grammar.ts', () => {
    assert.deepEqual(JSON.parse(readFileSync(GRAMMAR_FILE, 'utf8')), grammar());
  });

  it('gives each kind of cell its own scope', () => {
    const tool = 'node_modules/vscode-tmgrammar-test/dist/unit.js';
    const run = spawnSync(process.execPath, [tool, '-g', GRAMMAR_FILE, 'test/fixtures/format-v1/scopes.gfl'], {
      encoding: 'utf8',
    });
    assert.equal(run.status, 0, run.stdout + run.stderr);
    assert.match(run.stdout, /run successful/);
  });
});
