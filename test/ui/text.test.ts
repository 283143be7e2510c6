import assert from 'node:assert/strict';
import { shareCodeOf } from '../../src/format/share';
import { becomes, eventually, example, useEditor } from './support';

describe('the text and share codes', () => {
  const editor = useEditor();
  const puzzle = example('real-puzzle.gfl');

  async function openText(name: string, text: string) {
    editor.write(name, text);
    await editor.evaluate(
      async ({ window, Uri }, path) => void (await window.showTextDocument(Uri.file(path))),
      editor.path(name),
    );
    await editor.page.locator('.codelens-decoration', { hasText: 'Open as Grid' }).waitFor();
  }

  it('takes a suggestion with Tab, and never with Enter', async () => {
    const { keyboard } = editor.page;
    const suggestion = (hasText: string) =>
      editor.page.locator('.suggest-widget.visible .monaco-list-row', { hasText });
    await openText('a.gfl', '');
    await keyboard.type('r . =');
    await suggestion('red sieve').waitFor();
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await keyboard.type('# . .');
    await keyboard.press('Control+Space');
    await suggestion('red sink').waitFor();
    await editor.screenshot('completion');
    await keyboard.press('Enter');
    await keyboard.type('tit');
    await suggestion('title').waitFor();
    await keyboard.press('Tab');
    await becomes(editor, 'a.gfl', 'r . =r\n# . .\ntitle: ');
  });

  it('shows a hover and the verdict', async () => {
    await openText('a.gfl', '\n\n\n\n\n\n_1+r |1 R');
    await editor.page.locator('.codelens-decoration', { hasText: 'par' }).waitFor();
    await editor.page.locator('.view-line', { hasText: '_1' }).hover({ position: { x: 4, y: 8 } });
    await editor.page.locator('.monaco-hover', { hasText: 'Opens the gate at (1,0)' }).waitFor();
    await editor.screenshot('hover');
  });

  it('mends a level from Problems while only its grid is open', async () => {
    await editor.open('a.gfl', `limit: 2\n${puzzle}`);
    const row = (await editor.showProblems()).filter({ hasText: 'The shortest win' });
    await row.hover();
    await row.locator('.markers-panel-action-quickfix:not(.disabled)').click();
    await editor.page.getByRole('menuitem', { name: 'Set the limit to 9' }).click({ delay: 200 });
    await becomes(editor, 'a.gfl', `limit: 9\n${puzzle}`);
  });

  it('fills an empty file from a pasted code, and otherwise offers a new file', async () => {
    const grid = await editor.open('a.gfl', '');
    await editor.setClipboard(shareCodeOf(puzzle));
    await grid.press('ControlOrMeta+v');
    await becomes(editor, 'a.gfl', puzzle);
    await grid.press('ControlOrMeta+z');
    await becomes(editor, 'a.gfl', '');
    await (await editor.open('b.gfl', 'r . R\n')).press('ControlOrMeta+v');
    await editor.page.getByRole('button', { name: 'Import', exact: true }).click();
    await eventually(async () => assert.equal(editor.read('mind-the-spike.gfl'), puzzle));
  });
});
