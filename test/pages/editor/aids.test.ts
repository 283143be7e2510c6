import assert from 'node:assert/strict';
import {
  button,
  eventually,
  example,
  goes,
  type GridPage,
  openGrid,
  openTab,
  says,
  usePages,
  verdictIs,
} from '../support';

const SCRIBBLE = `r  .  .  #  .  .  .
.  #  .  .  .  #  .
.  .  .  #  .  .  .
#  .  #  .  .  .  #
.  .  .  .  #  .  .
.  #  .  .  .  .  R
`;

describe('design aids', () => {
  const pages = usePages();
  const finished = (grid: GridPage) => grid.has('.aid-results[aria-busy=false]');
  const parOf = async (grid: GridPage) =>
    Number(/(\d+)$/.exec(await grid.frame.locator('[data-filter=solvable] .check-figure').innerText())?.[1]);

  it('shows what a wall would do in each cell, and is right about it', async () => {
    const grid = await openGrid(pages, example('real-puzzle.gfl'));
    await grid.press('h');
    await grid.hover(3, 4);
    await says(grid, '.tip', /Breaks the level\. Unsolvable/);
    await grid.hover(4, 1);
    await says(grid, '.tip', /Weak \(fails tight\): par 6, random [\d.]+%, tight 1 of 6/);
    await grid.click(4, 1);
    await says(grid, '[data-filter=tight]', /2 of 6 → 1 of 6/);
    await grid.press('Shift+S');
    await says(grid, '.tip', /Real puzzle: par 6/);
  });

  it('repairs a scribble as one step of undo', async () => {
    const grid = await openGrid(pages, SCRIBBLE);
    await verdictIs(grid, 'weak');
    await button(grid, 'Repair').first().click();
    await says(grid, '.proposal', /Real puzzle: par \d+/);
    await grid.frame.locator('.proposal').first().click();
    await openTab(grid, 'Verdict');
    await verdictIs(grid, 'puzzle');
    await grid.press('ControlOrMeta+z');
    await grid.becomes(SCRIBBLE);
  });

  it('makes a real puzzle harder', async () => {
    const grid = await openGrid(pages, example('real-puzzle.gfl'));
    await button(grid, 'Make harder').click();
    await finished(grid);
    await says(grid, '.proposal', /Simulated tries: \d+ → \d+/);
    await grid.frame.locator('.proposal').first().click();
    await openTab(grid, 'Verdict');
    await verdictIs(grid, 'puzzle');
    assert.ok((await parOf(grid)) > 6);
  });

  it('strips only on a yes, and leaves locked cells alone', async () => {
    const padded = `${example('real-puzzle.gfl')}.  ~  m  #  #  #  #  #\n`;
    const grid = await openGrid(pages, padded);
    await grid.press('l');
    await grid.click(2, 6);
    await eventually(async () => assert.match(await grid.text(), /^locked: 2,6$/m));
    await grid.act({ kind: 'aid', aid: 'strip' });
    await finished(grid);
    await says(grid, '.aid-results', /Strip would remove \d+ pieces? and wall up \d+ cell/);
    assert.match(await grid.text(), /^\. {2}~ {2}m/m);
    await button(grid, 'Yes, strip it').click();
    await eventually(async () => assert.match(await grid.text(), /^# {2}# {2}m/m));
  });

  it('moves locks with the cells', async () => {
    const grid = await openGrid(pages, 'r  .  .\n.  .  R\n');
    await grid.press('l');
    await grid.drag([1, 1], [2, 1]);
    await grid.press('n');
    await grid.becomes('locked: 1,2-2,2\n\nr  .  .\n.  .  .\n.  .  R\n');
  });

  it('fills in around locked cells', async () => {
    const grid = await openGrid(pages, `locked: 0,0 6,5\n\n${SCRIBBLE}`);
    await openTab(grid, 'Aids');
    await button(grid, 'Fill in').click();
    await grid.frame.locator('.proposal').first().click();
    await openTab(grid, 'Verdict');
    await verdictIs(grid, 'puzzle');
    assert.match(await grid.text(), /^r [^]*R\n$/m);
  });

  it('the second click of a double-click works nothing that has moved under it', async () => {
    const grid = await openGrid(pages, `locked: 0,0\n\n${SCRIBBLE}`);
    await button(grid, 'Repair').click();
    await finished(grid);
    const card = grid.frame.locator('.proposal').first();
    await card.click();
    await goes(card);
    await eventually(async () => assert.notEqual(await grid.text(), `locked: 0,0\n\n${SCRIBBLE}`));
    const repaired = await grid.text();
    const { mouse } = card.page();
    const secondClick = async () => {
      await mouse.down({ clickCount: 2 });
      await mouse.up({ clickCount: 2 });
    };
    await button(grid, 'Unlock all').hover();
    await secondClick();
    await grid.hover(1, 1);
    await secondClick();
    // The same page still takes a click, and this edit is written after any that the others made.
    await button(grid, 'Unlock all').click();
    await eventually(async () => assert.doesNotMatch(await grid.text(), /locked/));
    assert.equal((await grid.text()).trim(), repaired.replace('locked: 0,0', '').trim());
  });
});
