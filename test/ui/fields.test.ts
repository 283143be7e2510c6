import assert from 'node:assert/strict';
import { becomes, eventually, openTab, useEditor } from './support';

describe('the fields of the grid', () => {
  const editor = useEditor();

  it('what is typed in the header marks the tab, and outlives a switch to another', async () => {
    await editor.openText('other.gfl', 'rR\n');
    await editor.execute('workbench.action.keepEditor');
    const grid = await editor.open('a.gfl', 'r.R\n');
    await openTab(grid, 'Header');
    await grid.frame.getByLabel('Title').pressSequentially('K');
    await eventually(async () => assert.ok(await editor.isDirty()));
    await editor.page.keyboard.type('ept whole');
    await editor.page.locator('.tab', { hasText: 'other.gfl' }).click();
    await becomes(editor, 'a.gfl', 'title: Kept whole\n\nr.R\n');
  });

  it('a typed width and an open fold outlive a switch of tab, and the first digit crops nothing', async () => {
    await editor.openText('beside.gfl', 'rR\n');
    await editor.execute('workbench.action.keepEditor');
    const grid = await editor.open('c.gfl', 'r.#xR\n');
    await editor.execute('workbench.action.keepEditor');
    await openTab(grid, 'Header');
    await grid.frame.getByText('Filters and intended solution').click();
    await openTab(grid, 'Board');
    await grid.frame.getByLabel('Width').fill('1');
    await eventually(async () => assert.ok(await editor.isDirty()));
    await editor.page.keyboard.type('2');
    await editor.execute('workbench.action.previousEditor');
    await becomes(editor, 'c.gfl', 'r.#xR.......\n');
    const restored = await editor.open('c.gfl');
    await openTab(restored, 'Header');
    await restored.frame.getByLabel('No bots').waitFor();
  });

  it('one undo takes back a width of two digits, with its claims and locks', async () => {
    const text = 'locked: 3,0\nmust: r enters 1,0\n\nr.#.R\n';
    const grid = await editor.open('two.gfl', text);
    await openTab(grid, 'Board');
    await grid.frame.getByLabel('Width').selectText();
    await editor.page.keyboard.type('12\n');
    await becomes(editor, 'two.gfl', text.replace('R', 'R.......'));
    await editor.page.keyboard.press('ControlOrMeta+z');
    await becomes(editor, 'two.gfl', text);
  });

  it('auto-save takes a smaller width that is still being typed', async () => {
    await editor.setSettings({ 'files.autoSave': 'afterDelay' });
    const grid = await editor.open('auto.gfl', 'r.R#x\n');
    await openTab(grid, 'Board');
    await grid.frame.getByLabel('Width').fill('3');
    await eventually(() => assert.equal(editor.read('auto.gfl'), 'r.R\n'));
  });

  it('closing a saved level with a typed width asks first', async () => {
    const grid = await editor.open('d.gfl', 'r.#xR\n');
    await openTab(grid, 'Board');
    await grid.frame.getByLabel('Width').fill('7');
    await editor.page.locator('.tab.active .tab-actions a').click();
    await editor.page.getByRole('button', { name: 'Save', exact: true }).click();
    await eventually(() => assert.equal(editor.read('d.gfl'), 'r.#xR..\n'));
  });

  it('so does a close with a width that still looks half typed', async () => {
    const grid = await editor.open('g.gfl', 'rR#x....\n');
    await openTab(grid, 'Board');
    await grid.frame.getByLabel('Width').fill('2');
    await editor.page.locator('.tab.active .tab-actions a').click();
    await editor.page.getByRole('button', { name: 'Save', exact: true }).click();
    await eventually(() => assert.equal(editor.read('g.gfl'), 'rR\n'));
  });

  it('a header field and the file agree through undo and redo', async () => {
    const grid = await editor.open('e.gfl', 'title: Old\nrR\n');
    await openTab(grid, 'Header');
    const title = grid.frame.getByLabel('Title');
    await title.fill('New');
    await becomes(editor, 'e.gfl', 'title: New\nrR\n');
    await title.fill('Newer');
    for (const [key, text] of [
      ['z', 'New'],
      ['z', 'Old'],
      ['Shift+z', 'New'],
      ['Shift+z', 'Newer'],
    ]) {
      await title.press(`ControlOrMeta+${key}`);
      await eventually(async () => assert.equal(await title.inputValue(), text));
      await becomes(editor, 'e.gfl', `title: ${text}\nrR\n`);
    }
  });

  it('a flipped selection takes its claims and locks along, in one step of undo', async () => {
    const text = 'locked: 0,0\nmust: r enters 1,0\n\nr.#.R\n';
    const grid = await editor.open('f.gfl', text);
    await editor.page.keyboard.press('r');
    await grid.drag([0, 0], [3, 0]);
    await editor.page.keyboard.press('x');
    await becomes(editor, 'f.gfl', 'locked: 3,0\nmust: r enters 2,0\n\n.#.rR\n');
    await editor.page.keyboard.press('ControlOrMeta+z');
    await becomes(editor, 'f.gfl', text);
  });

  it('Width, Enter, Ctrl+Z and Ctrl+S leave the old level', async () => {
    const text = 'r....#xR\n';
    const grid = await editor.open('b.gfl', text);
    await openTab(grid, 'Board');
    const width = grid.frame.getByLabel('Width');
    await width.fill('5');
    await width.press('Enter');
    await becomes(editor, 'b.gfl', 'r....\n');
    await width.press('ControlOrMeta+z');
    await width.press('ControlOrMeta+s');
    await becomes(editor, 'b.gfl', text);
    await eventually(async () => assert.deepEqual([editor.read('b.gfl'), await editor.isDirty()], [text, false]));
  });
});
