import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PageOptions, Pages } from './pages';
import { TestPage } from './test-page';

declare const copies: string[];

/** The game's page, with its real controller and workers in the browser beside it. */
export class GamePage extends TestPage {
  /** The names of the files that the game has asked to have opened in the editor. */
  copies() {
    return this.page.evaluate(() => copies);
  }
}

/** Opens the game at its menu, with no progress. Sand falls at ten times the usual speed. */
export async function openGame(pages: Pages, options: PageOptions = {}) {
  const expose = { readLevel: (path: string) => readFile(join('levels', path), 'utf8') };
  const game = await pages.open(join(__dirname, 'in-page', 'game.ts'), { ...options, expose, as: GamePage });
  await game.frame.locator('.level-card').first().waitFor();
  return game;
}
