import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratchFolder } from '../../../scripts/lib/system.mjs';
import { CAMPAIGN } from '../../support/campaign';
import { gflIn } from '../../support/gfl';

const selfTestIn = (home) => gflIn(home, ['selftest'], { dist: join(home, 'dist') });

describe('gfl selftest', () => {
  it('passes, on all 57 levels', async () => {
    const { status, stdout } = await selfTestIn(root);
    assert.equal(status, 0, stdout);
    assert.equal(stdout.match(/^ok .*: 57 of 57 levels$/gm).length, 8);
  });

  it('fails on a damaged campaign, and names each file', async () => {
    const copy = scratchFolder('damaged');
    cpSync('levels/campaign', join(copy, 'levels/campaign'), { recursive: true });
    const [missing, broken, misled, weak] = CAMPAIGN[0].files.map((file) => `${CAMPAIGN[0].folder}/${file}`);
    const fileOf = (id) => join(copy, 'levels/campaign', `${id}.gfl`);
    const damage = (id, ...change) => writeFileSync(fileOf(id), readFileSync(fileOf(id), 'utf8').replace(...change));
    rmSync(fileOf(missing));
    damage(broken, /$/, '?\n');
    damage(misled, /^intended: .*/m, 'intended: L');
    damage(weak, /^intended: (.*)/m, '$&\nbots: $1');
    const { status, stdout } = await selfTestIn(copy);
    assert.equal(status, 1);
    for (const fault of [
      `${missing}: ENOENT`,
      `${broken} has errors`,
      `${misled}: L does not win`,
      `${weak}: It is weak`,
    ])
      assert.ok(stdout.includes(fault), `${fault} is not in\n${stdout}`);
  });
});
