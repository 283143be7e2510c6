import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { THEMES } from '../pages/support/themes';
import VARIABLES from '../pages/support/themes.json';
import { eventually, pixelsOf, useEditor, verdictIs } from './support';

const MAPPING = readFileSync(join(__dirname, '../../webview/vscode/theme.css'), 'utf8');

describe('themes', () => {
  const editor = useEditor();

  it('the board follows each, and the page tests have its true colours', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await verdictIs(grid, 'puzzle');
    // Fonts differ from one system to the next.
    const names = MAPPING.match(/--vscode-(?!font-)[\w-]+/g)!;
    for (const theme of THEMES) {
      const before = await pixelsOf(grid, 1, 0);
      await editor.setTheme(theme);
      await eventually(async () => assert.notDeepEqual(await pixelsOf(grid, 1, 0), before));
      const real = await grid.frame
        .locator('html')
        .evaluate(
          ({ style }, names) => Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)])),
          names,
        );
      const copied: Record<string, string> = VARIABLES[theme];
      assert.deepEqual(Object.fromEntries(names.map((name) => [name, copied[name] ?? ''])), real, theme);
    }
  });
});
