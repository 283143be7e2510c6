import assert from 'node:assert/strict';
import { slowLevelThatABotWins } from '../../support/boards';
import { button, example, openGrid, openTab, says, usePages, verdictIs } from '../support';

describe('a cancelled search', () => {
  const pages = usePages();

  it('of an aid says that there may be more, and can be run again', async () => {
    const grid = await openGrid(pages, example('real-puzzle.gfl'));
    await verdictIs(grid, 'puzzle');
    await openTab(grid, 'Aids');
    const results = grid.frame.locator('.aid-results');
    for (const aid of ['Variations', 'Make harder', 'Fill in', 'Strip']) {
      // Both clicks come before any answer can.
      await button(grid, aid).evaluate(async (start: HTMLElement) => {
        start.click();
        await Promise.resolve();
        document.querySelector<HTMLElement>('.aid-title button')?.click();
      });
      await says(grid, '.aid-results', /Cancelled before the search ended/);
      assert.doesNotMatch(await results.innerText(), /Nothing can go/);
    }
    await button(grid, 'Search again').click();
    await says(grid, '.aid-results[aria-busy=false]', /Strip would|Nothing can go/);
  });

  it("of the verdict leaves none of another board's answers", async () => {
    const claim = 'must: r enters R\n';
    const grid = await openGrid(pages, `${claim}\nr..R\n`);
    await says(grid, '.claim[data-state=holds]', /holds/);
    await grid.retype(claim + slowLevelThatABotWins());
    await says(grid, '.check.fail[data-filter="bots"] .finding', /wins in \d/);
    await button(grid, 'Cancel').click();
    await says(grid, '.claim[data-state=unproved]', /not proved/);
    assert.doesNotMatch(await grid.frame.locator('.verdict').innerText(), /Solving|→/);
  });
});
