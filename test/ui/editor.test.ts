import assert from 'node:assert/strict';
import { becomes, button, eventually, example, floor, says, useEditor, verdictIs } from './support';

describe('the grid editor', () => {
  const editor = useEditor();
  const warnings = async (name: string) => (await editor.problems(name)).filter(({ severity }) => severity !== 'hint');

  it('opens a real puzzle with no warning, and its par in the status bar', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await verdictIs(grid, 'puzzle');
    assert.equal(await grid.frame.locator('.check.pass').count(), 4);
    assert.match(String(await editor.statusBar()), /par 6/i);
    assert.deepEqual(await warnings('real-puzzle.gfl'), []);
  });

  it('paints wall first, saves, and undoes with the keys of VS Code', async () => {
    const grid = await editor.open('a.gfl', 'r  .  .\n.  .  R\n');
    await grid.click(1, 0);
    await becomes(editor, 'a.gfl', 'r  #  .\n.  .  R\n');
    await grid.press('ControlOrMeta+s');
    await eventually(async () => assert.equal(editor.read('a.gfl'), 'r  #  .\n.  .  R\n'));
    await grid.press('ControlOrMeta+z');
    await becomes(editor, 'a.gfl', 'r  .  .\n.  .  R\n');
    await grid.hover(1, 0);
    await says(grid, '.pointed', /1,0: floor/);
    await grid.press('ControlOrMeta+Shift+z');
    await says(grid, '.pointed', /1,0: wall/);
  });

  it('turns a real puzzle into a warning with one wall, and back with undo', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await verdictIs(grid, 'puzzle');
    await grid.click(4, 4);
    await verdictIs(grid, 'unsolvable');
    await eventually(async () => assert.equal((await warnings('real-puzzle.gfl'))[0]?.severity, 'warning'));
    await grid.press('ControlOrMeta+z');
    await verdictIs(grid, 'puzzle');
    await eventually(async () => assert.deepEqual(await warnings('real-puzzle.gfl'), []));
    assert.equal(await editor.text('real-puzzle.gfl'), example('real-puzzle.gfl'));
  });

  it('starts a new level as a real puzzle that can be cleared', async () => {
    await editor.command('Grainfall: New Level');
    await eventually(async () => assert.deepEqual(await editor.activeTab(), { label: 'level.gfl', shows: 'grid' }));
    const grid = await editor.grid();
    await verdictIs(grid, 'puzzle');
    await button(grid, 'Clear the board').click();
    await verdictIs(grid, 'invalid');
    assert.deepEqual(
      (await warnings('level.gfl')).map(({ severity }) => severity),
      ['information'],
    );
  });

  it('switches to coloured text and back from the title bar', async () => {
    await editor.open('real-puzzle.gfl');
    const titleButton = (name: string) => editor.page.locator('.editor-actions').getByRole('button', { name });
    await titleButton('Open as Text').click();
    await eventually(async () => {
      const classes = await editor.page
        .locator('.view-line span > span')
        .evaluateAll((spans) => spans.map((span) => span.className));
      assert.ok(new Set(classes).size >= 5);
    });
    await titleButton('Open as Grid').click();
    await verdictIs(await editor.grid(), 'puzzle');
  });

  it('previews the solution from the text, turning the chamber until it is won', async () => {
    await editor.openText('real-puzzle.gfl');
    await editor.command('Grainfall: Preview Playthrough');
    await editor.pick('Shortest solution');
    const grid = await editor.grid();
    await eventually(async () => assert.notEqual(Number(await grid.board.getAttribute('data-degrees')) % 90, 0));
    await grid.frame.getByLabel('Speed').selectOption('8×');
    await says(grid, '.place', /Move 6: won/);
    assert.equal(await editor.isDirty(), false);
  });

  it('cuts rows of text to the clipboard, and pastes them into another level', async () => {
    const grid = await editor.open('a.gfl', '#r...\n~R...\n');
    await grid.press('r');
    await grid.drag([0, 0], [1, 1]);
    await grid.press('ControlOrMeta+x');
    await becomes(editor, 'a.gfl', floor(5, 2));
    assert.equal(await editor.clipboard(), '#  r\n~  R\n');
    const other = await editor.open('b.gfl', '...\n...\n');
    await other.press('ControlOrMeta+v');
    await says(other, '.in-hand', /2 × 2 stamp/);
    await other.click(1, 0);
    await becomes(editor, 'b.gfl', '.#r\n.~R\n');
  });
});
