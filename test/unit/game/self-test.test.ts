import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { levelIdsOf } from '../../../src/game/campaign';
import { CAMPAIGN } from '../../../src/game/campaign-files';

const ROOT = join(__dirname, '../../..');
const selfTestIn = (root) => spawnSync(process.execPath, [join(root, 'dist/cli.js'), 'selftest'], { encoding: 'utf8' });

describe('gfl selftest', () => {
  it('passes, on all 57 levels', () => {
    const { status, stdout } = selfTestIn(ROOT);
    assert.equal(status, 0, stdout);
    assert.equal(stdout.match(/^ok .*: 57 of 57 levels$/gm).length, 6);
  });

  it('fails on a damaged campaign, and names each file', () => {
    const copy = mkdtempSync(join(tmpdir(), 'gfl-'));
    try {
      for (const path of ['dist/cli.js', 'levels/campaign'])
        cpSync(join(ROOT, path), join(copy, path), { recursive: true });
      const [missing, broken, misled, weak] = CAMPAIGN.flatMap(levelIdsOf);
      const fileOf = (id) => join(copy, 'levels/campaign', `${id}.gfl`);
      const damage = (id, ...change) => writeFileSync(fileOf(id), readFileSync(fileOf(id), 'utf8').replace(...change));
      rmSync(fileOf(missing));
      damage(broken, /$/, '?\n');
      damage(misled, /^intended: .*/m, 'intended: R');
      damage(weak, /^intended: (.*)/m, '$&\nbots: $1');
      const { status, stdout } = selfTestIn(copy);
      assert.equal(status, 1);
      for (const fault of [
        `${missing}: ENOENT`,
        `${broken} has errors`,
        `${misled}: R does not win`,
        `${weak}: It is weak`,
      ])
        assert.ok(stdout.includes(fault), `${fault} is not in\n${stdout}`);
    } finally {
      rmSync(copy, { recursive: true });
    }
  });
});
