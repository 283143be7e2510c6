import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { folderWith } from '../../support/gfl';

const SINKLESS = '// Mine\r\nr..#####\r\n##.#x...\r\nx..##.#.\r\n#.###.#.\r\nx.....#. // out\r\n#####x##\r\n';

describe('gfl repair', () => {
  const { gfl: run, read, write } = folderWith();
  const gfl = (...words) => run(...words, 'a.gfl');

  it('prints the level with one cell changed, and writes it only when asked', async () => {
    write('a.gfl', SINKLESS);
    const { stdout } = await gfl('repair');
    assert.equal([...stdout].filter((character, index) => character !== SINKLESS[index]).join(''), 'R');
    assert.equal(read('a.gfl'), SINKLESS);
    await gfl('repair', '--write');
    assert.equal(read('a.gfl'), stdout);
    assert.equal((await gfl('check')).status, 0);
    assert.equal((await gfl('repair')).stdout, stdout);
  });

  const TWO_PANES = readFileSync('test/fixtures/one-stop/08-two-panes.gfl', 'utf8').replace(/^(must|trap).*\n/gm, '');

  it('takes a win before the last intended move for a short cut, and never makes one unmarked', async () => {
    write('a.gfl', TWO_PANES.replace('Y  %', '#  %').replace('.  .  #  %', '.  .  Y  %'));
    assert.match((await gfl('repair')).stderr, /par 8\. Keeps your solution\. Closes RRFFR\./);
    write('a.gfl', `must: never y enters %\n${TWO_PANES}`);
    assert.match((await gfl('repair', '--change-solution')).stderr, /Changes your solution[^]*sets intended/);
  });

  it('names a claim that it cannot read and so cannot keep, as every aid does', async () => {
    write('a.gfl', `msut: never y enters %\nlocked: 0,2\n${TWO_PANES}`);
    for (const call of ['repair', 'strip', 'vary', 'generate --effort 1 --out made --around']) {
      const { status, stderr } = await gfl(...call.split(' '));
      assert.deepEqual([status, /"msut" is unknown/.test(stderr)], [1, true], call);
    }
  });

  it('mends a broken claim, and pins the new solution', async () => {
    const rows = '# # B # # # .\n. # . . . . .\n. # # # # # .\nR . r . b . .\n';
    write('a.gfl', `min-tight: 0%\nmax-random: 100%\nbots:\nintended: F\nmust: b lands on r\n\n${rows}`);
    assert.equal((await gfl('check')).status, 1);
    await gfl('repair', '--write');
    const { status, stdout } = await gfl('check', '--format', 'json');
    assert.equal(status, 0);
    assert.ok(read('a.gfl').includes(`intended: ${/"solution": ?"(\w+)"/.exec(stdout)?.[1]}\n`));
  });

  it('keeps to the budget that it is given', async () => {
    write('a.gfl', SINKLESS);
    const { status, stderr } = await gfl('repair', '--max-positions', '2', '--max-memory', '64');
    assert.equal(status, 1);
    assert.match(stderr, /raise the budget/);
  });

  it('says why it cannot help, and fails', async () => {
    write('a.gfl', 'r # R');
    const { status, stdout, stderr } = await gfl('repair', '--harder', '--write');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /Repair it first/);
  });
});
