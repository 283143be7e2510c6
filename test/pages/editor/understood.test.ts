import assert from 'node:assert/strict';
import { button, openGrid, says, usePages } from '../support';

describe('what was not understood', () => {
  const pages = usePages();

  it('stands beside the verdict, and in the footer when the panel is closed', async () => {
    const grid = await openGrid(pages, 'title: A\nmsut: r enters R\n\nr  .  R\n');
    await says(grid, '.verdict .not-understood', /Line 2 not understood[^]*"must"/);
    await button(grid, 'Inspector').click();
    await says(grid, '.footer', /Line 2 not understood/);
  });
});
