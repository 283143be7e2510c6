import { button, floor, openGrid, rows, says, usePages, verdictIs } from '../support';
import { reads } from './boards';

describe('painting from the keyboard', () => {
  const pages = usePages();
  const open = (text = floor(5, 4)) => openGrid(pages, rows(text));

  it('builds a real puzzle from an empty file by keyboard alone, announcing each cell', async () => {
    const grid = await openGrid(pages, '');
    await button(grid, /Start a 9 × 9 board/).press('Enter');
    await says(grid, '.pointed', /9 × 9/);
    const at = { x: 0, y: 0 };
    const type = async (...keys: string[]) => {
      for (const key of keys) await grid.page.keyboard.press(key);
    };
    const goTo = async (x: number, y: number) => {
      await type(...Array<string>(Math.abs(x - at.x)).fill(x > at.x ? 'ArrowRight' : 'ArrowLeft'));
      await type(...Array<string>(Math.abs(y - at.y)).fill(y > at.y ? 'ArrowDown' : 'ArrowUp'));
      Object.assign(at, { x, y });
    };
    const dabs = async (key: string, ...cells: [number, number][]) => {
      for (const cell of cells) await goTo(...cell).then(() => type(key));
    };
    await type('Shift+D', 'd', 'd', 'd', 'f', 'Enter', 'e', 'Enter');
    await dabs('Shift+Enter', [2, 0], [2, 2], [1, 2], [1, 4], [5, 4], [5, 1], [7, 1], [7, 3]);
    await type('s');
    await dabs('Enter', [7, 4]);
    await says(grid, '.announcement', /7,4: red sink/);
    await type('Shift+S', 'b');
    await dabs('Enter', [5, 5], [4, 1], [0, 4], [0, 2]);
    await type('g');
    await dabs('Enter', [0, 0]);
    await verdictIs(grid, 'puzzle');
    await says(grid, '.check[data-filter=solvable]', /par 6/);
  });

  it('selects, moves and draws rectangles from the keyboard', async () => {
    const grid = await open();
    await grid.press('p', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter', 'Shift+ArrowLeft', 'Shift+ArrowUp');
    await grid.press('Alt+ArrowRight', 'Alt+ArrowRight', 'Alt+ArrowDown');
    await reads(grid, '..... ..##. ..##. .....');
  });

  it('lists the keys and the rules on ?', async () => {
    const grid = await open();
    await grid.press('?');
    await says(grid, 'dialog', /Eraser[^]*Next mirror symmetry[^]*balanced[^]*Mixer/);
    await grid.page.keyboard.press('Escape');
    await grid.page.keyboard.press('Enter');
    await reads(grid, '#.... ..... ..... .....');
  });
});
