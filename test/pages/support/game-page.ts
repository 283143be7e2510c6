import { join } from 'node:path';
import type { PackSource } from '../../../src/game/pack-source';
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

/** One level that `R` wins, and one that cannot be played. Its words are digits, which belong to no language. */
export const SMALL_PACK: PackSource = {
  name: '0',
  levels: [
    { path: '1/2.gfl', text: 'title: 22\nhint: 33\n\n. . .\nr . R\n' },
    { path: '4.gfl', text: 'r # R\n' },
  ],
  packFiles: [{ folder: '', text: '{ "title": "55", "author": "66", "intro": "77", "ending": "88" }' }],
};

/** Opens the game, or a pack, at its menu, with no progress. Sand falls at ten times the usual speed. */
export async function openGame(pages: Pages, options: PageOptions = {}, pack?: PackSource) {
  const game = await pages.open(join(__dirname, 'in-page', pack ? 'pack-game.ts' : 'game.ts'), {
    ...options,
    given: pack,
    as: GamePage,
  });
  await game.has('.screen');
  return game;
}
