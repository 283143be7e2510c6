import assert from 'node:assert/strict';
import { button, eventually, useEditor, verdictIs } from './support';

describe('grainfall.language', () => {
  const shared = useEditor();

  it('offers a reload, and then the page, the workers and Problems speak Chinese', async () => {
    await shared.open('real-puzzle.gfl');
    await shared.setSettings({ 'grainfall.language': 'zh-cn' });
    await eventually(async () => assert.match(String(await shared.notifications()), /when the window is reloaded/));
    const editor = await shared.newWindow();
    const grid = await editor.open('bot-wins.gfl');
    await verdictIs(grid, 'weak');
    await button(grid, '试玩').waitFor();
    assert.equal(await grid.frame.locator('html').getAttribute('lang'), 'zh-cn');
    await eventually(async () => assert.match(JSON.stringify(await editor.problems('bot-wins.gfl')), /打通/));
  });
});
