import assert from 'node:assert/strict';
import { playedBy } from '../../support/played';
import { example, goes, type GridPage, openGrid, openTab, pseudo, says, usePages, verdictIs } from '../support';
import { recordTexts } from '../support/shown-texts';
import { choose, clickEach, type Screens, shown, strayTexts, tour } from './tour';

const untitled = (name: string) => example(`${name}.gfl`).replace(/^title: .*\n/m, '');
const eachTab = (grid: GridPage) => clickEach(grid, '[role=tab]');

async function load(grid: GridPage, text: string, verdict: string) {
  await choose(grid, 'Paint');
  await openTab(grid, pseudo('Verdict'));
  await grid.retype(text);
  await verdictIs(grid, verdict);
}

async function help(grid: GridPage) {
  await grid.press('?');
  await shown(grid, 'dialog');
  await grid.page.keyboard.press('Escape');
}

async function aid(grid: GridPage, name: 'repair' | 'harder' | 'strip' | 'fillIn') {
  await grid.act({ kind: 'aid', aid: name });
  await shown(grid, '.aid-results :is(.proposal, p)');
}

async function watchAll(grid: GridPage) {
  await choose(grid, 'Play');
  await openTab(grid, pseudo('Watch'));
  await goes(grid.frame.getByText(pseudo('Looking for more to watch…')));
  await clickEach(grid, '.watch-list li:not(.playback *) > button', () => grid.press('End'));
}

const PAINT: Screens<GridPage> = {
  'a real puzzle': (grid) => verdictIs(grid, 'puzzle'),
  'the filmstrip': async (grid) => {
    await grid.frame.locator('.shot').first().hover();
    await says(grid, '.film-caption', /1/);
  },
  'the keys': help,
  'the tabs': eachTab,
  'a wrong value in the header': async (grid) => {
    await openTab(grid, pseudo('Header'));
    const limit = grid.frame.getByLabel(new RegExp(pseudo('limit'), 'i'));
    await limit.fill('?');
    await limit.press('Enter');
    await shown(grid, '.fault');
  },
  "a piece's card": async (grid) => {
    await grid.frame.locator('.palette button:has(canvas)').first().hover();
    await shown(grid, '.piece-card');
  },
  'the palette': (grid) => clickEach(grid, '.palette button'),
  'the cursor': (grid) => grid.press('ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight'),
  'a selection': async (grid) => {
    await grid.press('ControlOrMeta+a', 'ControlOrMeta+c');
    await shown(grid, '.selection-bar');
    await grid.press('Escape');
  },
  'claims and the idea': async (grid) => {
    const board = '# # B # # # .\n. . . . . . .\n. # # # # # .\nR . b . r . .\n';
    await load(grid, `must: b lands on r; never r enters R\n${board}`, 'weak');
    await shown(grid, '.claim[data-state=broken]');
    await openTab(grid, pseudo('Idea'));
    await clickEach(grid, '.idea :is(.claim-form summary, .checkbox)');
    await grid.hover(4, 3);
    await shown(grid, '.tip');
  },
  Variations: async (grid) => {
    await grid.act({ kind: 'variations' });
    await shown(grid, '.variation');
  },
  'the changes': async (grid) => {
    await grid.act({ kind: 'showChanges' });
    await shown(grid, '.changes[aria-busy=false]');
    await choose(grid, 'Hide the changes');
  },
  'a weak level': (grid) => load(grid, untitled('bot-wins'), 'weak'),
  repairs: (grid) => aid(grid, 'repair'),
  'an unsolvable level': (grid) => load(grid, untitled('unsolvable'), 'unsolvable'),
  'a refused aid': (grid) => aid(grid, 'strip'),
  'a padded puzzle': (grid) => load(grid, `locked: 0,0\n${untitled('real-puzzle')}. ~ m # # # # #\n`, 'puzzle'),
  'the heat map': async (grid) => {
    await grid.press('w', 'h');
    await shown(grid, '.heat-legend');
    await grid.hover(4, 1);
    await says(grid, '.tip', /%/);
    await grid.press('h');
  },
  Strip: (grid) => aid(grid, 'strip'),
  'Make harder': (grid) => aid(grid, 'harder'),
  'Fill in': (grid) => aid(grid, 'fillIn'),
  'a broken file, with a refused stroke': async (grid) => {
    await grid.retype('r.?\n..R\n');
    await shown(grid, '.banner.error');
    await grid.press('Enter');
    await shown(grid, '.notice');
    await eachTab(grid);
  },
  'an empty file': async (grid) => {
    await grid.retype('');
    await shown(grid, '.banner:not(.error)');
    await clickEach(grid, '.modes button', () => eachTab(grid));
  },
};

const PLAY: Screens<GridPage> = {
  "a real puzzle's playthroughs": watchAll,
  'the keys': help,
  'a hint, and why a grain rests': async (grid) => {
    await grid.press('Home', 'h');
    await shown(grid, '.hinted');
    await grid.hover(2, 4);
  },
  'the tabs': eachTab,
  'the map of positions': async (grid) => {
    await choose(grid, 'Map of positions');
    await choose(grid, 'Fit the map');
    await choose(grid, 'Map of positions');
  },
  ...Object.fromEntries(
    Object.entries({ 'bot-wins': 'weak', 'won-by-luck': 'weak', 'too-loose': 'weak', unsolvable: 'unsolvable' }).map(
      ([name, verdict]) => [name, (grid: GridPage) => load(grid, untitled(name), verdict).then(() => watchAll(grid))],
    ),
  ),
  playtests: async (grid) => {
    const text = 'x . r . R\n';
    await load(grid, 'x . r . . R\n', 'weak');
    await grid.holdPlaytests(playedBy(['LuhR', 'FFFFxL', ''], text, 4, '1.gfl'));
    await grid.act({ kind: 'playtests' });
    await shown(grid, '.outdated');
    await grid.retype(text);
    await shown(grid, '.troubles');
    await clickEach(grid, '.players summary');
    await clickEach(grid, '.players button');
  },
};

const PATHS: Screens<GridPage> = {
  'a search': async (grid) => {
    await choose(grid, 'Paths');
    await grid.press('.', '.', 'End');
  },
  'the keys': help,
  'the tree': (grid) => choose(grid, 'The search as a tree'),
  'the comparison': async (grid) => {
    await openTab(grid, pseudo('Compare'));
    await shown(grid, '.inspector tbody tr');
  },
  'the routes': async (grid) => {
    await openTab(grid, pseudo('Routes'));
    await clickEach(grid, '.tab-panel button');
  },
  'the tabs': eachTab,
};

/** A key of the file, its name, a person's, and a player's. */
const OWN_WORDS = [/^intended:/g, /\b1\.gfl/g, /Dijkstra/g, /\b[0-9a-f]{6}\b/g];

describe('the editor in a pseudo-language', () => {
  const pages = usePages();
  const open = () => openGrid(pages, untitled('every-tile'), { language: 'pseudo', name: '1.gfl' });

  for (const [mode, screens] of Object.entries({ Paint: PAINT, Play: PLAY, Paths: PATHS })) {
    it(`has no word of ${mode} that went round the catalogue`, async () => tour(await open(), screens, OWN_WORDS));
  }

  it('has none in a comparison of searches that find no path', async () => {
    const grid = await openGrid(pages, 'r . # . R\n', { language: 'pseudo', name: '1.gfl' });
    await choose(grid, 'Paths');
    await tour(grid, { 'the comparison': PATHS['the comparison'] }, OWN_WORDS);
    assert.ok((await grid.frame.locator('.comparison').innerText()).includes(pseudo('none')));
  });

  it('would show such a word, however briefly it stood', async () => {
    const grid = await open();
    await recordTexts(grid);
    await grid.page.evaluate(() => {
      document.body.insertAdjacentHTML('beforeend', '<p title="A tip">3 ḿóṽé<b>left</b></p>');
      setTimeout(() => document.body.lastElementChild!.remove());
      document.createElement('canvas').getContext('2d')!.fillText('par', 0, 0);
    });
    assert.deepEqual((await strayTexts(grid, OWN_WORDS)).sort(), ['b: left', 'canvas: par', 'p[title]: A tip']);
  });
});
