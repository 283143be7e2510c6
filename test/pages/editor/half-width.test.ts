import assert from 'node:assert/strict';
import { eventually, example, type GridPage, openGrid, says, usePages } from '../support';

const SIZE = { width: 500, height: 620 };
const NAMES = { en: ['Palette', 'Inspector'], 'zh-cn': ['元件栏', '检视器'] } as const;

async function boxOf(grid: GridPage, selector: string) {
  const box = await grid.frame.locator(selector).boundingBox();
  assert.ok(box);
  return box;
}

/** Waits until this is the only thing under the board, and the board is the taller. */
function boardIsOver(grid: GridPage, selector: string) {
  return eventually(async () => {
    assert.equal(await grid.frame.locator('.inspector, .map-pane, .shots, .no-shots').count(), 1);
    const [board, other] = [await boxOf(grid, 'canvas.board'), await boxOf(grid, selector)];
    assert.ok(board.height > Math.max(other.height, 200), `${board.height} px over ${other.height} px`);
  });
}

for (const language of ['en', 'zh-cn'] as const) {
  describe(`at half width, in ${language}`, () => {
    const pages = usePages();
    const [palette, inspector] = NAMES[language];
    const named = (grid: GridPage, name: string) => grid.frame.locator('.view-buttons').getByText(name);

    it('the footer shows a finding whole, and the board stays where it is', async () => {
      const grid = await openGrid(pages, example('unsolvable.gfl'), { ...SIZE, language });
      await grid.has('.footer .headline.unsolvable');
      const board = await boxOf(grid, 'canvas.board');
      await grid.hover(0, 0);
      await says(grid, '.pointed', /4,3/);
      const words = await boxOf(grid, '.pointed');
      assert.ok(words.x + words.width <= SIZE.width && words.y + words.height <= SIZE.height);
      assert.ok(await grid.frame.locator('.pointed').evaluate((text) => text.scrollWidth <= text.clientWidth));
      assert.deepEqual(await boxOf(grid, 'canvas.board'), board);
    });

    it('the palette opens from a button that shows its name', async () => {
      const grid = await openGrid(pages, example('real-puzzle.gfl'), { ...SIZE, language });
      await named(grid, palette).click();
      assert.ok((await boxOf(grid, '.palette')).width < (await boxOf(grid, 'canvas.board')).width);
    });

    it('the inspector takes turns with the filmstrip, the map and the tree', async () => {
      const grid = await openGrid(pages, example('real-puzzle.gfl'), { ...SIZE, language });
      await named(grid, inspector).click();
      await grid.frame.locator('.film-bar button').click();
      await boardIsOver(grid, '.filmstrip');
      for (const keys of [
        ['t', 'm'],
        ['a', 'y'],
      ]) {
        await named(grid, inspector).click();
        await boardIsOver(grid, '.inspector');
        await grid.press(...keys);
        await boardIsOver(grid, '.map-pane');
      }
    });

    it('the chamber can be played with the map open', async () => {
      const grid = await openGrid(pages, example('real-puzzle.gfl'), { ...SIZE, language });
      await grid.press('t', 'm');
      await boardIsOver(grid, '.map-pane');
      assert.ok(Number(await grid.frame.locator('canvas.board').getAttribute('data-cell-size')) >= 30);
      assert.ok(await grid.frame.locator('.deck').evaluate((deck) => deck.scrollWidth <= deck.clientWidth));
    });
  });
}
