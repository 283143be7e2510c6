import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { folderWith } from '../../support/gfl';

describe('gfl check on a folder', () => {
  const { gfl, run, path } = folderWith({ 'pack/binary.gfl': Buffer.from([0xff, 0, 1]) });
  const check = (...words) => gfl('check', ...words);

  before(() => {
    cpSync('levels/examples', path('pack'), { recursive: true });
    // The first file is the last to be done.
    copyFileSync('test/fixtures/many-positions.gfl', path('pack/a-slow.gfl'));
  });

  it('prints the same bytes with any number of workers, and goes on past bad files', async () => {
    const checkWith = (count) => check('pack', 'pack/gone.gfl', '--max-positions', '20000', '--workers', count);
    const one = await checkWith('1');
    assert.deepEqual(await checkWith('3'), one);
    assert.match(one.stdout, /^pack.a-slow.gfl: [^]*binary.gfl: invalid[^]*won-by-luck.gfl: weak[^]*of 9\.\n$/);
    assert.match(one.stderr, /^pack.gone.gfl: error: Cannot be opened: no such file or directory\.\n$/);
    assert.equal(one.status, 2);
  });

  it('says of each file what it says of that file alone', async () => {
    const files = ['pack/bot-wins.gfl', 'pack/unsolvable.gfl', 'pack/gone.gfl'];
    const json = async (...paths) => JSON.parse((await check(...paths, '--format', 'json')).stdout);
    const alone = [];
    for (const file of files) alone.push(...(await json(file)));
    assert.deepEqual(await json(...files), alone);
  });

  it('needs no worker for one file, and claims no verdict where a worker crashes', async () => {
    const words = ['check', '--format', 'json', 'pack/real-puzzle.gfl'];
    const noWorker = { dist: path('pack') };
    assert.equal((await run(words, noWorker)).status, 0);
    const { stdout, status } = await run([...words, 'pack/binary.gfl'], noWorker);
    assert.deepEqual(
      [status, ...JSON.parse(stdout).map(({ verdict, diagnostics }) => `${verdict} ${diagnostics[0].code}`)],
      [2, 'unknown search-failed', 'invalid not-utf8'],
    );
  });

  it('draws a bar on a terminal, and wipes it', async () => {
    const files = ['pack/bot-wins.gfl', 'pack/real-puzzle.gfl'];
    const { stdout, stderr } = await run(['check', ...files], { isTTY: true });
    assert.match(stderr, /\[-+\] 0 of 2[^]*\[=+\] 2 of 2/);
    assert.ok(stderr.endsWith('\x1b[2K'));
    assert.deepEqual(await check(...files), { stdout, stderr: '', status: 1 });
  });
});

describe('gfl check on a real puzzle with claims', () => {
  const { gfl } = folderWith({ 'ladder.gfl': readFileSync('levels/not-yet/5-ladder.gfl') });
  const check = async (positions) => {
    const { stdout, status } = await gfl('check', 'ladder.gfl', '--format', 'json', '--max-positions', positions);
    const [{ verdict, claims }] = JSON.parse(stdout);
    return { verdict, areProved: claims.every(({ holds }) => holds), status };
  };

  it('passes only once they are all proved', async () => {
    assert.deepEqual(await check('140'), { verdict: 'puzzle', areProved: false, status: 1 });
    assert.deepEqual(await check('1000'), { verdict: 'puzzle', areProved: true, status: 0 });
  });
});
