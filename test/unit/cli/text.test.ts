import assert from 'node:assert/strict';
import { folderWith } from '../../support/gfl';

describe('gfl format, share and import', () => {
  let gfl, list, read;

  beforeEach(() => ({ run: gfl, list, read } = folderWith({ 'a.gfl': '\ufeffr.R\r\n', '0-broken.gfl': 'r?R' })));

  it('--check fails until the file is formatted, and changes nothing', async () => {
    assert.equal((await gfl(['format', '--check', 'a.gfl'])).status, 1);
    assert.equal(read('a.gfl'), '\ufeffr.R\r\n');
    assert.equal((await gfl(['format', 'a.gfl'])).status, 0);
    assert.equal((await gfl(['format', '--check', 'a.gfl'])).status, 0);
  });

  it('formats a folder, and reports the broken file that it leaves', async () => {
    const { status, stderr } = await gfl(['format', '.']);
    assert.equal(status, 1);
    assert.match(stderr, /broken.gfl:1:2: error/);
    assert.deepEqual(list().map(read), ['r?R', '\ufeffr  .  R\r\n']);
  });

  it('imports what it shares, from an argument or standard input', async () => {
    const code = (await gfl(['share', 'a.gfl'])).stdout;
    assert.equal((await gfl(['import', code])).stdout, 'r  .  R\n');
    assert.equal((await gfl(['import', '-'], { input: code })).stdout, 'r  .  R\n');
  });

  it('refuses a broken file and a damaged code', async () => {
    for (const { status, stdout } of [await gfl(['share', '0-broken.gfl']), await gfl(['import', 'GFL1:abc'])]) {
      assert.deepEqual([status, stdout], [1, '']);
    }
  });
});
