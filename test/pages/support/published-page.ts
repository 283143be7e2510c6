import { join } from 'node:path';
import type { PlayablePack } from '../../../src/game/pack';
import type { PageOptions, Pages } from './pages';
import { TestPage } from './test-page';

const KEYS: Record<string, string> = { R: 'ArrowRight', L: 'ArrowLeft', F: 'Space' };

export class PublishedPage extends TestPage {
  /** As a player presses them: the focus is wherever the page has put it. */
  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  shows(screen: 'title' | 'levels' | 'round' | 'ending') {
    return this.has(`[data-screen=${screen}]`);
  }

  async finish(moves: string) {
    await this.has('.move-card:enabled');
    await this.keys(...[...moves].map((move) => KEYS[move]));
    await this.has('.round-end');
  }
}

export async function openPublished(pages: Pages, pack: PlayablePack, options: PageOptions = {}) {
  const entry = join(__dirname, 'in-page', 'published.ts');
  const game = await pages.open(entry, { ...options, given: pack, as: PublishedPage });
  await game.page.emulateMedia({ colorScheme: game.theme === 'light' ? 'light' : 'dark' });
  await game.shows('title');
  return game;
}
