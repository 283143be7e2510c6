import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CAMPAIGN } from '../../src/game/campaign-files';
import { CODEX } from '../../src/game/codex';
import { button, eventually, type Grid, openTab, says, useEditor, verdictIs } from './support';

const KEYS: Record<string, string> = { R: 'ArrowRight', L: 'ArrowLeft', F: 'Space' };

describe('the game', () => {
  const editor = useEditor();
  const type = async (...keys: string[]) => {
    for (const key of keys) await editor.page.keyboard.press(key);
  };
  async function open() {
    await editor.setSettings({ 'grainfall.play.fallSpeed': 10 });
    await editor.command('Grainfall: Play');
    const game = await editor.grid();
    await openTab(game, 'Campaign');
    return game;
  }
  async function cheat(game: Grid, word: string) {
    await game.frame.locator('h1').click();
    await type('Shift', 'Shift');
    await game.frame.getByLabel('Word').fill(word);
    await type('Enter');
  }

  it('wins a level by keyboard for three stars and a sand-clock, with nothing of the solver in sight', async () => {
    const game = await open();
    const [{ folder, files }] = CAMPAIGN;
    const solution = /^intended: (\w+)/m.exec(readFileSync(`levels/campaign/${folder}/${files[0]}.gfl`, 'utf8'))![1];
    await says(game, '.clocks', /3/);
    await button(game, /^Begin: /).press('Enter');
    await game.frame.locator('.level-hint').waitFor();
    assert.equal(await game.frame.locator('.move-card canvas').count(), 3);
    assert.equal(await game.frame.locator('.rating').count(), 0);
    await type('h');
    await game.frame.locator(`[data-move=${solution[0]}].hinted`).waitFor();
    await says(game, '.clocks', /2/);
    await type(...[...solution].map((move) => KEYS[move]));
    await says(game, '.round-end', new RegExp(`Won in ${solution.length} moves[^]*sand-clock`));
    await game.frame.getByRole('img', { name: '3 stars' }).waitFor();
    await says(game, '.clocks', /3/);
    await type('Enter');
    await says(game, 'h1', /Falling 2/);
    await type('Escape');
    await says(game, '.toolbar', /3 of 171/);
  });

  it('draws every screen', async () => {
    const game = await open();
    assert.equal(await game.frame.locator('.level-card canvas').count(), 57);
    await openTab(game, 'Achievements');
    assert.equal(await game.frame.locator('.achievements li').count(), 20);
    await openTab(game, 'Codex');
    for (const { title } of CODEX) {
      await button(game, title).click();
      await says(game, 'article h2', new RegExp(title));
      await game.frame.locator('.demonstration canvas').waitFor();
    }
    const picture = () =>
      game.frame.locator('.demonstration canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const first = await picture();
    await eventually(async () => assert.notEqual(await picture(), first));
    await openTab(game, 'Daily');
    await button(game, "Play today's level").click();
    await says(game, 'h1', /Daily \d{4}-\d\d-\d\d/);
    await type('Escape');
    await openTab(game, 'Tower');
    await button(game, 'Start the climb').click();
    await says(game, 'h1', /Floor 1/);
    await type('z');
    await says(game, '.notice', /no undo/);
    assert.equal(await button(game, 'Hint').count(), 0);
  });

  it('opens the console on Shift twice, and a copy of a level in the editor', async () => {
    const game = await open();
    await cheat(game, 'unlock');
    await eventually(async () => assert.equal(await game.frame.locator('.level-card:disabled').count(), 0));
    await type('Escape');
    await game.frame.locator('.level-card').nth(5).click();
    await game.board.waitFor();
    await cheat(game, 'DEMO');
    await says(game, '.round-end', /That is the solution/);
    await button(game, 'Open in editor').click();
    await eventually(async () => assert.equal((await editor.activeTab())?.shows, 'grid'));
    await verdictIs(await editor.grid(), 'puzzle');
  });

  it("opens a tile's page of the codex from its tooltip in the palette", async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await button(grid, 'Mud').hover();
    await button(grid, 'Watch it in the codex').click();
    await eventually(async () => assert.equal((await editor.activeTab())?.label, 'Grainfall'));
    await says(await editor.grid(), 'article h2', /Mud/);
  });
});
