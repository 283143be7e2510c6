import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, eventually, says, useEditor, verdictIs } from './support';

const LARGE = readFileSync(join(__dirname, '../../bench/boards/shallow/1.gfl'), 'utf8');

describe('a long search', () => {
  const editor = useEditor();

  it('searches further once its budget has ended', async () => {
    await editor.setSettings({ 'grainfall.solver.maxPositions': 100 });
    const grid = await editor.open('large.gfl', LARGE);
    await verdictIs(grid, 'unknown');
    await says(grid, '.finding', /budget of 100 positions\. .*no win in \d+ (moves )?or fewer/);
    await button(grid, 'Search further').click();
    await says(grid, '.finding', /budget of 200 positions/);

    const fixes = await editor.evaluate(async ({ commands, languages, Uri }, path) => {
      const [{ range }] = languages.getDiagnostics(Uri.file(path));
      const actions = await commands.executeCommand<{ command?: { command: string } }[]>(
        'vscode.executeCodeActionProvider',
        Uri.file(path),
        range,
      );
      return actions.map(({ command }) => command?.command);
    }, editor.path('large.gfl'));
    assert.ok(fixes.includes('grainfall.searchFurther'));

    await eventually(async () => {
      await editor.execute('grainfall.searchFurther');
      assert.equal(await grid.frame.locator('.verdict[data-verdict]:not([data-verdict="unknown"])').count(), 1);
      assert.equal(await button(grid, 'Search further').count(), 0);
    });
  });
});
