import assert from 'node:assert/strict';
import { becomes, button, eventually, floor, type Grid, openTab, says, useEditor, versionOf } from '../support';

describe('what must hold of strokes', () => {
  const editor = useEditor();
  const reads = (board: string) => becomes(editor, 'a.gfl', `${board.replaceAll(' ', '\n')}\n`);
  const isSavedAs = (text: string) =>
    eventually(async () => assert.deepEqual([editor.read('a.gfl'), await editor.isDirty()], [text, false]));

  /** One stroke for each cell from the top left, all sent before VS Code can have written the first. */
  async function burst(grid: Grid, width: number, strokes: number, ...thenWithCtrl: string[]) {
    await grid.hover(0, 0);
    await grid.press();
    const keys = Array.from({ length: strokes }, (_, index) =>
      (index + 1) % width ? ['Enter', 'ArrowRight'] : ['Enter', 'Home', 'ArrowDown'],
    );
    const withCtrl = thenWithCtrl.map((key) => `ControlOrMeta+${key}`);
    await grid.frame.locator('.board-frame').evaluate((board, keys) => {
      for (const key of keys) board.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }, keys.flat());
    for (const key of withCtrl) await editor.page.keyboard.press(key);
  }

  it('opening, zooming, playing and previewing never mark the file changed', async () => {
    // Untidy, so that any writing back would show.
    const grid = await editor.open('a.gfl', 'Title:  Untidy \r\n r . .\r\n# #  .\r\nR\t. .');
    const version = await versionOf(editor, 'a.gfl');
    await grid.hover(1, 1);
    await editor.page.mouse.wheel(0, -200);
    await grid.press('+', '-', '0', 'ArrowRight', 'ControlOrMeta+a', 'Escape');
    await openTab(grid, 'Header');
    await grid.frame.getByLabel('Title').press('Tab');
    await grid.press('t', 'ArrowRight', 'ArrowLeft');
    await grid.frame.locator('[data-mode=play]').waitFor();
    await editor.execute('grainfall.previewPath');
    await says(grid, '.inspector', /The path from 0,0 to 0,2 costs 6/);
    await editor.execute('grainfall.previewPlaythrough', null, 'solution');
    await grid.frame.getByLabel('Speed').selectOption('8×');
    await says(grid, '.place', /Move \d: won/);
    assert.deepEqual([await versionOf(editor, 'a.gfl'), await editor.isDirty()], [version, false]);
  });

  it('100 strokes in quick succession all reach the disk, with Ctrl+S pressed right after them', async () => {
    const grid = await editor.open('a.gfl', floor(10, 10));
    await burst(grid, 10, 100, 's');
    await isSavedAs(floor(10, 10).replaceAll('.', '#'));
  });

  it('a stroke on a read-only file is refused in words, and taken off the grid', async () => {
    await editor.setSettings({ 'files.readonlyInclude': { '**/locked.gfl': true } });
    const grid = await editor.open('locked.gfl', 'r.R\n');
    await grid.click(1, 0);
    await says(grid, '.notice.error', /not made.*read-only/);
    await says(grid, '.pointed', /1,0: floor/);
    assert.equal(await editor.text('locked.gfl'), 'r.R\n');
  });

  it('one Ctrl+Z undoes one stroke, also after a save, and also a resize', async () => {
    const grid = await editor.open('a.gfl', floor(3, 3));
    await grid.drag([0, 0], [0, 2]);
    await grid.drag([2, 0], [2, 2]);
    await grid.press('ControlOrMeta+s');
    await isSavedAs('#.#\n#.#\n#.#\n');
    await openTab(grid, 'Board');
    await grid.frame.getByLabel('Width').fill('5');
    await grid.frame.getByLabel('Width').press('Enter');
    await reads('#.#.. #.#.. #.#..');
    for (const board of ['#.# #.# #.#', '#.. #.. #..', '... ... ...']) {
      await grid.press('ControlOrMeta+z');
      await reads(board);
    }
  });

  it('Ctrl+Z right after a burst undoes its last strokes, and Ctrl+S then saves the rest', async () => {
    const grid = await editor.open('a.gfl', floor(10, 2));
    await burst(grid, 10, 20, 'z', 'z', 's');
    await isSavedAs('##########\n########..\n');
  });

  it('a stroke made right after such an undo is kept', async () => {
    const grid = await editor.open('a.gfl', floor(10, 3));
    await burst(grid, 10, 20, 'z');
    await editor.page.keyboard.press('Enter');
    await reads('########## #########. #.........');
  });

  it('painting one cell changes one line of the file', async () => {
    const text = 'title: Rows\n\n#  .  .  #\nr . . .   // the start\n\t#..R\n';
    const grid = await editor.open('a.gfl', text);
    await button(grid, 'Red sieve').click();
    await grid.click(2, 1);
    await becomes(editor, 'a.gfl', text.replace('r . . .', 'r . =r .'));
  });

  it('Ctrl+S in a field saves what is typed there, and a file keeps its line endings', async () => {
    const grid = await editor.open('a.gfl', 'title: Kept\r\n\r\nr.\r\n.R\r\n');
    await grid.hover(0, 0);
    await grid.press('n');
    await openTab(grid, 'Header');
    await grid.frame.getByLabel('Title').fill('Still kept');
    await editor.page.keyboard.press('ControlOrMeta+s');
    await isSavedAs('title: Still kept\r\n\r\n..\r\nr.\r\n.R\r\n');
  });

  it('Ctrl+Z on wrong text in a field leaves the document alone', async () => {
    const grid = await editor.open('a.gfl', 'r  R\n');
    await openTab(grid, 'Header');
    const [title, limit] = ['Title', 'Move limit'].map((label) => grid.frame.getByLabel(label));
    await title.fill('Mine');
    await limit.fill('lots');
    await becomes(editor, 'a.gfl', 'title: Mine\n\nr  R\n');
    await limit.press('ControlOrMeta+z');
    await limit.fill('12');
    await limit.press('Enter');
    await becomes(editor, 'a.gfl', 'title: Mine\nlimit: 12\n\nr  R\n');
    await grid.press('ControlOrMeta+z');
    await eventually(async () => assert.equal(await limit.inputValue(), ''));
  });
});
