import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { button, eventually, goes, openGrid, openTab, says, usePages, verdictIs } from '../support';

const BOARD = readFileSync('test/fixtures/not-yet/4-wrong-way-round.gfl', 'utf8').split('\n\n')[1];

describe('ideas and claims in the grid', () => {
  const pages = usePages();

  it('tells a trick, plays it, pins a moment of the filmstrip, and says when a stroke loses the trick', async () => {
    const grid = await openGrid(pages, readFileSync('test/fixtures/one-stop/02-far-side.gfl', 'utf8').split('\n\n')[1]);
    await openTab(grid, 'Idea');
    await button(grid, 'The pane at 3,2 stops red, once.').click();
    await says(grid, '.caption', /stops red, once/);
    await button(grid, 'Paint').click();
    await grid.frame.locator('.shot').nth(3).hover();
    await button(grid, 'Pin a moment of move 4').click();
    await grid.frame.locator('dialog .idea-row > button').first().click();
    await eventually(async () => assert.match(await grid.text(), /^must: r (lands on|breaks) %$/m));
    await grid.page.keyboard.press('Escape');
    await button(grid, 'Wall').click();
    await grid.click(3, 2);
    await says(grid, '.trick-change', /No longer needs Last Stop/);
    await button(grid, 'Watch the way round').click();
    await says(grid, '.caption', /does without Last Stop/);
  });

  it('offers the waiver, pins once on a double-click, and plays traps and counterexamples', async () => {
    const grid = await openGrid(pages, BOARD);
    await button(grid, 'Waive tight steps').click();
    await verdictIs(grid, 'puzzle');

    await openTab(grid, 'Idea');
    await grid.frame.getByRole('button', { name: /^Pin: Blue stands on red/ }).dblclick({ delay: 30 });
    await grid.frame.locator('.claim-form summary').click();
    await grid.frame.getByLabel('Kind of claim').selectOption('No win has this');
    await button(grid, 'Pin this claim').click();
    await grid.frame.locator('.traps').getByRole('button', { name: 'Watch' }).first().click();
    await says(grid, '.caption', /sends red home/);
    assert.match(await grid.text(), /^must: b lands on r; never r enters R$/m);

    await button(grid, 'Paint').click();
    await openTab(grid, 'Verdict');
    await says(grid, '.claim[data-state=holds]', /Blue must land on red/);
    await grid.frame.locator('.claim[data-state=broken]').getByRole('button', { name: 'Watch' }).click();
    await says(grid, '.playback', /This win/);

    await button(grid, 'Paint').click();
    await grid.frame
      .locator('.claim[data-state=broken]')
      .getByRole('button', { name: /^Remove/ })
      .click();
    await goes(grid.frame.locator('.claim[data-state=broken]'));
    assert.match(await grid.text(), /^must: b lands on r$/m);
  });
});
