import assert from 'node:assert/strict';
import { becomes, button, eventually, example, quickFix, says, useEditor } from './support';

describe('ways from the workbench into the grid, and out', () => {
  const editor = useEditor();

  it('a finding plays from its link in Problems', async () => {
    const grid = await editor.open('bot-wins.gfl');
    await editor.showProblems();
    await editor.page.locator('.markers-panel .monaco-list-row a.monaco-link', { hasText: 'bot-wins' }).click();
    await grid.frame.locator('[data-playback="bot-R"]').waitFor();
  });

  it('a finding plays from a quick fix', async () => {
    const grid = await editor.open('too-loose.gfl');
    await quickFix(editor, 'tight step', 'Watch it');
    await grid.frame.locator('[data-playback="tight"]').waitFor();
  });

  it('a quick fix repairs a level, as one step of undo', async () => {
    const grid = await editor.open('too-loose.gfl');
    await quickFix(editor, 'tight step', 'Repair');
    await says(grid, '.proposal', /Real puzzle: par \d+/);
    await grid.frame.locator('.proposal').first().click();
    await eventually(async () => assert.ok(await editor.isDirty()));
    await grid.press('ControlOrMeta+z');
    await becomes(editor, 'too-loose.gfl', example('too-loose.gfl'));
  });

  it('the palette strips a level and previews its routes', async () => {
    const grid = await editor.open('a.gfl', `${example('real-puzzle.gfl')}.  ~  m  #  #  #  #  #\n`);
    await editor.command('Grainfall: Strip Level');
    await says(grid, '.aid-results', /Strip would remove/);
    await editor.command('Grainfall: Preview A* Path');
    await says(grid, '.inspector', /ignores gravity/);
  });

  it('no spoilers takes the par out of the status bar', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await eventually(async () => assert.match(await editor.statusBar(), /par 6/i));
    await grid.press('t');
    await grid.frame.getByLabel('No spoilers').check();
    await eventually(async () => assert.doesNotMatch(await editor.statusBar(), /par/i));
  });

  it('the path lab makes a seeded field, and scrubs its search', async () => {
    const grid = await editor.open('a.gfl', 'r..R\n');
    await grid.press('a');
    await button(grid, 'New maze').click();
    await eventually(async () => {
      await editor.page
        .locator('.quick-input-widget input')
        .press('Enter', { timeout: 500 })
        .catch(() => undefined);
      assert.notEqual((await editor.activeTab())?.label, 'a.gfl');
    });
    const maze = await editor.grid();
    await says(maze, '.inspector [role=status]', /costs \d+/);
    await maze.frame.getByLabel('Timeline', { exact: true }).fill('20');
    await says(maze, '.place', /Step 20 of/);
  });
});
