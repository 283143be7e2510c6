import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { folderWith } from '../../support/gfl';

describe('gfl generate and gfl strip', () => {
  const { gfl: run, list, read, write } = folderWith();
  const gfl = (call) => run(...call.split(' '));
  const textsIn = (name) => list(name).map((file) => read(`${name}/${file}`));

  it('writes the same bytes for any number of workers, and from any start', async () => {
    assert.match(
      (await gfl('generate --chapter 1 --seed a --count 3 --out one --workers 1')).stderr,
      /each filter removed/,
    );
    await gfl('generate --chapter 1 --seed a --count 2 --start 2 --out three --workers 3');
    assert.equal(new Set(textsIn('one')).size, 3);
    assert.deepEqual(textsIn('three'), textsIn('one').slice(1));
  });

  it('refuses at once a trick that a claim rules out, or brings', async () => {
    const said = async (...flags) => (await run('generate', ...flags)).stderr;
    assert.match(await said('--trick', 'slide', '--must', 'never any slides'), /needs Slide breaks/);
    assert.match(await said('--without', 'slide', '--must', 'r slides'), /holds needs Slide/);
  });

  it('keeps the limit, thresholds and rare tricks of the level that it builds round', async () => {
    const rows = readFileSync('test/fixtures/one-stop/02-far-side.gfl', 'utf8').replace(/^[\w-]+:.*\n/gm, '');
    write('ledge.gfl', `limit: 8\nmax-random: 9%\nmin-tight: 10%\nlocked: 3,2\n${rows}`);
    await gfl('generate --around ledge.gfl --out round --workers 1');
    assert.match(textsIn('round')[0], /^limit: 8\nmax-random: 9%\nmin-tight: 10%$/m);
    assert.match((await gfl(`explain round/${list('round')[0]} --format json`)).stdout, /last-stop/);
  });

  it('takes claims as a file spells them, and says why it cannot read one', async () => {
    const flags = ['--must', 'Blue lands on RED', '--must', 'b lands on r; b enters B', '--out', 'idea'];
    assert.equal((await run('generate', ...flags, '--workers', '1')).status, 0);
    assert.match(textsIn('idea')[0], /^must: b lands on r; b enters B$/m);
    const { status, stderr } = await run('generate', '--trap', 'never r enters R');
    assert.equal(status, 2);
    assert.match(stderr, /A trap is one event/);
  });

  it('overwrites only with --force', async () => {
    write('falling-a-001.gfl', 'mine');
    assert.equal((await gfl('generate --chapter 1 --seed a')).status, 2);
    assert.equal(read('falling-a-001.gfl'), 'mine');
    assert.equal((await gfl('generate --chapter 1 --seed a --force')).status, 0);
    assert.match(read('falling-a-001.gfl'), /^gfl: 1/);
  });

  it('falls short of a request that cannot be met, and names the filter', async () => {
    const { status, stderr } = await gfl('generate --chapter 1 --size 3x3 --par 40 --effort 20000 --count 50');
    assert.equal(status, 1);
    assert.match(stderr, /the filter "par"/);
  });

  it('strips a file only with --write, and keeps its comments', async () => {
    const text = '// Mine\nr..#####\n##.#x...\nx..##.#.\n#.###.#.\nx.....#R\n#####x##\n########\ns.~##### // spare\n';
    write('a.gfl', text);
    const { stdout } = await gfl('strip a.gfl');
    assert.match(stdout, /^\/\/ Mine\n[^]*\n######## \/\/ spare\n$/);
    assert.equal(read('a.gfl'), text);
    await gfl('strip a.gfl --write');
    assert.equal(read('a.gfl'), stdout);
  });
});
