import assert from 'node:assert/strict';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchBrowser } from '../../../scripts/lib/browser.mjs';
import { PATIENCE_MS } from '../../support/eventually';
import { trackPending } from './in-page/pending';
import { LANGUAGES } from './languages';
import { serve, siteAddress } from './site';
import { TestPage, untilAtRest } from './test-page';
import type { Theme } from './themes';

export interface PageOptions {
  theme?: Theme;
  language?: keyof typeof LANGUAGES;
  width?: number;
  height?: number;
  /** Device pixels to each CSS pixel. */
  scale?: number;
  /** Motion is reduced unless this is set. */
  motion?: boolean;
}

export interface EntryOptions<Opened> extends PageOptions {
  /** JSON for the entry file, which reads it with `given()`. */
  given?: unknown;
  /** A subclass with helpers for this kind of page. */
  as?: new (page: Page, theme: Theme) => Opened;
}

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** The pages of one browser. Each has storage of its own. */
export class Pages {
  private browser?: Promise<Browser>;
  private readonly opened: TestPage[] = [];
  private readonly errors: string[] = [];
  /** The tab that one test leaves to the next, which halves the cost of opening a page. */
  private keptTab?: Page;

  async stop() {
    const { browser } = this;
    this.browser = this.keptTab = undefined;
    await (await browser)?.close();
  }

  /** Bundles a file and runs it in a new page, by default as large as an editor in a 1400 × 900 window. */
  async open<Opened extends TestPage = TestPage>(entry: string, options: EntryOptions<Opened> = {}) {
    const { theme = 'dark', width = 1050, height = 780, scale, motion, given, as = TestPage } = options;
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page =
      scale === undefined && !this.opened.some(({ page }) => page === this.keptTab)
        ? (this.keptTab ??= await this.newTab({ permissions }))
        : await this.newTab({ permissions, deviceScaleFactor: scale });
    const opened = new as(page, theme) as Opened;
    this.opened.push(opened);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: motion ? 'no-preference' : 'reduce', colorScheme: 'light' });
    await page.goto(await serve(entry, () => opened.theme, LANGUAGES[options.language ?? 'en'], given));
    return opened;
  }

  /** An empty page, for a test that brings its own HTML. */
  async blank(options: BrowserContextOptions) {
    const opened = new TestPage(await this.newTab({ reducedMotion: 'reduce', ...options }), 'light');
    this.opened.push(opened);
    return opened;
  }

  /** Tries an assertion whenever an open page changes. It fails once nothing is pending in any. */
  until<Result>(assertion: () => Result | Promise<Result>) {
    return untilAtRest(this.opened, assertion);
  }

  /** Runs a test and closes its pages. It fails on a page's uncaught or logged error, and then leaves screenshots. */
  async watch(name: string, test: () => unknown) {
    try {
      try {
        await test();
      } finally {
        await this.assertNoErrors();
      }
    } catch (error) {
      // A page that has crashed gives no picture, and the test's own failure says more.
      await Promise.allSettled(this.opened.map((page, index) => page.screenshot(`failed ${index + 1} ${name}`)));
      this.keptTab = undefined;
      throw error;
    } finally {
      for (const { page } of this.opened.splice(0))
        await (page === this.keptTab ? clear(page) : page.context().close());
      this.errors.length = 0;
    }
  }

  private async newTab(options: BrowserContextOptions) {
    const context = await (await (this.browser ??= launchBrowser())).newContext(options);
    // tsx wraps named functions in a helper that does not travel with their source into a page.
    await context.addInitScript(`globalThis.__name = (named) => named; (${trackPending})()`);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (event) => this.errors.push(event.error().stack || event.error().message));
    context.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    return context.newPage();
  }

  private async assertNoErrors() {
    // The round trip lets a last report arrive.
    await Promise.allSettled(this.opened.map((page) => page.drawn()));
    if (this.errors.length > 0) throw new Error(`A page reported errors:\n${this.errors.join('\n')}`);
  }
}

/** Leaves a tab as a new one is: no page or storage, nothing held down, and the pointer outside. */
async function clear(page: Page) {
  await page.goto(await siteAddress());
  await Promise.all([...MODIFIERS.map((key) => page.keyboard.up(key)), page.mouse.up()]);
  await page.mouse.move(-1, -1);
}

/** One browser serves all the tests of a process, and ends with it. */
const pages = new Pages();

export const eventually = pages.until.bind(pages);

export function appears(element: Locator) {
  return eventually(async () => assert.ok(await element.isVisible(), `The page does not show ${element}.`));
}

export function goes(element: Locator) {
  return eventually(async () => assert.equal(await element.count(), 0, `The page still has ${element}.`));
}

/** Call inside `describe`. A test's pages are closed when it ends. */
export function usePages() {
  // An error thrown by a hook would skip the rest of the suite, so the check becomes part of the test.
  beforeEach('watch the pages', function () {
    const test = this.currentTest!;
    const body = test.fn as Mocha.AsyncFunc;
    test.fn = function (this: Mocha.Context) {
      return pages.watch(test.fullTitle(), () => body.call(this));
    };
  });
  return pages;
}

/** The same outside mocha, for a script run with `npx tsx`. */
export async function withPages(action: (pages: Pages) => Promise<unknown>) {
  try {
    await pages.watch('script', () => action(pages));
  } finally {
    await pages.stop();
  }
}
