import assert from 'node:assert/strict';
import { button, eventually, example, says, THEMES, usePages } from './support';
import { openPack } from './support/pack-page';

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
    await says(pack, '.pack-findings', /Short<\/b>\s+has par 1, after par 6[^]*Spikes:\s+1\. [^]*Mud:\s+5\. 5/);
    await pack.frame.locator('[data-place="0"] canvas').waitFor();
    for (const theme of THEMES) {
      await pack.setTheme(theme);
      assert.deepEqual(await pack.violations(), [], theme);
    }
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
