import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Playtest } from '../../../src/playtests/playtest';
import type { GridAction } from '../../../src/protocol/to-webview';
import type { GridHost, GridHostOptions } from '../../support/grid-host';
import type { PageOptions, Pages } from './pages';
import { TestPage } from './test-page';

declare const gridHost: GridHost;

export type GridOptions = PageOptions & Pick<GridHostOptions, 'name' | 'readOnly' | 'budget' | 'settings'>;

/** The level editor's page, with a `GridHost` in place of the extension. */
export class GridPage extends TestPage {
  text() {
    return this.page.evaluate(() => gridHost.text);
  }

  /** Waits until the document reads so. */
  becomes(text: string) {
    return this.until(async () => assert.equal(await this.text(), text));
  }

  /** Whether the document has ever been changed, even if the change was undone. */
  wasEdited() {
    return this.page.evaluate(() => gridHost.version > 1);
  }

  /** Replaces the text, as typing or a change on disk does. */
  retype(text: string) {
    return this.page.evaluate((text) => gridHost.retype(text), text);
  }

  holdPlaytests(playtests: readonly Playtest[]) {
    return this.page.evaluate((playtests) => gridHost.holdPlaytests(playtests), playtests);
  }

  /** What a command would ask of the grid. */
  act(action: GridAction) {
    return this.page.evaluate((action) => gridHost.act(action), action);
  }

  /** What the page has asked of the workbench. */
  requests() {
    return this.page.evaluate(() => gridHost.requests);
  }
}

/** Opens a level's text in the editor's page. Sand falls at ten times the usual speed, unless `motion` is set. */
export async function openGrid(pages: Pages, text: string, options: GridOptions = {}) {
  const { name, readOnly, budget, settings, motion } = options;
  const given = { text, name, readOnly, budget, settings: { fallSpeed: motion ? 1 : 10, ...settings } };
  const grid = await pages.open(join(__dirname, 'in-page', 'grid.ts'), { ...options, given, as: GridPage });
  await grid.has('.workspace');
  return grid;
}
