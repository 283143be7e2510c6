import assert from 'node:assert/strict';
import { button, type GridPage, openGrid, openTab, pixelsOf, rows, says, usePages } from '../support';

describe('the path lab', () => {
  const pages = usePages();
  const costs = (grid: GridPage, words: RegExp) => says(grid, '.inspector [role=status]', words);
  async function lab(text: string) {
    const grid = await openGrid(pages, rows(text));
    await grid.press('a');
    await costs(grid, /path/);
    return grid;
  }

  it('follows a dragged goal, and walls and mud while they are being painted', async () => {
    const grid = await lab('r...R\n.....\n.....');
    await grid.drag([4, 0], [4, 1], { beforeRelease: () => costs(grid, /from 0,0 to 4,1 costs 5/) });
    await grid.press('m');
    await grid.drag([3, 0], [3, 2], { beforeRelease: () => costs(grid, /costs 7/) });
    await grid.press('w');
    await grid.drag([1, 0], [1, 2]);
    await costs(grid, /no path from 0,0 to 4,1.*3 cells/);
    await grid.becomes('r#.~R\n.#.~.\n.#.~.\n');
  });

  it('steps both ways, listing the open set and saying what each step did', async () => {
    const grid = await lab('...\n.r.\n..R');
    await grid.press('Home');
    const unseen = await pixelsOf(grid, 1, 0);
    await grid.press('.');
    await says(grid, '.step-line', /Closed 1,1\. Opened 1,0, 0,1, 1,2 and 2,1/);
    await says(grid, '.open-set tbody', /^2,1\s+2\s+1\s+1\s+1,2\s+2\s+1\s+1\s+0,1\s+4/);
    assert.notDeepEqual(await pixelsOf(grid, 1, 0), unseen);
    await grid.press(',');
    await says(grid, '.step-line', /is the only open cell/);
    assert.deepEqual(await pixelsOf(grid, 1, 0), unseen);
  });

  it('says by how much a choice missed the cheapest path, and compares all five', async () => {
    const grid = await lab('r~~~R\n.....');
    await grid.frame.getByLabel('Algorithm').selectOption('Greedy best-first');
    await costs(grid, /costs 10[^]*missed by 4: the cheapest costs 6/);
    await openTab(grid, 'Compare');
    await says(
      grid,
      '.comparison tbody',
      /A\*\s+6\s[^]*Dijkstra\s+6\s[^]*Greedy best-first\s+10\s+\+4[^]*Breadth-first\s+10[^]*Depth-first/,
    );
    await button(grid, 'A*').click();
    await openTab(grid, 'Options');
    await grid.frame.getByLabel('Neighbours', { exact: true }).selectOption({ index: 1 });
    await costs(grid, /costs 4\.83/);
  });

  it('links the tree of choices to the grid', async () => {
    const grid = await lab('r..R');
    await grid.press('y');
    const tree = grid.frame.locator('canvas.tree[data-cell-size]');
    const [size, left, top] = await Promise.all(
      ['cell-size', 'origin-x', 'origin-y'].map(async (name) => Number(await tree.getAttribute(`data-${name}`))),
    );
    await tree.click({ position: { x: left + 2 * size, y: top + size / 2 } });
    await says(grid, '.step-line', /Closed 0,0\. Opened 1,0/);
  });

  it("traces each grain's route, and shows from the finding what shuts one in", async () => {
    const grid = await openGrid(pages, rows('r  *g .  G\n#  #  #  #\nb  =r .  B'));
    await says(grid, '.check[data-filter=solvable]', /blue grain/);
    await button(grid, 'Watch').click();
    await says(grid, '.routes', /Blue grain at 0,2[^]*sieve[^]*Red grain at 0,0[^]*green/);
  });

  it('previews A* from the grain to its sink, and lists each grain’s route', async () => {
    const grid = await openGrid(pages, 'B  r  .  .\n#  #  #  .\nR  .  .  .\n');
    await grid.act({ kind: 'previewPath' });
    await says(grid, '.inspector', /from 1,0 to 0,2 costs 7/);
    await says(grid, '.how-to-place', /drag S and G/);
    await grid.frame.getByRole('tab', { name: 'Routes' }).click();
    await says(grid, '.inspector', /ignores gravity[^]*Red grain at 1,0 .*red sink at 0,2/);
    await grid.click(3, 0);
    await grid.click(3, 2);
    await says(grid, '.inspector', /from 3,0 to 3,2 costs 2/);
    await says(grid, '.place', /Step (\d+) of \1/);
  });
});
