import assert from 'node:assert/strict';
import { smallPack } from '../support/playable-pack';
import { tour } from './language/tour';
import { appears, button, eventually, type PageOptions, pseudo, says, usePages } from './support';
import { openPublished, type PublishedPage } from './support/published-page';

const PACK = smallPack();
const LEVELS = PACK.chapters.flatMap(({ levels }) => levels);
const PACKS_WORDS =
  /Not Yet|\bUs\b|Small chambers.*|That was all|Early|Late|Footstool|Doorman|Mind the Spikes|Red can go.*/g;

/** Every screen in turn, with Enter as the way on. `say` gives a button's name. */
function screens(say = (english: string) => english): Record<string, (game: PublishedPage) => Promise<unknown>> {
  const dialog = (name: string) => async (game: PublishedPage) => {
    if (await game.page.locator('dialog').count()) await game.keys('Escape');
    await button(game, say(name)).click();
    await appears(game.page.locator('dialog'));
  };
  return {
    title: (game) => game.shows('title'),
    help: dialog('How to play'),
    codex: dialog('Codex'),
    playtest: async (game) => {
      await dialog('Playtest')(game);
      await button(game, say('Copy')).click();
      await eventually(async () => assert.match(await game.clipboard(), /^GFP1:/));
    },
    stars: dialog('Carry your stars'),
    levels: async (game) => {
      await game.keys('Escape');
      await button(game, say('Levels')).click();
      await game.shows('levels');
    },
    hints: async (game) => {
      await game.keys('Enter');
      await game.shows('round');
      await game.keys('h', 'h');
      await appears(game.page.locator('.hinted'));
    },
    loss: (game) => game.finish('FFFFFFF'),
    win: async (game) => {
      await game.keys('Enter');
      await game.finish(LEVELS[0].solution);
    },
    ending: async (game) => {
      for (const { solution } of LEVELS.slice(1)) {
        await game.keys('Enter');
        await game.finish(solution);
      }
      await game.keys('Enter');
      await game.shows('ending');
    },
  };
}

describe('the screens of a published game', () => {
  const pages = usePages();
  const looks: PageOptions[] = [
    { theme: 'light', width: 390, height: 844 },
    { theme: 'dark', width: 844, height: 390 },
  ];

  for (const look of looks) {
    it(`have a Playtest button and no violation, ${look.theme} at ${look.width} × ${look.height}`, async () => {
      const game = await openPublished(pages, PACK, look);
      for (const [name, show] of Object.entries(screens())) {
        await show(game);
        assert.deepEqual(await game.violations(), [], name);
        const { x, width } = (await game.page.locator('.bar button', { hasText: /^Playtest$/ }).boundingBox())!;
        assert.ok(x + width <= look.width!, name);
      }
    });
  }

  it('have no word that went round the catalogue', async () => {
    await tour(await openPublished(pages, PACK, { language: 'pseudo' }), screens(pseudo), [PACKS_WORDS]);
  });

  it('take swipes, sound and celebrate a win, and remember the stars and the mute', async () => {
    const game = await openPublished(pages, PACK, { width: 390, height: 844, motion: true });
    const { page } = game;
    await page.evaluate(() => {
      const { prototype } = OscillatorNode;
      prototype.start = new Proxy(prototype.start, {
        apply: (start, tone, args) => ((document.body.dataset.sounded = 'yes'), Reflect.apply(start, tone, args)),
      });
    });
    await game.keys('Enter');
    await game.shows('round');
    for (let swipe = 0; swipe < 4; swipe++) {
      await page.mouse.move(300, 400);
      await page.mouse.down();
      await page.mouse.move(150, 420);
      await page.mouse.up();
    }
    await appears(page.locator('.confetti i').first());
    assert.equal(await page.locator('body').getAttribute('data-sounded'), 'yes');
    await game.keys('m');
    await page.reload();
    assert.equal(await button(game, 'Mute').getAttribute('aria-pressed'), 'true');
    await says(game, '.round-end', /Won in 4 moves/);
    await game.keys('Enter');
    await appears(page.getByRole('heading', { name: '2 Doorman' }));
  });
});
