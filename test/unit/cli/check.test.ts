import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

describe('gfl check on a folder', () => {
  let cwd;
  const node = (...words) => {
    const { stdout, stderr, status } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
    return { stdout, stderr, status };
  };
  const check = (...words) => node('whole/cli.js', 'check', ...words);

  before(() => {
    cwd = mkdtempSync(join(tmpdir(), 'gfl-'));
    for (const copy of ['whole', 'no-worker']) {
      mkdirSync(join(cwd, copy));
      copyFileSync('dist/cli.js', join(cwd, copy, 'cli.js'));
    }
    copyFileSync('dist/worker.js', join(cwd, 'whole/worker.js'));
    cpSync('levels/examples', join(cwd, 'pack'), { recursive: true });
    // The first file is the last to be done.
    copyFileSync('test/fixtures/many-positions.gfl', join(cwd, 'pack/a-slow.gfl'));
    writeFileSync(join(cwd, 'pack/binary.gfl'), Buffer.from([0xff, 0, 1]));
    symlinkSync('nowhere', join(cwd, 'pack/dangling.gfl'));
  });
  after(() => rmSync(cwd, { recursive: true }));

  it('prints the same bytes with any number of workers, and goes on past bad files', () => {
    const [one, many] = ['1', '3'].map((count) => check('pack', '--max-positions', '20000', '--workers', count));
    assert.deepEqual(many, one);
    assert.match(one.stdout, /^pack.a-slow.gfl: [^]*binary.gfl: invalid[^]*won-by-luck.gfl: weak[^]*of 9\.\n$/);
    assert.match(one.stderr, /^pack.dangling.gfl: error: Cannot be opened: no such file or directory\.\n$/);
    assert.equal(one.status, 2);
  });

  it('says of each file what it says of that file alone', () => {
    const files = ['pack/bot-wins.gfl', 'pack/unsolvable.gfl', 'pack/dangling.gfl'];
    const json = (...paths) => JSON.parse(check(...paths, '--format', 'json').stdout);
    assert.deepEqual(
      json(...files),
      files.flatMap((file) => json(file)),
    );
  });

  it('needs no worker for one file, and claims no verdict where a worker crashes', () => {
    const words = ['no-worker/cli.js', 'check', '--format', 'json', 'pack/real-puzzle.gfl'];
    assert.equal(node(...words).status, 0);
    const { stdout, status } = node(...words, 'pack/binary.gfl');
    assert.deepEqual(
      [status, ...JSON.parse(stdout).map(({ verdict, diagnostics }) => `${verdict} ${diagnostics[0].code}`)],
      [2, 'unknown search-failed', 'invalid not-utf8'],
    );
  });

  it('draws a bar on a terminal, and wipes it', () => {
    writeFileSync(join(cwd, 'terminal.cjs'), 'process.stderr.isTTY = true;');
    const files = ['pack/bot-wins.gfl', 'pack/real-puzzle.gfl'];
    const { stdout, stderr } = node('--require', './terminal.cjs', 'whole/cli.js', 'check', ...files);
    assert.match(stderr, /\[-+\] 0 of 2[^]*\[=+\] 2 of 2/);
    assert.ok(stderr.endsWith('\x1b[2K'));
    assert.deepEqual(check(...files), { stdout, stderr: '', status: 1 });
  });
});
