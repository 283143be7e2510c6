// The file that `gfl publish` writes, as its players meet it.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Frame, Page } from 'playwright-core';
import { root } from '../../scripts/lib/system.mjs';
import { playtestsIn } from '../../src/playtests/read';
import { dataIn, examplePack, HOSTILE, publishing } from '../support/published';
import { appears, eventually, usePages } from './support';

/** Nothing listens there: the test answers the browser's requests. */
const ADDRESS = 'http://127.0.0.1/';
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
const KEYS = { L: 'ArrowLeft', R: 'ArrowRight', F: 'Space' };
const SWIPES = { L: [-90, 0], R: [90, 0], F: [0, 90] };

const EXAMPLE = examplePack('not-yet');
const [FIRST, SECOND] = Object.values(EXAMPLE);
const HOSTILE_LEVEL = FIRST.replace(/^hint:.*\n/m, '').replace(/^title:.*/m, `title: ${HOSTILE}\nhint: ${HOSTILE}`);

const button = (game: Page | Frame, name: string) => game.getByRole('button', { name, exact: true });
const shows = (game: Page | Frame, words: string | RegExp) => appears(game.getByText(words).first());

async function press(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

async function swipe(page: Page, moves: string) {
  const touch = await page.context().newCDPSession(page);
  const box = (await page.locator('.board-area').boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (const move of moves) {
    const [across, down] = SWIPES[move];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + across, y: y + down }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}

async function playtestCode(game: Page | Frame) {
  await button(game, 'Playtest').click();
  const code = game.getByRole('textbox', { name: 'Your code' });
  assert.equal(await code.isEditable(), false);
  return code.inputValue();
}

describe('a published file', () => {
  const pages = usePages();
  const folder = publishing({
    ...EXAMPLE,
    'hostile/1-footstool.gfl': HOSTILE_LEVEL,
    'hostile/grainfall-pack.json': JSON.stringify({ title: HOSTILE, author: HOSTILE, intro: HOSTILE, ending: HOSTILE }),
  });
  const address = (name: string) => pathToFileURL(folder.path(name)).href;
  let solutions: string[];

  async function open(name: string, options: BrowserContextOptions) {
    const { page } = await pages.blank(options);
    await page.goto(address(name));
    return page;
  }

  async function statistics(...codes: string[]) {
    const { stdout, stderr } = await folder.gfl('playtest', 'not-yet', ...codes, '--format', 'json');
    assert.equal(stderr, '');
    return JSON.parse(stdout).map(({ players, won, tries, undos, hints }) => ({ players, won, tries, undos, hints }));
  }

  before(async () => {
    const { chapters } = dataIn(await folder.publish('not-yet', 'not-yet.html'), 'pack');
    solutions = chapters[0].levels.map(({ solution }) => solution);
  });

  it('is played from file: on a desktop and on a phone, asks for nothing, and gives both playtests back', async () => {
    const { page: desktop } = await pages.blank(DESKTOP);
    const asked: string[] = [];
    desktop.on('request', (request) => asked.push(request.url()));
    await desktop.goto(address('not-yet.html'));
    for (const solution of solutions.slice(0, 3)) {
      await desktop.keyboard.press('Enter');
      await appears(desktop.locator('canvas').first());
      await press(desktop, solution);
      await shows(desktop, `Won in ${solution.length} moves`);
    }
    const winner = await playtestCode(desktop);
    assert.deepEqual(asked, [address('not-yet.html')]);

    const phone = await open('not-yet.html', PHONE);
    await button(phone, 'Play').tap();
    await swipe(phone, solutions[0]);
    await button(phone, 'Next level').tap();
    await swipe(phone, solutions[1].slice(0, 2));
    // What is pressed while the sand falls waits its turn, and is recorded only then.
    const counts = (moves: number) => shows(phone, new RegExp(`Moves ${moves} of`));
    await counts(2);
    await button(phone, 'Undo').tap();
    await counts(1);
    await button(phone, 'Restart').tap();
    await counts(0);
    await button(phone, 'Hint').tap();
    await shows(phone, /Look at the lit/);
    await swipe(phone, solutions[1][0]);
    await counts(1);
    const quitter = await playtestCode(phone);

    assert.deepEqual((await statistics(winner, quitter)).slice(0, 3), [
      { players: 2, won: 2, tries: 2, undos: 0, hints: 0 },
      { players: 2, won: 1, tries: 3, undos: 1, hints: 1 },
      { players: 1, won: 1, tries: 1, undos: 0, hints: 0 },
    ]);
  });

  for (const [size, options] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
    it(`plays in a sandboxed frame on a ${size}, with no storage or clipboard, and keeps its keys`, async () => {
      const { page } = await pages.blank(options);
      const outer = `<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <body style="margin: 0; height: 400vh"><iframe sandbox="allow-scripts" src="game" style="border: 0; width: 100%; height: 90vh"></iframe>`;
      await page.route(`${ADDRESS}**`, (route) => {
        const body = route.request().url() === ADDRESS ? outer : folder.read('not-yet.html');
        return route.fulfill({ contentType: 'text/html', body });
      });
      await page.goto(ADDRESS);
      const game = page.frames()[1];
      await assert.rejects(game.evaluate('localStorage'), /SecurityError/);
      await shows(game, /Progress is not kept/);

      await game.getByRole('heading').first().click();
      for (const key of ['ArrowDown', 'Space', 'PageDown', 'End', 'Enter']) await page.keyboard.press(key);
      await appears(game.locator('[data-screen=round]'));
      await press(page, solutions[0]);
      await shows(game, /Won in/);
      for (const key of ['Space', 'ArrowDown', 'Escape', 'ArrowDown', 'End']) await page.keyboard.press(key);

      const code = await playtestCode(game);
      await game.getByRole('textbox', { name: 'Your code' }).click();
      for (const key of ['Space', 'ArrowDown']) await page.keyboard.press(key);
      assert.equal((await statistics(code))[0].won, 1);
      assert.equal(await page.evaluate(() => scrollY), 0);
    });

  it('spends no move on a pinch, a cancelled touch, a held key or a double tap on Next Level', async () => {
    const page = await open('not-yet.html', PHONE);
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    const touch = await page.context().newCDPSession(page);
    const send = (type, ...xs: number[]) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 350, id })) });
    for (const [type, ...xs] of [
      ['touchStart', 180, 220],
      ['touchMove', 90, 310],
      ['touchEnd'],
      ['touchStart', 180],
      ['touchMove', 300],
      ['touchCancel'],
    ] as [string, ...number[]][])
      await send(type, ...xs);
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(KEYS[solutions[0][0]]);
    await page.keyboard.up(KEYS[solutions[0][0]]);
    await shows(page, /Moves 1 of/);
    await press(page, solutions[0].slice(1));
    await appears(button(page, 'Next level'));
    const box = (await button(page, 'Next level').boundingBox())!;
    const [timestamp, touchPoints] = [Date.now() / 1000, [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }]];
    for (const type of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const)
      await touch.send('Input.dispatchTouchEvent', {
        type,
        timestamp,
        touchPoints: type === 'touchStart' ? touchPoints : [],
      });
    await shows(page, 'Doorman');
    await page.keyboard.press('r');
    const { levels } = playtestsIn(await playtestCode(page))[0].playtest!;
    assert.deepEqual(
      levels.map(({ events }) => events),
      [`o${solutions[0]}`, 'o'],
    );
  });

  it('keeps its level and moves through a reload, and on Back closes a dialog or goes up one screen', async () => {
    const page = await open('not-yet.html', PHONE);
    await page.keyboard.press('Enter');
    await press(page, solutions[0].slice(0, 2));
    await shows(page, /Moves 2 of/);
    await page.reload();
    await shows(page, /Moves 2 of/);
    await button(page, 'Playtest').click();
    await button(page, 'Copy').click();
    await shows(page, /^Copied|clipboard is blocked/);
    await page.getByLabel('Your name').fill('Mei');
    await shows(page, /Copy it again/);
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'detached' });
    await shows(page, /Moves 2 of/);
    // The game's own way back must leave no entry behind.
    for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
    await page.waitForFunction(() => history.state.depth === 2 && history.state.remembered.place.moves === '');
    for (const screen of ['levels', 'title']) {
      await page.goBack();
      await page.locator(`[data-screen=${screen}]`).waitFor();
    }
    await page.goBack();
    assert.equal(page.url(), 'about:blank');
  });

  it('gives the chamber two fifths of any screen, with hints showing, and has Play in sight', async () => {
    const page = await open('not-yet.html', PHONE);
    const sizes = [
      [320, 454],
      [375, 553],
      [568, 280],
      [844, 390],
      [390, 750],
    ];
    const atEachSize = async (check: (height: number) => Promise<boolean>) => {
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        await eventually(async () => assert.ok(await check(height), `${width} × ${height}`));
      }
    };
    const bottomOf = async (name: string) => button(page, name).evaluate((each) => each.getBoundingClientRect().bottom);
    await atEachSize(async (height) => (await bottomOf('Play')) <= height);
    for (const key of ['Enter', 'h', 'h', 'h']) await page.keyboard.press(key);
    await appears(page.locator('.hinted'));
    await atEachSize(async (height) => {
      const area = (await page.locator('.board-area').boundingBox())!;
      return area.height - 16 >= 0.4 * height && (await bottomOf('Hint')) <= height;
    });
    await button(page, 'Put the hints away').tap();
    assert.equal(await page.locator('.level-hint').count(), 0);
  });

  it('keeps the chamber and every word in sight when a try ends', async () => {
    const page = await open('not-yet.html', PHONE);
    await page.keyboard.press('Enter');
    for (let move = 1; move <= 7; move++) {
      await press(page, 'F');
      await shows(page, new RegExp(`Moves ${move} of`));
    }
    await appears(button(page, 'Rewind'));
    for (const [width, height] of [
      [320, 454],
      [568, 280],
      [667, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await eventually(async () => {
        const [bar, board, card, title, back] = await Promise.all(
          ['.bar', '.board-area', '.round-end', '.round-end h2', '.take-backs'].map(
            async (part) => (await page.locator(part).boundingBox())!,
          ),
        );
        const isClear = card.y >= board.y + board.height - 1 || card.x >= board.x + board.width - 1;
        assert.ok(isClear && title.y >= bar.height && back.y + back.height <= height, `${width} × ${height}`);
      });
    }
  });

  it('says so in words where its script cannot run', async () => {
    const page = await open('not-yet.html', PHONE);
    assert.equal(await page.getByText(/could not run/).isVisible(), false);
    const { page: scriptless } = await pages.blank({ javaScriptEnabled: false });
    await scriptless.goto(address('not-yet.html'));
    assert.equal(await scriptless.getByText(/could not run/).isVisible(), true);
    await scriptless.close();
  });

  it('holds six levels in under 300 KiB', () => {
    assert.ok(statSync(folder.path('not-yet.html')).size < 300 * 1024);
  });

  it("shows users' text as text, keeps each pack's progress apart, and keeps stars in a new edition", async () => {
    await folder.publish('hostile', 'hostile.html');
    const page = await open('hostile.html', DESKTOP);
    const textsShown = (count: number) =>
      eventually(async () => {
        assert.equal((await page.innerText('#app')).split(HOSTILE).length - 1, count);
        assert.equal(await page.locator('img[src=x]').count(), 0);
      });
    assert.equal(await page.title(), HOSTILE);
    await textsShown(3);
    await page.keyboard.press('Enter');
    await button(page, 'Hint').click();
    await textsShown(2);
    await press(page, solutions[0]);
    await button(page, 'See the ending').click();
    await textsShown(2);

    // Its first level has the same name and board.
    await page.goto(address('not-yet.html'));
    await appears(button(page, 'Play'));

    folder.write('hostile/0-new.gfl', SECOND);
    await folder.publish('hostile', 'hostile.html');
    await page.goto(address('hostile.html'));
    await shows(page, '3 of 6');
  });

  it('holds the campaign in under 400 KiB, and speaks Chinese to a Chinese browser', async () => {
    const html = await folder.publish(join(root, 'levels', 'campaign'), 'campaign.html');
    const { size } = statSync(folder.path('campaign.html'));
    assert.ok(size < 400 * 1024, `${size} bytes`);
    assert.equal(dataIn(html, 'pack').chapters.flatMap(({ levels }) => levels).length, 57);
    const page = await open('campaign.html', { ...PHONE, locale: 'zh-CN' });
    const english = async () => (await page.innerText('#app')).replace('Grainfall', '').match(/[a-z]{3,}/g);
    assert.equal(await english(), null);
    await page.keyboard.press('Enter');
    await page.keyboard.press('h');
    await appears(page.locator('.level-hint'));
    assert.equal(await english(), null);
    await page.keyboard.press('Escape');
    await appears(page.locator('[data-screen=levels]'));
    assert.equal(await english(), null);
  });
});
