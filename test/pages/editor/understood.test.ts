import assert from 'node:assert/strict';
import { button, openGrid, openTab, says, usePages } from '../support';

describe('what was not understood', () => {
  const pages = usePages();

  it('stands beside the verdict, and in the footer when the panel is closed', async () => {
    const grid = await openGrid(pages, 'title: A\nmsut: r enters R\n\nr  .  R\n');
    await says(grid, '.verdict .not-understood', /Line 2 not understood[^]*"must"/);
    await button(grid, 'Inspector').click();
    await says(grid, '.footer', /Line 2 not understood/);
  });

  it('a header field writes the escape, shows none, and settles no doubt by itself', async () => {
    const grid = await openGrid(pages, 'title: Rungs // old\nhint: Up \\// down\n\nr  .  R\n');
    await openTab(grid, 'Header');
    const [title, hint] = ['Title', 'Hint'].map((label) => grid.frame.getByLabel(label, { exact: true }));
    assert.equal(await hint.inputValue(), 'Up // down');
    await title.fill('Rungs // older');
    await title.press('Escape');
    await title.fill('Steps // old');
    await title.press('Enter');
    await hint.fill('Left // right, https://a.example');
    await hint.press('Enter');
    await grid.becomes('title: Steps // old\nhint: Left \\// right, https://a.example\n\nr  .  R\n');
  });
});
