import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CAMPAIGN } from '../support/campaign';
import { CODEX } from '../../src/game/codex';
import { appears, button, eventually, openTab, says, type TestPage, usePages } from './support';
import { openGame, SMALL_PACK } from './support/game-page';

const KEYS: Record<string, string> = { R: 'ArrowRight', L: 'ArrowLeft', F: 'Space' };
const [{ folder, files }] = CAMPAIGN;
const FIRST_SOLUTION = /^intended: (\w+)/m.exec(readFileSync(`levels/campaign/${folder}/${files[0]}.gfl`, 'utf8'))![1];

/** Unlike `press`, it leaves the focus where the page has put it. */
async function type({ page }: TestPage, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function cheat(game: TestPage, word: string) {
  await game.frame.locator('h1').click();
  await game.pressShiftTwice();
  await game.frame.getByLabel('Word').fill(word);
  await type(game, 'Enter');
}

describe("the game's page", () => {
  const pages = usePages();

  it('wins a level by keyboard for three stars and a sand-clock, with nothing of the solver in sight', async () => {
    const game = await openGame(pages);
    await says(game, '.clocks', /3/);
    await type(game, 'Enter');
    await says(game, '.room', /You cannot touch the sand/);
    assert.equal(await game.frame.locator('.move-card canvas').count(), 3);
    assert.equal(await game.frame.locator('.rating').count(), 0);
    await type(game, 'h');
    await game.has('.level-hint');
    await type(game, 'h');
    await game.has(`[data-move=${FIRST_SOLUTION[0]}].hinted`);
    await says(game, '.clocks', /2/);
    await type(game, ...[...FIRST_SOLUTION].map((move) => KEYS[move]));
    await says(game, '.round-end', new RegExp(`Won in ${FIRST_SOLUTION.length} move[^]*sand-clock`));
    await appears(game.frame.locator('.round-end').getByRole('img', { name: '3 stars' }));
    await says(game, '.clocks', /3/);
    await type(game, 'Enter');
    await says(game, 'h1', /^2 /);
    await type(game, 'Escape');
    await says(game, '.bar', /3 of 171/);
  });

  it('plays a pack from its intro to its ending, and axe finds no violation', async () => {
    const game = await openGame(pages, {}, SMALL_PACK);
    await says(game, '.cover', /77/);
    await game.frame.getByText('Cannot be played: 1').click();
    await says(game, '.refusals', /4\.gfl\s*The level is unsolvable/);
    await button(game, 'Phone').click();
    await button(game, 'Play').click();
    await appears(game.frame.locator('.room.upright.touch canvas.board'));
    assert.equal(await game.frame.locator('.level-hint, .clocks').count(), 0);
    await type(game, 'h');
    await says(game, '.level-hint', /33/);
    await type(game, 'ArrowRight');
    await says(game, '.round-end', /See the ending/);
    await type(game, 'Enter');
    await says(game, '.finale', /88/);
    assert.deepEqual(await game.violations(), []);
  });

  it('draws every screen', async () => {
    const game = await openGame(pages, { motion: true });
    assert.equal(await game.frame.locator('.level-card canvas').count(), 57);
    await openTab(game, 'Achievements');
    assert.equal(await game.frame.locator('.achievements li').count(), 20);
    await button(game, 'Codex').click();
    for (const { title } of CODEX) {
      await button(game, title()).click();
      await says(game, 'article h2', new RegExp(title()));
      await game.has('.demonstration canvas');
    }
    const picture = () =>
      game.frame.locator('.demonstration canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const first = await picture();
    await eventually(async () => assert.notEqual(await picture(), first));
    await type(game, 'Escape');
    await openTab(game, 'Daily');
    await button(game, "Play today's level").click();
    await says(game, 'h1', /Daily \d{4}-\d\d-\d\d/);
    await type(game, 'Escape');
    await openTab(game, 'Tower');
    await button(game, 'Start the climb').click();
    await says(game, 'h1', /Floor 1/);
    await type(game, 'z');
    await says(game, '.notice', /no undo/);
    assert.equal(await button(game, 'Hint').count(), 0);
  });

  it("lays a chapter's cards side by side", async () => {
    const game = await openGame(pages);
    const cards = game.frame.locator('.level-card');
    const [first, second] = [await cards.nth(0).boundingBox(), await cards.nth(1).boundingBox()];
    assert.equal(second!.y, first!.y);
  });

  it('opens the console on Shift twice, and asks for a copy of a level', async () => {
    const game = await openGame(pages);
    await cheat(game, 'unlock');
    await eventually(async () => assert.equal(await game.frame.locator('.level-card:disabled').count(), 0));
    await type(game, 'Escape');
    await game.frame.locator('.level-card').nth(5).click();
    await appears(game.board);
    await cheat(game, 'DEMO');
    await says(game, '.round-end', /That is the solution/);
    await button(game, 'Open in editor').click();
    await eventually(async () =>
      assert.deepEqual(await game.copies(), [`${CAMPAIGN[1].folder}/${CAMPAIGN[1].files[1]}.gfl`]),
    );
  });

  for (const motion of [true, false]) {
    it(motion ? 'stars land one after another' : 'stars are there at once where motion is reduced', async () => {
      const game = await openGame(pages, { motion });
      await type(game, 'Enter');
      await appears(game.board);
      await type(game, ...[...FIRST_SOLUTION].map((move) => KEYS[move]));
      await appears(game.frame.locator('.round-end').getByRole('img', { name: '3 stars' }));
      const timings = await game.frame
        .locator('.round-end .codicon-star-full')
        .evaluateAll((stars) =>
          stars
            .map((star) => getComputedStyle(star))
            .map((style) => `${style.animationDelay} ${style.animationDuration}`),
        );
      assert.deepEqual(timings, motion ? ['0s 0.5s', '0.18s 0.5s', '0.36s 0.5s'] : ['0s 0s', '0s 0s', '0s 0s']);
    });
  }

  it('axe finds no violation in any theme', async () => {
    const game = await openGame(pages);
    const found: string[] = [];
    for (const tab of ['Daily', 'Tower', 'Achievements', 'Campaign']) {
      await openTab(game, tab);
      found.push(...(await game.violationsInEachTheme()).map((violation) => `${tab}: ${violation}`));
    }
    await game.frame.locator('.level-card').first().click();
    await appears(game.board);
    assert.deepEqual([...found, ...(await game.violationsInEachTheme())], []);
  });
});
