import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { levelFrom } from '../support/boards';
import { blocks } from '../support/docs';
import { button, eventually, openTab, says, useEditor } from './support';

describe('Get Started', () => {
  const shared = useEditor();

  it('loads nothing until it is needed, and leads from an empty file to a real puzzle with its trick pinned', async () => {
    const id = `${manifest.publisher}.${manifest.name}`;
    shared.write('other.gfl', 'r . R');
    const editor = await shared.newWindow({ viewport: { width: 1280, height: 800 } });
    const { page } = editor;
    await editor.command('Welcome: Open Walkthrough...');
    await editor.pick('Get Started with Grainfall');
    await page.getByRole('button', { name: 'New Empty Level' }).waitFor();
    assert.equal(await editor.evaluate((vscode, id) => vscode.extensions.getExtension(id)!.isActive, id), false);

    const ticked = (count) =>
      eventually(async () => assert.equal(await page.locator('.getting-started-step .complete').count(), count));
    const stages = blocks('docs/tutorial.md', 'gfl').map((text) => levelFrom(text).board);
    const reaches = (stage) =>
      eventually(async () => assert.deepEqual(levelFrom(await editor.text('level.gfl')).board, stages[stage]));

    await page.getByRole('button', { name: 'New Empty Level' }).click();
    await ticked(1);
    const grid = await editor.grid();
    await button(grid, 'Start a 9 × 9 board').click();
    await grid.board.waitFor();
    await grid.press('g');
    await grid.click(2, 0);
    await grid.press('s');
    await grid.click(0, 6);
    await reaches(0);
    await ticked(2);

    await grid.press('w');
    await grid.drag([2, 3], [5, 3]);
    await grid.drag([4, 3], [4, 7]);
    await grid.drag([0, 4], [3, 4]);
    await grid.drag([7, 1], [7, 5]);
    await grid.press('Shift+S');
    await grid.click(0, 3);
    await grid.click(3, 2);
    await reaches(1);
    await ticked(3);

    await grid.press('w', 'h');
    await grid.hover(1, 1);
    await says(grid, '.tip', /Real puzzle: par 7/);
    await grid.click(1, 1);
    await reaches(2);
    await ticked(4);
    await eventually(async () => assert.match(await editor.statusBar(), /Par 7/));

    await page.locator('.getting-started-step', { hasText: 'Play it' }).click();
    await page.getByRole('button', { name: 'Play This Level' }).click();
    await grid.frame.locator('.move-card').first().waitFor();
    await ticked(5);

    await grid.press('t', 'h');
    await button(grid, /Inspector|inspector/).click();
    await openTab(grid, 'Idea');
    await button(grid, /^Pin: Red perches/).click();
    await eventually(async () => assert.match(await editor.text('level.gfl'), /^must: r balances$/m));
    await ticked(6);

    // With the level behind another tab, its buttons still find it.
    await page.locator('.getting-started-step', { hasText: 'Play it' }).click();
    await editor.execute('workbench.action.focusSecondEditorGroup');
    await editor.execute('workbench.action.files.newUntitledFile');
    await page.getByRole('button', { name: 'Play This Level' }).click();
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'level.gfl'));
    await (await editor.grid()).frame.locator('.move-card').first().waitFor();
  });
});
