import { join } from 'node:path';
import type { FromPack, ToPack } from '../../../src/protocol/pack';
import type { PageOptions, Pages } from './pages';
import { TestPage } from './test-page';

declare const packHost: { requests: FromPack[]; change(change: Partial<ToPack>): void };

export const RESULTS: ToPack['results'] = [
  {
    path: '1.gfl',
    outdated: 0,
    players: [
      { name: '1', won: true, tries: 1, seconds: 30, stoppedHere: false },
      { name: '2', won: true, tries: 4, seconds: 100, stoppedHere: false },
      { name: '3', won: false, tries: 9, seconds: 400, stoppedHere: true },
    ],
  },
  { path: '2.gfl', outdated: 2, players: [] },
];

/** The overview's page, with a folder in memory in place of the extension. */
export class PackPage extends TestPage {
  change(change: Partial<ToPack>) {
    return this.page.evaluate((change) => packHost.change(change), change);
  }

  /** What the page has posted since `ready`. */
  requests() {
    return this.page.evaluate(() => packHost.requests);
  }
}

/** Opens the overview of a folder named "pack". It takes each file's text, by its path. */
export async function openPack(pages: Pages, files: Record<string, string>, options: PageOptions = {}) {
  const pack = await pages.open(join(__dirname, 'in-page', 'pack.ts'), { ...options, given: files, as: PackPage });
  await pack.has('.tally');
  return pack;
}
