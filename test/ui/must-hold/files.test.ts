import assert from 'node:assert/strict';
import type { TabInputTextDiff } from 'vscode';
import {
  becomes,
  button,
  commitInNewRepository,
  eventually,
  example,
  retype,
  quickFix,
  says,
  useEditor,
  verdictIs,
  versionOf,
} from '../support';

describe('what must hold of files', () => {
  const editor = useEditor();

  it('text and grid side by side follow each other, with no echo', async () => {
    await editor.openText('a.gfl', 'r..\n..R\n');
    const grid = await editor.open('a.gfl', undefined, { beside: true });
    const version = await versionOf(editor, 'a.gfl');
    await grid.click(1, 0);
    const line = editor.page.locator('.view-line', { hasText: 'r#.' });
    await line.click();
    for (const key of ['End', 'Backspace', '~']) await editor.page.keyboard.press(key);
    await grid.hover(2, 0);
    await says(grid, '.pointed', /2,0: mud/);
    // Edits are written in order, so any echo would come before this stroke.
    await grid.click(0, 1);
    await becomes(editor, 'a.gfl', 'r#~\n#.R\n');
    assert.equal(await versionOf(editor, 'a.gfl'), version + 4);
  });

  it('a git diff is readable as text, its old side is read-only, and a discard refreshes the grid', async () => {
    const name = 'pack/a.gfl';
    const git = await commitInNewRepository(editor, 'pack', 'a.gfl', 'r..\n..R\n');
    let grid = await editor.open(name);
    await grid.click(1, 0);
    await grid.press('ControlOrMeta+s');
    await eventually(() => assert.equal(git('diff', '--numstat'), '1\t1\ta.gfl\n'));

    await editor.execute('workbench.view.scm');
    await editor.execute('git.refresh');
    await editor.page.locator('.scm-view .monaco-list-row', { hasText: 'a.gfl' }).click();
    const side = (which: string) => editor.page.locator(`.monaco-diff-editor .editor.${which} .view-line`);
    await side('modified').filter({ hasText: 'r#.' }).waitFor();
    await side('original').filter({ hasText: 'r..' }).click();
    await editor.page.keyboard.press('x');
    await editor.page.locator('.monaco-editor-overlaymessage', { hasText: /read-only/ }).waitFor();

    await editor.evaluate(async ({ commands, window }) => {
      const { original } = window.tabGroups.activeTabGroup.activeTab!.input as TabInputTextDiff;
      await commands.executeCommand('vscode.openWith', original, 'grainfall.grid');
    });
    const old = await editor.grid();
    await old.click(2, 0);
    await says(old, '.notice.error', /earlier revision/);
    assert.equal(await editor.isDirty(), false);

    grid = await editor.open(name);
    await grid.hover(1, 0);
    await says(grid, '.pointed', /1,0: wall/);
    git('restore', 'a.gfl');
    await says(grid, '.pointed', /1,0: floor/);
    assert.deepEqual([await editor.isDirty(), git('status', '--short')], [false, '']);
    await editor.execute('git.close');
  });

  it('an empty or broken file opens, says what is wrong, is never overwritten, and recovers when mended', async () => {
    const grid = await editor.open('a.gfl', '');
    await says(grid, '.banner', /no board yet/);
    assert.deepEqual([await editor.text('a.gfl'), await editor.isDirty()], ['', false]);

    const broken = 'r..\n.?.\n..R\n';
    await retype(editor, 'a.gfl', broken);
    await says(grid, '.banner.error', /Line 2[^]*\?/);
    const version = await versionOf(editor, 'a.gfl');
    await grid.click(1, 0);
    await grid.press('Enter', 'n', 'd', 'Delete');
    await button(grid, 'Clear the board').click();
    await says(grid, '.notice.error', /Mend the errors/);

    await retype(editor, 'a.gfl', broken.replace('?', '~'));
    await grid.frame.locator('.banner').waitFor({ state: 'detached' });
    await grid.click(2, 0);
    await becomes(editor, 'a.gfl', 'r.#\n.~.\n..R\n');
    assert.equal(await versionOf(editor, 'a.gfl'), version + 2);
  });

  it('a file in a newer version of the format is never written', async () => {
    const text = 'gfl: 2\nr..\n..R\n';
    const grid = await editor.open('a.gfl', text);
    await says(grid, '.banner', /newer version/);
    await grid.press('Enter', 'n', 'Delete');
    await button(grid, 'Clear the board').click();
    // The extension refuses too, should the page ever fail to.
    await grid.send({ type: 'edit', id: 1, edits: [{ kind: 'header', key: 'title', value: 'Mine' }] });
    await says(grid, '.notice.error', /not made.*newer version/);
    assert.deepEqual([await editor.text('a.gfl'), await editor.isDirty()], [text, false]);
  });

  it('from a problem one can get to its cell', async () => {
    await editor.openText('a.gfl', 'R.###\n..#r#\n#####\n');
    await quickFix(editor, 'red grain', 'Show in grid');
    await says(await editor.grid(), '.pointed', /3,1: red grain/);
  });

  it('what the solver calls a win is a win when played', async () => {
    const grid = await editor.open('a.gfl', example('real-puzzle.gfl'));
    await verdictIs(grid, 'puzzle');
    for (const name of ['every-tile.gfl', 'bot-wins.gfl', 'won-by-luck.gfl']) {
      await retype(editor, 'a.gfl', example(name));
      await says(grid, 'h1', new RegExp(/title: (.*)/.exec(example(name))![1]));
      await grid.frame.locator('.verdict[data-verdict]').waitFor();
      const par = /par (?:\d+ → )?(\d+)/i.exec(await grid.frame.locator('.checks').innerText())![1];
      await button(grid, 'Watch the solution').click();
      await button(grid, 'To the end').click();
      await says(grid, '.place', new RegExp(`Move ${par}: won`));
      await button(grid, 'Paint').click();
    }
  });
});
