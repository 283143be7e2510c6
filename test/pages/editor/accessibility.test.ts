import assert from 'node:assert/strict';
import { playedBy } from '../../support/played';
import { appears, button, example, type GridPage, openGrid, openTab, says, usePages, verdictIs } from '../support';

interface Screen {
  /** The file's text, if not that of a level that fails a filter. */
  text?: string;
  /** Starts in paint mode, with no selection or dialog. Ends once the screen is showing. */
  show(grid: GridPage): Promise<unknown>;
}

/** A screen for each tab of a mode's inspector, which has loaded once it says the given words. */
function tabsOf(mode: string, tabs: Record<string, RegExp>): Record<string, Screen> {
  return Object.fromEntries(
    Object.entries(tabs).map(([tab, words]) => {
      async function show(grid: GridPage) {
        await button(grid, mode).click();
        await openTab(grid, tab);
        await says(grid, '.inspector', words);
      }
      return [`the ${tab} tab of ${mode}`, { show }];
    }),
  );
}

const SPIKED = 'x . r . R\n';

const SCREENS: Record<string, Screen> = {
  'the Verdict tab': { show: (grid) => verdictIs(grid, 'weak') },
  'a move of the filmstrip': { show: (grid) => grid.frame.locator('.shot').first().hover() },
  'the Board tab': { show: (grid) => openTab(grid, 'Board') },
  'the Header tab, with a wrong value': {
    async show(grid) {
      await openTab(grid, 'Header');
      await grid.frame.getByText('Filters and intended solution').click();
      await grid.frame.getByLabel(/limit/i).fill('many');
      await grid.frame.getByLabel(/limit/i).press('Enter');
      await says(grid, '.fault', /\w/);
    },
  },
  'a selection': {
    async show(grid) {
      await grid.press('ControlOrMeta+a');
      await grid.has('.selection-bar');
    },
  },
  'the ? sheet': {
    async show(grid) {
      await grid.press('?');
      await says(grid, 'dialog', /The rules/i);
    },
  },
  'the Aids tab, with repairs': {
    async show(grid) {
      await button(grid, 'Repair').first().click();
      await says(grid, '.proposal', /Real puzzle/);
    },
  },
  'the Aids tab, with variations': {
    async show(grid) {
      await grid.act({ kind: 'variations' });
      await says(grid, '.aid-results', /Replace the level/);
    },
  },
  'the heat map': {
    async show(grid) {
      await grid.press('h');
      await grid.has('.heat-legend');
    },
  },
  ...tabsOf('Play', { Watch: /solution/i, Moves: /intended/i }),
  'the map of positions': {
    async show(grid) {
      await button(grid, 'Play').click();
      await button(grid, 'Map of positions').click();
      await appears(button(grid, 'Fit the map'));
    },
  },
  'the Players tab': {
    text: SPIKED,
    async show(grid) {
      await grid.holdPlaytests(playedBy(['LuhR', 'L'], SPIKED, 4));
      await grid.act({ kind: 'playtests' });
      await says(grid, '.players', /2 of 2 tries met a spike/);
      await says(grid, '.map-legend', /thickest: 2 tries/);
      await grid.frame.locator('.players summary').first().click();
      await says(grid, '.tries', /Try 1/);
    },
  },
  ...tabsOf('Paths', { Search: /costs/, Options: /Neighbours/, Compare: /Dijkstra/, Routes: /grain/ }),
  'claims that hold and are broken': {
    text: `must: r enters R; never r enters R\n${SPIKED}`,
    show: (grid) => says(grid, '.claim[data-state=broken]', /broken/),
  },
  'the Idea tab': {
    text: example('real-puzzle.gfl'),
    async show(grid) {
      await openTab(grid, 'Idea');
      await grid.frame.locator('.idea[aria-busy=false]').getByLabel('Show the part of each piece').check();
      await grid.frame.locator('.claim-form summary').click();
    },
  },
  'a broken file, with a refused stroke': {
    text: 'r.?\n..R\n',
    async show(grid) {
      await says(grid, '.banner.error', /Line 1/);
      await grid.press('Enter');
      await says(grid, '.notice', /Mend/);
    },
  },
  'an empty file': { text: '', show: (grid) => says(grid, '.banner', /no board/) },
  'the changes': {
    text: SPIKED,
    async show(grid) {
      await grid.act({ kind: 'showChanges' });
      await says(grid, '.changes[aria-busy=false]', /Par/);
    },
  },
};

describe("the editor's accessibility", () => {
  const pages = usePages();

  it('axe finds no violation on any screen in any theme', async () => {
    const usual = example('bot-wins.gfl');
    const grid = await openGrid(pages, usual);
    const found: string[] = [];
    for (const [name, { text = usual, show }] of Object.entries(SCREENS)) {
      if (text !== (await grid.text())) await grid.retype(text);
      await show(grid);
      // What a search has yet to replace is dimmed on purpose.
      await grid.until(async () => assert.equal(await grid.frame.locator('.stale').count(), 0));
      found.push(...(await grid.violationsInEachTheme()).map((violation) => `${name}: ${violation}`));
      await grid.page.keyboard.press('Escape');
      await button(grid, 'Paint').click();
      await openTab(grid, 'Verdict');
    }
    assert.deepEqual(found, []);
  });
});
