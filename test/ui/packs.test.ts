import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import manifest from '../../package.json';
import { slowLevelThatABotWins } from '../support/boards';
import { type Editor, eventually, example, retype, says, useEditor } from './support';

const PUZZLE = example('real-puzzle.gfl');

function listed(editor: Editor, rows: string[]) {
  return eventually(async () => {
    const texts = await editor.page.locator('.sidebar .customview-tree .monaco-list-row').allInnerTexts();
    assert.deepEqual(
      texts.map((text) => text.replace(/\s+/g, '')),
      rows.map((text) => text.replace(/\s+/g, '')),
    );
  });
}

const showView = (editor: Editor) =>
  editor.page.locator('.activitybar').getByRole('tab', { name: 'Grainfall' }).click();
const rowOf = (editor: Editor, hasText: string) => editor.page.locator('.sidebar .monaco-list-row', { hasText });

describe('packs', () => {
  const shared = useEditor();

  it('the Levels view loads when it is looked at, and follows files and unsaved changes', async () => {
    // A window of its own, because after Check All Levels a window goes on reporting every level.
    const editor = await shared.newWindow();
    const id = `${manifest.publisher}.${manifest.name}`;
    assert.equal(await editor.evaluate((vscode, id) => vscode.extensions.getExtension(id)!.isActive, id), false);
    await showView(editor);
    await editor.page.locator('.sidebar').getByRole('button', { name: 'New Level' }).click();
    await listed(editor, ['level par 5']);
    await editor.execute('workbench.action.closeAllEditors');
    rmSync(editor.path('level.gfl'));
    editor.write('world/one/10.gfl', 'r # . R');
    editor.write('world/one/2.gfl', PUZZLE);
    editor.write('$(bug).gfl', 'r ? R');
    const broken = '$\u200b(bug) The file has errors';
    await listed(editor, [broken, 'world/one 2 levels, 1 real', '2 par 6', '10 Unsolvable']);
    assert.deepEqual(await editor.problems(), []);

    await rowOf(editor, 'Unsolvable').click();
    const grid = await editor.grid();
    await retype(editor, 'world/one/10.gfl', 'r . R');
    await listed(editor, [broken, 'world/one 2 levels, 1 real', '2 par 6', '10 Weak, par 1']);
    await retype(editor, 'world/one/10.gfl', 'must: never r enters R\n\nr . R');
    const claimed = ['world/one 2 levels, 1 real, 1 with a broken claim', '2 par 6', '10 Weak, par 1, 1 claim broken'];
    await listed(editor, [broken, ...claimed]);
    await rowOf(editor, '1 claim broken').locator('.codicon-report').waitFor();
    await grid.press('t');
    await grid.frame.getByLabel('No spoilers').check();
    await listed(editor, [broken, 'world/one 2 levels, 1 real', '2 par 6', '10 No spoilers']);
    await editor.execute('workbench.action.revertAndCloseActiveEditor');
    mkdirSync(editor.path('moved'));
    renameSync(editor.path('world/one'), editor.path('moved/two'));
    await listed(editor, [broken, 'moved/two 2 levels, 1 real', '2 par 6', '10 Unsolvable']);

    editor.write('slow.gfl', slowLevelThatABotWins());
    await editor.command('Grainfall: Check All Levels');
    await eventually(async () => assert.match((await editor.notifications()).join(), /Checking levels: 3 of 4/));
    await editor.page.locator('.notifications-toasts').getByRole('button', { name: 'Cancel' }).click();
    await listed(editor, [broken, 'slow Not checked', 'moved/two 2 levels, 1 real', '2 par 6', '10 Unsolvable']);
    await eventually(async () => assert.match((await editor.notifications()).join(), /Cancelled.*1 not checked/));
    assert.deepEqual((await editor.problems()).map(({ file }) => file).sort(), ['$(bug).gfl', 'moved/two/10.gfl']);
  });

  it('the overview follows its folder, and opens a level', async () => {
    const editor = shared;
    editor.write('pack/1.gfl', PUZZLE);
    editor.write('pack/2.gfl', 'title: <b>Short</b>\nr . R');
    editor.write('pack/3.gfl', 'R . r');
    editor.write('pack/4.gfl', PUZZLE);
    editor.write('pack/more/5.gfl', 'r ~ R');
    editor.write('pack/more/6.gfl', 'r ? R');
    editor.write('pack-2/other.gfl', PUZZLE);
    // The list has the new files only once the watcher has reported them.
    await eventually(async () => {
      await editor.page.keyboard.press('Escape');
      await editor.command('Grainfall: Pack Overview');
      await editor.page.locator('.quick-input-widget').getByText('pack-2', { exact: true }).waitFor({ timeout: 2000 });
    });
    await editor.pick('pack');
    const page = await editor.grid();
    await says(page, '.tally', /^6 levels: 2 real puzzles, 3 weak, 1 invalid$/);
    await page.frame.locator('[data-place="0"] canvas').waitFor();

    await editor.evaluate(async ({ workspace, Uri, WorkspaceEdit }, path) => {
      const edit = new WorkspaceEdit();
      edit.renameFile(Uri.file(path), Uri.file(`${path}ed`));
      await workspace.applyEdit(edit);
    }, editor.path('pack'));
    rmSync(editor.path('packed/4.gfl'));
    await says(page, 'header', /^packed\s+5 levels: 1 real puzzle, [^]*invalid$/);

    await page.frame.locator('[data-place="1"]').press('Alt+ArrowLeft');
    await page.frame.locator('summary').click();
    await page.frame.getByLabel('Title', { exact: true }).pressSequentially('Not yet');
    await page.frame.locator('[data-place="0"]').press('Enter');
    await eventually(async () => assert.deepEqual(await editor.activeTab(), { label: '2.gfl', shows: 'grid' }));
    await eventually(() => {
      const { title, order } = JSON.parse(readFileSync(editor.path('packed/grainfall-pack.json'), 'utf8'));
      assert.deepEqual({ title, order }, { title: 'Not yet', order: ['2.gfl', '1.gfl', '3.gfl', 'more'] });
    });
  });
});

describe("packs in the browser's extension host", () => {
  const shared = useEditor({ host: 'browser' });

  it('levels are listed, checked and shown', async () => {
    shared.write('a.gfl', PUZZLE);
    shared.write('b.gfl', 'r # . R');
    const editor = await shared.newWindow();
    await showView(editor);
    await listed(editor, ['a par 6', 'b Unsolvable']);
    await editor.page.locator('.sidebar').getByRole('button', { name: 'Check All Levels' }).click();
    await eventually(async () => assert.equal((await editor.problems('b.gfl')).length, 1));
    await editor.page.locator('.sidebar').getByRole('button', { name: 'Pack Overview' }).click();
    await says(await editor.grid(), '.tally', /2 levels: 1 real puzzle, 1 unsolvable/);
  });
});
