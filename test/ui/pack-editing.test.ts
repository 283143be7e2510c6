import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { parsePackFile } from '../../src/format/pack-file';
import { eventually, example, says, useEditor } from './support';

describe('editing a pack', () => {
  const shared = useEditor();

  it('drags, keys, renames, variants and filters reach the files, and a broken pack file is left alone', async () => {
    const editor = await shared.newWindow();
    const { page } = editor;
    const FILE = 'p/grainfall-pack.json';
    for (const name of ['ant', 'bee', 'cat', 'two words/dog'])
      editor.write(`p/${name}.gfl`, example('real-puzzle.gfl'));
    editor.write(FILE, '// Mine\n{ "title": "Zoo", "order": ["cat.gfl", "gone.gfl"] }\n');
    const labels = page.locator('.sidebar .customview-tree .monaco-list-row .label-name');
    const row = (hasText: string) => labels.filter({ hasText }).first();
    const listed = (names: string) =>
      eventually(async () => assert.equal((await labels.allInnerTexts()).join(), `Zoo,${names}`));
    await page.locator('.activitybar').getByRole('tab', { name: 'Grainfall' }).click();
    await listed('cat,ant,bee,two words,dog');

    await row('cat').dragTo(row('bee'));
    await listed('ant,bee,cat,two words,dog');
    await row('ant').dragTo(row('dog'));
    await listed('bee,cat,two words,ant,dog');
    assert.ok(existsSync(editor.path('p/two words/ant.gfl')));
    await row('cat').click();
    await editor.grid();
    await editor.execute('grainfall.levels.focus');
    await page.keyboard.press('Alt+ArrowUp');
    await listed('cat,bee,two words,ant,dog');

    await editor.evaluate(async (vscode) => {
      const at = (name: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, 'p', name);
      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(at('cat.gfl'), at('yak.gfl'));
      await vscode.workspace.applyEdit(edit);
      await vscode.commands.executeCommand('grainfall.duplicateAsVariant', at('yak.gfl'));
    });
    await listed('yak,yak-variant,bee,two words,ant,dog');
    const saved = editor.read(FILE);
    assert.match(saved, /^\/\/ Mine/);
    assert.deepEqual(parsePackFile(saved).pack.order, [
      'gone.gfl',
      'yak.gfl',
      'yak-variant.gfl',
      'bee.gfl',
      'two words',
    ]);

    await editor.evaluate(async (vscode) => {
      const folder = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, 'p');
      await vscode.commands.executeCommand('grainfall.setFilters', folder, { limit: 77 });
    });
    assert.match(await editor.text('p/two words/dog.gfl'), /limit: 77/);
    await editor.openText('p/bee.gfl');
    await page.keyboard.press('ControlOrMeta+z');
    await eventually(async () => assert.doesNotMatch(await editor.text('p/two words/dog.gfl'), /limit: 77/));

    await editor.openText(FILE);
    await eventually(async () => assert.match(JSON.stringify(await editor.problems()), /pack-entry-gone/));
    const move = (command: string) =>
      editor.evaluate(async (vscode, command) => {
        const bee = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, 'p/bee.gfl');
        await vscode.commands.executeCommand(command, bee);
      }, command);
    await page.keyboard.type('// Unsaved ');
    await move('grainfall.moveUp');
    await listed('yak,bee,yak-variant,two words,ant,dog');
    assert.match(await editor.text(FILE), /Unsaved/);
    await editor.screenshot('view-pack');
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('oops');
    await eventually(async () => assert.match(await editor.text(FILE), /oops/));
    await move('grainfall.moveDown');
    await eventually(async () => assert.match(String(await editor.notifications()), /left as it is.*not valid JSON/));
    assert.equal(editor.read(FILE), saved);

    await editor.command('Grainfall: New Pack…');
    await editor.answer('Not Yet');
    await eventually(() =>
      assert.equal(parsePackFile(editor.read('not-yet/grainfall-pack.json')).pack.title, 'Not Yet'),
    );
  });

  it('marks and toggles drafts, renames, adds to the selected pack, and undoes a delete in place', async () => {
    const editor = await shared.newWindow();
    const { page } = editor;
    const FILE = 'z/grainfall-pack.json';
    for (const name of ['ant', 'bee', 'cat', 'cat (conflicted copy)', 'secret', '_old/dog'])
      editor.write(`z/${name}.gfl`, example('real-puzzle.gfl'));
    editor.write('a/other.gfl', example('real-puzzle.gfl'));
    symlinkSync('../z/_old', editor.path('a/linked'));
    symlinkSync('..', editor.path('a/loop'));
    editor.write(FILE, '{ "title": "Zoo", "order": ["cat.gfl", "bee.gfl", "ant.gfl"] }\n');
    await editor.setSettings({
      'files.exclude': { '**/secret.gfl': true },
      'explorer.confirmDelete': false,
      'explorer.confirmUndo': 'light',
      'files.enableTrash': false,
    });
    const row = (name: string) =>
      page.locator('.sidebar .monaco-list-row').filter({ has: page.getByText(name, { exact: true }) });
    const reads = (name: string, text: RegExp) =>
      eventually(async () => assert.match(await row(name).innerText(), text));
    const ordered = (names: string) =>
      eventually(() => assert.equal(parsePackFile(editor.read(FILE)).pack.order?.join(), names));
    const fromMenu = async (name: string, item: string) => {
      await row(name).click({ button: 'right' });
      await page.getByRole('menuitem', { name: item }).hover();
      await page.keyboard.press('Enter');
    };
    await editor.execute('grainfall.levels.focus');
    await reads('cat (conflicted copy)', /Conflicted copy/);
    await reads('_old', /Draft/);
    await reads('linked', /1 level/);
    assert.equal(await row('loop').count(), 0);
    await reads('secret', /Hidden, but published/);
    await fromMenu('ant', 'Toggle Draft');
    await reads('ant', /Draft/);
    await eventually(() => assert.match(editor.read('z/ant.gfl'), /^role: draft$/m));
    await reads('Zoo', /3 levels, plus 3 left out of the game/);

    await editor.command('Grainfall: Pack Overview');
    await page.locator('.quick-input-list .monaco-list-row', { hasText: /Zoo.*3 levels/ }).waitFor();
    assert.equal(await page.locator('.quick-input-list .monaco-list-row', { hasText: '_old' }).count(), 0);
    await editor.pick('Zoo');
    await says(await editor.grid(), '.tally', /3 real puzzles, plus 3 left out/);
    await editor.screenshot('view-drafts');
    await fromMenu('Zoo', 'Play This Pack');
    await eventually(async () =>
      assert.match(String(await editor.notifications()), /stay out of the game: .*ant\.gfl/),
    );
    await fromMenu('ant', 'Toggle Draft');
    await eventually(() => assert.equal(editor.read('z/ant.gfl'), example('real-puzzle.gfl')));
    await fromMenu('_old', 'Toggle Draft');
    await reads('old', /1 level/);

    await fromMenu('bee', 'Rename…');
    await editor.answer('wasp');
    await ordered('cat.gfl,wasp.gfl,ant.gfl');
    await fromMenu('old', 'New Level');
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'level.gfl'));
    assert.ok(existsSync(editor.path('z/old/level.gfl')));
    await reads('old', /2 levels/);
    await reads('level', /par 5/);
    await editor.execute('workbench.action.closeAllEditors');
    await row('Zoo').click();
    // From the palette, the command reaches the extension after the selection does.
    await editor.command('Grainfall: New Level');
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'level.gfl'));
    assert.ok(existsSync(editor.path('z/level.gfl')));

    await editor.evaluate(async (vscode) => {
      const wasp = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, 'z/wasp.gfl');
      await vscode.commands.executeCommand('revealInExplorer', wasp);
    });
    await row('wasp.gfl').click();
    await editor.grid();
    await editor.execute('workbench.files.action.focusFilesExplorer');
    await editor.execute('deleteFile');
    await ordered('cat.gfl,ant.gfl');
    await editor.execute('workbench.files.action.focusFilesExplorer');
    await page.keyboard.press('ControlOrMeta+z');
    await ordered('cat.gfl,wasp.gfl,ant.gfl');
  });
});
