import assert from 'node:assert/strict';
import axe from 'axe-core';
import { button, example, type Grid, openTab, retype, says, useEditor, verdictIs } from './support';

interface Screen {
  /** The file's text, if not that of a level that fails a filter. */
  text?: string;
  /** Starts in paint mode, with no selection or dialog. Ends once the screen is showing. */
  show(grid: Grid): Promise<unknown>;
}

const SCREENS: Record<string, Screen> = {
  'the Verdict tab': { show: (grid) => verdictIs(grid, 'weak') },
  'the Board tab': { show: (grid) => openTab(grid, 'Board') },
  'the Header tab, with a wrong value': {
    async show(grid) {
      await openTab(grid, 'Header');
      await grid.frame.locator('summary').click();
      await grid.frame.getByLabel(/limit/i).fill('many');
      await grid.frame.getByLabel(/limit/i).press('Enter');
      await says(grid, '.fault', /\w/);
    },
  },
  'a selection': {
    async show(grid) {
      await grid.press('ControlOrMeta+a');
      await grid.frame.locator('.selection-bar').waitFor();
    },
  },
  'the ? sheet': {
    async show(grid) {
      await grid.press('?');
      await says(grid, 'dialog', /The rules/i);
    },
  },
  Play: {
    async show(grid) {
      await button(grid, 'Play').click();
      await says(grid, '.place', /\w/);
    },
  },
  Paths: {
    async show(grid) {
      await button(grid, 'Paths').click();
      await says(grid, '.inspector', /searched/);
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
};

/** Runs inside the grid's own frame, since the workbench around it is not ours to mend. */
function violationsIn(grid: Grid) {
  return grid.frame.locator('html').evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    // Preloading would fetch the style sheet again, which the page's policy forbids.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      preload: false,
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  });
}

describe('accessibility', () => {
  const editor = useEditor();

  for (const theme of ['light', 'dark', 'high contrast'] as const) {
    it(`axe finds no violation on any screen in the ${theme} theme`, async () => {
      const usual = example('bot-wins.gfl');
      const grid = await editor.open('a.gfl', usual);
      await editor.setTheme(theme);
      const frame = await (await grid.board.elementHandle())!.ownerFrame();
      await frame!.evaluate(axe.source);
      const found: string[] = [];
      for (const [name, { text = usual, show }] of Object.entries(SCREENS)) {
        if (text !== (await editor.text('a.gfl'))) await retype(editor, 'a.gfl', text);
        await show(grid);
        found.push(...(await violationsIn(grid)).map((violation) => `${name}: ${violation}`));
        await editor.page.keyboard.press('Escape');
        await button(grid, 'Paint').click();
        await openTab(grid, 'Verdict');
      }
      assert.deepEqual(found, []);
    });
  }
});
