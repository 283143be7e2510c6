import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { button, eventually, example, says, usePages } from './support';
import { openPack, RESULTS } from './support/pack-page';

const PUZZLE = example('real-puzzle.gfl');
const FILES = {
  '1.gfl': PUZZLE,
  '2.gfl': 'title: <b>Short</b>\nr . R',
  '3.gfl': 'R . r',
  '4.gfl': PUZZLE,
  'more/5.gfl': 'r ~ R',
  'more/6.gfl': 'r ? R',
};

describe("the overview's page", () => {
  const pages = usePages();

  it('points out what it finds, and passes axe in each theme', async () => {
    const pack = await openPack(pages, FILES);
    await says(pack, '.tally', /^6 levels: 2 real puzzles, 3 weak, 1 invalid$/);
    await says(pack, '.pack-findings', /3\. 3\s+mirrors\s+2\. <b>Short<\/b>\s+4\. .*\s+duplicates\s+1\. /);
    await says(pack, '.pack-findings', /Spikes:\s+1\. [^]*Mud:\s+5\. 5/);
    await pack.has('[data-place="0"] canvas');
    assert.deepEqual(await pack.violationsInEachTheme(), []);
  });

  it('charts cliffs, dips and playtests, and shows a broken claim', async () => {
    const hard = readFileSync('test/fixtures/not-yet/4-wrong-way-round.gfl', 'utf8');
    const pack = await openPack(pages, { '1.gfl': 'r . R', '2.gfl': hard, '3.gfl': 'must: never r enters R\n\nr R' });
    await pack.change({ results: RESULTS });
    await says(
      pack,
      '.pack-findings',
      /Cliffs[^]*Round\s*: simulated tries go from 1 to \d+\s+Dips[^]*3\. 3\s*: .* to 1\s/,
    );
    await says(pack, '[data-place="1"]', /3 claims hold\s+\d+ simulated tries[^]*Cliff: up from 1/);
    await says(pack, '[data-place="2"]', /1 claim broken\s+1 simulated try\s+Dip/);
    await says(pack, '.tally', /1 with a broken claim$/);
    await says(pack, 'figcaption', /Cliff\s+Dip\s+Playtesters’ tries[^]*no one has checked against people/);
    assert.deepEqual(await pack.violations(), []);
    await pack.frame.getByRole('img', { name: /Cliffs: 1\. Dips: 1\./ }).hover({ position: { x: 60, y: 60 } });
    await says(pack, '.curve-reading', /1 simulated try · Playtesters needed 4 tries/);
  });

  it('marks drafts and conflicted copies, and keeps them out of the numbers and the advice', async () => {
    const pack = await openPack(pages, {
      '1.gfl': 'role: draft\n\nr ~ R',
      '2.gfl': PUZZLE,
      '2 (conflicted copy 2026-01-02).gfl': PUZZLE,
      '_old/3.gfl': PUZZLE,
    });
    await says(pack, '.tally', /^1 level: 1 real puzzle, plus 3 left out of the game$/);
    await says(pack, '[data-entry="1.gfl"]', /^1\s+Draft/);
    await says(pack, '[data-entry="2.gfl"]', /^1\. /);
    await says(pack, '[data-entry^="2 ("]', /Conflicted copy/);
    await says(pack, '[data-entry="_old/3.gfl"]', /Draft/);
    await says(pack, '.pack-findings', /^(?![^]*Mud)[^]*Every board is different/);
    assert.deepEqual(await pack.violations(), []);
  });

  it('reorders by dragging and by keys, and opens nothing', async () => {
    const pack = await openPack(pages, FILES, { height: 1100 });
    const { mouse, keyboard } = pack.page;
    const grip = (path: string) => pack.frame.locator(`[data-grip="${path}"]`);
    const isOrdered = (order: string) =>
      eventually(async () => {
        const paths = await pack.frame.locator('.pack-card').evaluateAll((cards) => cards.map((card) => card.title));
        assert.equal(paths.join('').replace(/\D/g, ''), order);
      });
    const carry = async (path: string, onto: string) => {
      await grip(path).hover();
      await mouse.down();
      await grip(onto).hover({ position: { x: 10, y: 10 }, force: true });
    };
    await pack.change({ description: { files: [['', { order: ['4.gfl'] }]], problems: [], editsDone: 0 } });
    await isOrdered('412356');

    await carry('3.gfl', '1.gfl');
    assert.equal(await grip('1.gfl').getAttribute('data-drop'), 'before');
    await keyboard.press('Escape');
    assert.equal(await pack.frame.locator('[data-drop], .held').count(), 0);
    await mouse.up();
    await carry('3.gfl', '1.gfl');
    await mouse.up();
    await isOrdered('431256');

    // An answer that is behind the page takes no move back.
    await pack.change({ description: { files: [], problems: [], editsDone: 0 } });
    for (const key of ['Alt+ArrowRight', 'Alt+End', 'Alt+ArrowRight']) await keyboard.press(key);
    await isOrdered('412563');
    await says(pack, '.announcement', /3 is at place 5 of 5 in pack/);
    await carry('more', '4.gfl');
    await mouse.up();
    await keyboard.press('Alt+ArrowDown');
    await isOrdered('456123');
    await eventually(async () => assert.equal((await pack.requests()).length, 5));
    const moves = (await pack.requests()).map(
      (sent) => sent.type === 'reorder' && `${sent.moved}<${sent.before ?? ''}`,
    );
    assert.deepEqual(moves, ['3.gfl<1.gfl', '3.gfl<2.gfl', '3.gfl<', 'more<4.gfl', 'more<1.gfl']);
  });

  it('sends each key of the form at once, and leaves a broken pack file alone', async () => {
    const pack = await openPack(pages, FILES);
    await pack.frame.locator('summary').click();
    const title = pack.frame.getByLabel('Title', { exact: true });
    await title.pressSequentially('A b');
    await says(pack, 'h1', /^A b$/);
    await button(pack, 'Publish…').click();
    await eventually(async () =>
      assert.deepEqual(await pack.requests(), [
        ...['A', 'A ', 'A b'].map((text) => ({ type: 'describe', field: 'title', text })),
        { type: 'run', command: 'publish' },
      ]),
    );
    const problems = [{ folder: '', severity: 'error', message: 'Not <JSON>.' }] as const;
    await pack.change({ description: { files: [['more', { title: 'Deeper' }]], problems, editsDone: 3 } });
    await says(pack, '.pack-problems', /Not <JSON>\.\s+grainfall-pack\.json/);
    await says(pack, '.chapter h2', /Deeper/);
    assert.ok(await title.isDisabled());
    await pack.frame.locator('[data-place="0"]').press('Alt+ArrowRight');
    await says(pack, '.notices', /Mend the pack file/);
    assert.equal((await pack.requests()).length, 4);
    assert.deepEqual(await pack.violations(), []);
  });

  it('shows who won and who gave up, apart from play of an earlier board', async () => {
    const pack = await openPack(pages, FILES);
    await says(pack, '.no-playtests', /Publish the pack/);
    await pack.change({ results: RESULTS });
    await says(pack, '[data-place="0"]', /2 of 3 won\s+2\.5 tries · 1:05\s+1 gave up/);
    await says(pack, '[data-place="1"]', /Changed since its playtests/);
    await says(pack, 'tbody', /2\/3\s+2\.5\s+1:05\s+1 \(1 left the pack here\)[^]*not counted: 2/);
    assert.deepEqual(await pack.violations(), []);
    await pack.frame.locator('tbody button').first().click();
    await eventually(async () => assert.deepEqual(await pack.requests(), [{ type: 'openPlaytests', path: '1.gfl' }]));
  });

  it('follows a change, and leads from a finding to its card and on by the arrow keys', async () => {
    const pack = await openPack(pages, FILES);
    await pack.change({ name: 'packed', removed: ['4.gfl'] });
    await says(pack, 'header', /^packed\s+5 levels: 1 real puzzle, [^]*invalid$/);
    await button(pack, '4. 5').click();
    for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await pack.page.keyboard.press(key);
    await eventually(async () => assert.deepEqual(await pack.requests(), [{ type: 'open', path: '2.gfl' }]));
  });
});
