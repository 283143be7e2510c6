import { readFileSync } from 'node:fs';
import { ALL_TRICKS } from '../../../src/core/tricks';
import { CAMPAIGN } from '../../support/campaign';
import { appears, openTab, pseudo, type TestPage, usePages } from '../support';
import { openGame, SMALL_PACK } from '../support/game-page';
import { choose, clickEach, type Screens, shown, tour } from './tour';

const KEYS: Record<string, string> = { R: 'ArrowRight', L: 'ArrowLeft', F: 'Space' };
const [{ folder, files }] = CAMPAIGN;
const FIRST_SOLUTION = /^intended: (\w+)/m.exec(readFileSync(`levels/campaign/${folder}/${files[0]}.gfl`, 'utf8'))![1];
const CONSOLE_WORDS = /\b(DEMO|STARS|UNLOCK|ACHV|SAND|SKIP|RESET)\b/g;

/** A trick's id and its claim, as a file or a command spells them. */
const TRICK_SPELLINGS = new RegExp(`"(any|s) [a-z ]+"|\\b(${ALL_TRICKS.join('|')})(?=[,.])`, 'g');

async function cheat(game: TestPage, ...words: string[]) {
  await game.frame.locator('h1').click();
  await game.pressShiftTwice();
  for (const word of words) {
    await game.frame.locator('dialog input').fill(word);
    await game.page.keyboard.press('Enter');
    await game.drawn();
  }
}

async function start(game: TestPage, tab: string) {
  await openTab(game, pseudo(tab));
  await game.frame.locator('.poster button').click();
  await appears(game.board);
  await game.press('ArrowRight', 'z');
  await game.frame.locator('.bar button').first().click();
}

const SCREENS: Screens<TestPage> = {
  'a level, with a hint': async (game) => {
    await game.frame.locator('.level-card').first().click();
    await game.press('h', 'h');
    await shown(game, '.hinted');
  },
  'the keys': async (game) => {
    await game.press('?');
    await shown(game, 'dialog');
    await game.page.keyboard.press('Escape');
  },
  'a win': async (game) => {
    await game.press(...[...FIRST_SOLUTION].map((move) => KEYS[move]));
    await shown(game, '.round-end .codicon-star-full');
    await game.page.keyboard.press('Escape');
  },
  'the daily': (game) => start(game, 'Daily'),
  'the tower': (game) => start(game, 'Tower'),
  'the tabs': (game) => clickEach(game, '[role=tab]'),
  'the codex': async (game) => {
    await choose(game, 'Codex');
    await clickEach(game, '.codex-pages button');
    await game.page.keyboard.press('Escape');
  },
  'the console': async (game) => {
    await cheat(game, '?', 'UNLOCK', 'SAND', 'ACHV', 'STARS', 'DEMO');
    await game.page.keyboard.press('Escape');
    await clickEach(game, '[role=tab]');
  },
  'a demonstration': async (game) => {
    await openTab(game, pseudo('Campaign'));
    await game.frame.locator('.level-card').nth(5).click();
    await appears(game.board);
    await cheat(game, 'DEMO');
    await choose(game, 'Open in editor');
  },
};

describe('the game in a pseudo-language', () => {
  const pages = usePages();

  it('has no word that went round the catalogue', async () => {
    await tour(await openGame(pages, { language: 'pseudo' }), SCREENS, [CONSOLE_WORDS, TRICK_SPELLINGS]);
  });

  it('has none in a pack either', async () => {
    const screens: Screens<TestPage> = {
      'a win, and the ending': async (game) => {
        await choose(game, 'Phone');
        await choose(game, 'Play');
        await game.press('h', 'ArrowRight');
        await shown(game, '.round-end');
        await game.page.keyboard.press('Enter');
        await shown(game, '.finale');
      },
    };
    await tour(await openGame(pages, { language: 'pseudo' }, SMALL_PACK), screens, [/\.gfl/g]);
  });
});
