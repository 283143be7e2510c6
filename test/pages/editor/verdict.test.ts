import assert from 'node:assert/strict';
import { slowLevelThatABotWins } from '../../support/boards';
import { button, example, openGrid, pixelsOf, says, usePages, verdictIs } from '../support';

describe('the verdict panel', () => {
  const pages = usePages();

  it('marks the cell of a finding on the grid', async () => {
    const grid = await openGrid(pages, 'r  #  r\n#  #  R\n');
    await verdictIs(grid, 'unsolvable');
    assert.notDeepEqual(await pixelsOf(grid, 0, 0), await pixelsOf(grid, 2, 0));
    await grid.hover(0, 0);
    await says(grid, '.pointed', /0,0: red grain\. \w+/);
  });

  it('says in the panel which bot wins', async () => {
    const grid = await openGrid(pages, example('bot-wins.gfl'));
    await says(grid, '.check.fail[data-filter=bots]', /wins in \d+ of the \d+ moves allowed/);
  });

  it('says what the last stroke changed', async () => {
    const grid = await openGrid(pages, 'r..\n##R\n');
    await verdictIs(grid, 'weak');
    await grid.press('s');
    await grid.click(1, 0);
    await says(grid, '.check[data-filter=solvable]', /par 2 → 1/);
  });

  it("shows a bot's win while a long search runs, and cancels that", async () => {
    const grid = await openGrid(pages, slowLevelThatABotWins());
    await says(grid, '.check.fail[data-filter="bots"] .finding', /wins/);
    await button(grid, 'Cancel').click();
    await says(grid, '.search-state', /cancelled/);
  });
});
