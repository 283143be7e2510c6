import assert from 'node:assert/strict';
import { appears, button, eventually, openGrid, openTab, says, usePages } from '../support';

describe('where keys go', () => {
  const pages = usePages();

  it('Shift and Space leave the cursor alone, and Alt over the board stays in the page', async () => {
    const grid = await openGrid(pages, 'r.xR\n');
    await grid.page.evaluate(() => {
      for (const type of ['keydown', 'keyup'] as const)
        window.addEventListener(type, ({ key }) => (document.body.dataset.heard = key));
    });
    await grid.hover(2, 0);
    await grid.press('Home', 'Space', 'Shift+D', 'F2', 'Alt');
    await grid.becomes('.xR\n');
    assert.equal(await grid.page.locator('body').getAttribute('data-heard'), 'F2');
  });

  it('a clicked control leaves the keys with the board, and a focused one keeps them', async () => {
    const grid = await openGrid(pages, '....\n');
    const { keyboard } = grid.page;
    const [symmetry, box] = [grid.frame.getByLabel('Symmetry'), grid.frame.getByRole('checkbox').first()];
    await symmetry.click();
    for (const key of ['Escape', 'ArrowRight', 'Enter']) await keyboard.press(key);
    await grid.becomes('.#..\n');
    await box.click();
    const ticked = await box.isChecked();
    for (const key of ['Space', 'ArrowRight', 'Enter']) await keyboard.press(key);
    await grid.becomes('.##.\n');
    assert.equal(await box.isChecked(), ticked);
    await box.press('Space');
    assert.equal(await box.isChecked(), !ticked);
    await symmetry.press('ArrowDown');
    assert.equal(await symmetry.inputValue(), '1');
  });

  it('a move can be played after a click on No spoilers, Speed or the timeline', async () => {
    const grid = await openGrid(pages, 'r.#\n..#\n##R\n');
    await grid.press('t');
    await openTab(grid, 'Moves');
    const moves = grid.frame.getByLabel('Moves to play');
    for (const [played, label] of ['No spoilers', 'Speed', 'Timeline'].entries()) {
      await grid.frame.getByLabel(label, { exact: true }).click();
      if (label === 'Speed') await grid.page.keyboard.press('Escape');
      for (const key of ['End', 'ArrowRight']) await grid.page.keyboard.press(key);
      await eventually(async () => assert.equal((await moves.inputValue()).length, played + 1, label));
    }
  });

  it('undo takes back a typed width, and Ctrl+S commits in any alphabet', async () => {
    const grid = await openGrid(pages, 'r.xR\n');
    await openTab(grid, 'Board');
    const width = grid.frame.getByLabel('Width');
    await width.fill('2');
    await width.press('ControlOrMeta+z');
    await eventually(async () => assert.equal(await width.inputValue(), '4'));
    for (const key of ['S', 'ы']) {
      await width.fill('2');
      await width.dispatchEvent('keydown', { key, code: 'KeyS', ctrlKey: true });
      await grid.becomes('r.\n');
      await width.press('ControlOrMeta+z');
      await grid.becomes('r.xR\n');
      await eventually(async () => assert.equal(await width.inputValue(), '4'));
    }
  });

  it('a header field and the file agree through undo and redo', async () => {
    const grid = await openGrid(pages, 'title: Old\nrR\n');
    await openTab(grid, 'Header');
    const title = grid.frame.getByLabel('Title');
    const agreeOn = async (text: string) => {
      await grid.becomes(`title: ${text}\nrR\n`);
      await eventually(async () => assert.equal(await title.inputValue(), text));
    };
    await title.fill('New');
    await agreeOn('New');
    await title.fill('Newer');
    for (const [key, text] of [
      ['z', 'New'],
      ['z', 'Old'],
      ['Shift+z', 'New'],
      ['Shift+z', 'Newer'],
    ]) {
      await title.press(`ControlOrMeta+${key}`);
      await agreeOn(text);
    }
    await title.fill('Typed');
    await agreeOn('Typed');
    await grid.retype('title: Theirs\nrR\n');
    await agreeOn('Theirs');
  });

  it('typing reaches the header, and Escape or a wrong value puts the old one back', async () => {
    const grid = await openGrid(pages, 'limit: 5\nrR\n');
    await openTab(grid, 'Header');
    const limit = grid.frame.getByLabel('Move limit');
    for (const takeBack of ['x', 'Escape']) {
      await limit.fill('7');
      await grid.becomes('limit: 7\nrR\n');
      await limit.press(takeBack);
      await grid.becomes('limit: 5\nrR\n');
    }
  });

  it('names the piece in hand at half width, and shows numbers only for a gate or a plate', async () => {
    const grid = await openGrid(pages, 'r.xR\n', { width: 500, height: 700 });
    assert.ok(await grid.frame.locator('.in-hand').isVisible());
    await button(grid, 'Palette').click();
    const plate = button(grid, /plate/i);
    await appears(plate);
    assert.equal(await button(grid, 'Number 4').count(), 0);
    await plate.click();
    await button(grid, 'Number 4').click();
    await says(grid, '.in-hand', /4/);
  });
});
