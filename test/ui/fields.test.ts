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
