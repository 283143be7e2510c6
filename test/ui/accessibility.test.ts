import assert from 'node:assert/strict';
import { openTab, useEditor } from './support';
import { loadAxe, violationsIn } from './support/axe';

describe('accessibility', () => {
  const editor = useEditor();

  for (const theme of ['light', 'dark', 'high contrast'] as const) {
    it(`axe finds no violation in the game in the ${theme} theme`, async () => {
      await editor.setTheme(theme);
      await editor.command('Grainfall: Play');
      const game = await editor.grid();
      await loadAxe(game);
      const found: string[] = [];
      for (const tab of ['Daily', 'Tower', 'Achievements', 'Codex', 'Campaign']) {
        await openTab(game, tab);
        found.push(...(await violationsIn(game)).map((violation) => `${tab}: ${violation}`));
      }
      await game.frame.locator('.level-card').first().click();
      await game.board.waitFor();
      assert.deepEqual([...found, ...(await violationsIn(game))], []);
    });
  }
});
