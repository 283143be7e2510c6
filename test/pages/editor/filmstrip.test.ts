import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../../support/eventually';
import { appears, button, type GridPage, openGrid, says, usePages } from '../support';

const LONG = readFileSync('test/fixtures/levels/long-solution.gfl', 'utf8');

const picture = (grid: GridPage) => grid.board.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
const place = async (grid: GridPage) => [
  await grid.point(0, 0),
  await grid.point(3, 0),
  await grid.board.boundingBox(),
];

describe('the filmstrip', () => {
  const pages = usePages();

  it('draws a move on the chamber, and never moves the board as solutions come and go', async () => {
    const grid = await openGrid(pages, 'r..R\n');
    const shot = grid.frame.locator('.shot');
    await appears(shot);
    const [placed, plain] = [await place(grid), await picture(grid)];
    await shot.hover();
    await says(grid, '.film-caption', /Move 1, a clockwise turn, sends red home/);
    assert.notEqual(await picture(grid), plain);
    await grid.press('ArrowRight');
    await says(grid, '.film-caption', /delivery/);
    await grid.drag([1, 0], [2, 0], { beforeRelease: () => grid.has('.shots[aria-busy=true]') });
    await says(grid, '.filmstrip', /no solution/);
    assert.deepEqual(await place(grid), placed);
    await grid.retype('r..R\n');
    await appears(shot);
    assert.deepEqual(await place(grid), placed);
    await shot.click();
    await grid.frame.getByLabel('No spoilers').check();
    await button(grid, 'Paint').click();
    await grid.has('.palette');
    assert.equal(await grid.frame.locator('.filmstrip').count(), 0);
    assert.equal(await grid.frame.getByRole('tab', { name: 'Idea' }).count(), 0);
  });

  it('starts folded in a small window, draws only what is in sight, and is one stop for Tab', async () => {
    const short = await openGrid(pages, LONG, { height: 500 });
    assert.equal(await button(short, 'Filmstrip').getAttribute('aria-expanded'), 'false');
    const grid = await openGrid(pages, LONG, { width: 500 });
    await button(grid, 'Filmstrip').click();
    await grid.has('.shot');
    // The pointer rests on the strip, while the keys scroll other moves beneath it.
    await grid.frame.locator('.shot').first().hover();
    await grid.press('Tab', 'Tab', 'ArrowRight');
    await says(grid, '.film-caption', /^Move 2\b/);
    await grid.page.keyboard.press('End');
    await says(grid, '.film-caption', /home/);
    await grid.page.keyboard.press('ArrowLeft');
    await eventually(async () => assert.equal(await grid.frame.getByLabel(/^Move [12]\b/).count(), 0));
    assert.equal(await grid.frame.locator('.shot[tabindex="0"]:focus').count(), 1);
    assert.deepEqual(await grid.violations(), []);
    const focused = await grid.frame.locator('.shot:focus').getAttribute('aria-label');
    assert.equal(await grid.frame.locator('.film-caption').textContent(), focused);
    await grid.page.keyboard.press('Escape');
    await says(grid, '.film-caption', /delivery/);
  });
});
