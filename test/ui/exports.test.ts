import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import type { TabInputCustom } from 'vscode';
import { finish } from '../../src/core/work';
import { exportLevel } from '../../src/exports/export';
import { imported, rearranged } from '../support/tiled';
import { becomes, type Editor, eventually, example, useEditor, verdictIs } from './support';

const PUZZLE = example('real-puzzle.gfl');

async function acceptFile(editor: Editor, suggested: RegExp) {
  const input = editor.page.locator('.quick-input-widget .quick-input-box input');
  await eventually(async () => assert.match(await input.inputValue(), suggested));
  await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
}

const told = (editor: Editor, words: RegExp) =>
  eventually(async () => assert.match((await editor.notifications()).join('\n'), words));
const choose = (editor: Editor, name: string) =>
  editor.page.locator('.monaco-dialog-box').getByRole('button', { name, exact: true }).click();
const exportTo = (editor: Editor, options: object) => editor.execute('grainfall.export', undefined, options);
const importFrom = (editor: Editor, name: string) =>
  editor.evaluate(({ commands, window }, path) => {
    const { uri } = window.tabGroups.activeTabGroup.activeTab!.input as TabInputCustom;
    void commands.executeCommand('grainfall.importTiledMap', uri.with({ path }));
  }, editor.path(name));

describe('exports', () => {
  const editor = useEditor();

  it('the palette exports the unsaved level as a picture, and a playthrough as a GIF', async () => {
    const grid = await editor.open('a.gfl', 'r..R\n');
    await grid.click(1, 0);
    await editor.command('Grainfall: Export…');
    await editor.pick('SVG picture');
    await acceptFile(editor, /a\.svg$/);
    await told(editor, /Exported a\.svg/);
    assert.equal(editor.read('a.svg'), `${Buffer.from(finish(exportLevel({ format: 'svg', text: 'r#.R' })).bytes)}`);

    await grid.press('ControlOrMeta+z');
    await becomes(editor, 'a.gfl', 'r..R\n');
    await editor.command('Grainfall: Export…');
    await editor.pick('GIF of a playthrough');
    await editor.pick('Shortest solution');
    await acceptFile(editor, /a\.gif$/);
    await told(editor, /Exported a\.gif/);
    assert.match(editor.read('a.gif'), /^GIF89a/);
  });

  it("asks before it replaces a map, and keeps the designer's tileset", async () => {
    const tileset = rearranged(readFileSync('test/fixtures/tiled-v1/grainfall-tiles.tsx', 'utf8'));
    editor.write('grainfall-tiles.tsx', tileset);
    editor.write('a.tmx', 'mine');
    await editor.open('real-puzzle.gfl');
    for (const answer of ['Cancel', 'Replace']) {
      assert.equal(editor.read('a.tmx'), 'mine');
      await Promise.all([exportTo(editor, { to: 'a.tmx' }), choose(editor, answer)]);
    }
    assert.deepEqual(
      [editor.read('grainfall-tiles.tsx'), existsSync(editor.path('grainfall-tiles.png'))],
      [tileset, false],
    );
    assert.equal(imported(editor.read('a.tmx'), { 'grainfall-tiles.tsx': tileset }).text, PUZZLE);
  });

  it('an import asks about a level of the same name, and replaces it as one step of undo', async () => {
    await editor.open('real-puzzle.gfl');
    await exportTo(editor, { to: 'a.tmj' });
    editor.write('a.gfl', 'r . R\n');
    await importFrom(editor, 'a.tmj');
    await choose(editor, 'Keep Both');
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'a-2.gfl'));
    assert.deepEqual([editor.read('a.gfl'), editor.read('a-2.gfl')], ['r . R\n', PUZZLE]);

    await importFrom(editor, 'a.tmj');
    await choose(editor, 'Replace');
    await becomes(editor, 'a.gfl', PUZZLE);
    await (await editor.grid()).press('ControlOrMeta+z');
    await becomes(editor, 'a.gfl', 'r . R\n');

    editor.write('endless.tmj', editor.read('a.tmj').replace('"infinite": false', '"infinite": true'));
    await importFrom(editor, 'endless.tmj');
    await told(editor, /endless\.tmj cannot be imported\. This map is infinite/);
  });
});

describe("exports in the browser's extension host", () => {
  const editor = useEditor({ host: 'browser' });

  it('a PNG is the one that Node draws, and a Tiled map comes back', async () => {
    await editor.open('real-puzzle.gfl');
    await exportTo(editor, { to: 'a.png', cellSize: 16 });
    const { bytes } = finish(exportLevel({ format: 'png', text: PUZZLE, cellSize: 16 }));
    assert.deepEqual(readFileSync(editor.path('a.png')), Buffer.from(bytes));
    await exportTo(editor, { to: 'b.tmx' });
    await importFrom(editor, 'b.tmx');
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'b.gfl'));
    await verdictIs(await editor.grid(), 'puzzle');
    assert.equal(editor.read('b.gfl'), PUZZLE);
  });
});
