import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { button, eventually, openTab, says, useEditor } from './support';

describe('the game', () => {
  const editor = useEditor();

  it('shows its screens under the content security policy, hears the keys, and opens a copy in the editor', async () => {
    await editor.command('Grainfall: Play');
    const game = await editor.grid();
    for (const tab of ['Daily', 'Tower', 'Achievements', 'Campaign']) await openTab(game, tab);
    await game.frame.locator('.level-card').first().press('Enter');
    await game.board.waitFor();
    for (const key of 'hh') await editor.page.keyboard.press(key);
    await game.frame.locator('.move-card.hinted').waitFor();
    await button(game, 'Open in editor').click();
    await eventually(async () => assert.equal((await editor.activeTab())?.shows, 'grid'));
    await says(await editor.grid(), '.inspector', /Lesson/);
  });

  it("plays a pack at a phone's size, and keeps its level and moves through a reload", async () => {
    editor.write('pack/one.gfl', readFileSync('test/fixtures/not-yet/1-footstool.gfl'));
    await editor.execute('grainfall.playPack');
    const game = await editor.grid();
    await button(game, 'Phone').click();
    await game.frame.locator('.cover .primary').click();
    await game.board.waitFor();
    await editor.page.keyboard.press('ArrowRight');
    await says(game, '.counters', /Moves 1 of/);
    await editor.screenshot('game-phone');
    await editor.execute('workbench.action.webview.reloadWebviewAction');
    await eventually(async () => says(await editor.grid(), '.counters', /Moves 1 of/));
  });

  it("opens a tile's page of the codex from its tooltip in the palette", async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await button(grid, 'Mud').hover();
    await button(grid, 'Watch it in the codex').click();
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'Grainfall'));
    await says(await editor.grid(), 'article h2', /Mud/);
  });
});
