import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const SINKLESS = '// Mine\r\nr..#####\r\n##.#x...\r\nx..##.#.\r\n#.###.#.\r\nx.....#. // out\r\n#####x##\r\n';

describe('gfl repair', function () {
  this.timeout(30_000);
  let file;
  const gfl = (...words) => spawnSync(process.execPath, [resolve('dist/cli.js'), ...words, file], { encoding: 'utf8' });

  beforeEach(() => (file = join(mkdtempSync(join(tmpdir(), 'gfl-')), 'a.gfl')));
  afterEach(() => rmSync(join(file, '..'), { recursive: true }));

  it('prints the level with one cell changed, and writes it only when asked', () => {
    writeFileSync(file, SINKLESS);
    const { stdout } = gfl('repair');
    assert.equal([...stdout].filter((character, index) => character !== SINKLESS[index]).join(''), 'R');
    assert.equal(readFileSync(file, 'utf8'), SINKLESS);
    gfl('repair', '--write');
    assert.equal(readFileSync(file, 'utf8'), stdout);
    assert.equal(gfl('check').status, 0);
    assert.equal(gfl('repair').stdout, stdout);
  });

  it('says why it cannot help, and fails', () => {
    writeFileSync(file, 'r # R');
    const { status, stdout, stderr } = gfl('repair', '--harder', '--write');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /Repair it first/);
  });
});
