import assert from 'node:assert/strict';
import { button, eventually, openGrid, openTab, says, usePages } from '../support';

describe("the level's file", () => {
  const pages = usePages();

  it('edits the header in a form, which explains a wrong value and keeps Ctrl+Z to itself', async () => {
    const grid = await openGrid(pages, 'r  R\n');
    await openTab(grid, 'Header');
    const [title, limit] = ['Title', 'Move limit'].map((label) => grid.frame.getByLabel(label));
    await title.fill('Mine');
    await limit.fill('lots');
    await limit.press('Enter');
    await says(grid, '.fault', /1 to 999/);
    await limit.press('ControlOrMeta+z');
    await limit.fill('12');
    await limit.press('Enter');
    await grid.becomes('title: Mine\nlimit: 12\n\nr  R\n');
    await grid.press('ControlOrMeta+z');
    await eventually(async () => assert.equal(await limit.inputValue(), ''));
  });

  it('comments, unknown keys, line endings and spacing survive every tool', async () => {
    const fileOf = (board: string, title = 'Kept') => {
      const lines = board.split(' ').map((row) => `  ${[...row].join(' ')}`);
      const header = ['// Above', `Title:   ${title}`, 'x-tool: a // b', 'colour:  blue', 'limit: 9 // Beside', ''];
      return [...header, ...lines, '', '// Below', ''].join('\r\n');
    };
    const grid = await openGrid(pages, fileOf('r... .... ...R'));
    const gives = (board: string, title?: string) => grid.becomes(fileOf(board, title));
    await grid.click(1, 0);
    await grid.click(1, 2, { modifiers: ['Shift'] });
    await grid.press('p');
    await grid.drag([2, 0], [3, 0]);
    await grid.press('Shift+S', 'f');
    await grid.click(0, 1);
    await grid.press('e');
    await grid.click(3, 0);
    await gives('r##. x#.. x#.R');
    await grid.press('r');
    await grid.drag([0, 0], [1, 0]);
    await grid.press('x', 'Alt+ArrowDown');
    await gives('..#. #r.. x#.R');
    await grid.press('ControlOrMeta+x');
    await gives('..#. .... x#.R');
    await grid.press('ControlOrMeta+v');
    await says(grid, '.notice', /Pasted/);
    await grid.click(0, 1);
    await gives('..#. #r.. x#.R');
    await grid.press('Escape');
    await grid.hover(0, 0);
    await grid.press('n', 'Shift+N');
    await gives('..... ...#. .#r.. .x#.R');
    await openTab(grid, 'Board');
    for (const name of ['Trim', 'Mirror the level left to right', 'Turn the level clockwise'])
      await button(grid, name).click();
    await gives('R.. ..# #r. x#.');
    await grid.hover(0, 1);
    await grid.press('d', 'Shift+D');
    await gives('.. r. #.');
    await button(grid, 'Clear the board').click();
    await openTab(grid, 'Header');
    await grid.frame.getByLabel('Title').fill('Still kept');
    await grid.page.keyboard.press('Enter');
    await gives('.. .. ..', 'Still kept');
  });

  it('comments among the rows survive the loss and the turning of those rows', async () => {
    const grid = await openGrid(pages, 'r.. // one\n// two\n... // three\n..R // four\n');
    await grid.hover(0, 1);
    await grid.press('d');
    await openTab(grid, 'Board');
    await button(grid, 'Turn the level clockwise').click();
    await eventually(async () => {
      const text = await grid.text();
      assert.deepEqual(text.replace(/\/\/.*/g, '').match(/\S+/g), ['.r', '..', 'R.']);
      assert.deepEqual(text.match(/\/\/.*/g), ['// one', '// two', '// three', '// four']);
    });
  });
});
