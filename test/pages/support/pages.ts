import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser } from '../../../scripts/lib/browser.mjs';
import { PATIENCE_MS } from '../../support/eventually';
import { LANGUAGES } from './languages';
import { ADDRESS, serve } from './site';
import { TestPage } from './test-page';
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
  /** Functions of the test that the page can call as globals. They answer with a promise. */
  expose?: Record<string, (...args: never[]) => unknown>;
  /** A subclass with helpers for this kind of page. */
  as?: new (page: Page, theme: Theme) => Opened;
}

/** The pages of one browser. Each has storage of its own. */
export class Pages {
  private browser?: Browser;
  private readonly opened: TestPage[] = [];
  private readonly errors: string[] = [];

  async start() {
    this.browser = await launchBrowser();
  }

  async stop() {
    await this.browser?.close();
  }

  /** Bundles a file and runs it in a new page, by default as large as an editor in a 1400 × 900 window. */
  async open<Opened extends TestPage = TestPage>(entry: string, options: EntryOptions<Opened> = {}) {
    const { theme = 'dark', width = 1050, height = 780, scale, motion, given, expose = {}, as = TestPage } = options;
    const context = await this.browser!.newContext({
      viewport: { width, height },
      deviceScaleFactor: scale,
      reducedMotion: motion ? 'no-preference' : 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    this.listenTo(context);
    // tsx wraps named functions in a helper that does not travel with their source into `evaluate`.
    await context.addInitScript(`globalThis.__name = (named) => named; globalThis.given = ${JSON.stringify(given)}`);
    for (const [name, callback] of Object.entries(expose)) await context.exposeFunction(name, callback);
    const opened = new as(await context.newPage(), theme) as Opened;
    this.opened.push(opened);
    await serve(context, entry, () => opened.theme, LANGUAGES[options.language ?? 'en']);
    await opened.page.goto(ADDRESS);
    return opened;
  }

  /** An empty page, for a test that brings its own HTML. */
  async blank(options: BrowserContextOptions) {
    const context = await this.browser!.newContext({ reducedMotion: 'reduce', ...options });
    this.listenTo(context);
    const opened = new TestPage(await context.newPage(), 'light');
    this.opened.push(opened);
    return opened;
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
      throw error;
    } finally {
      for (const { page } of this.opened.splice(0)) await page.context().close();
      this.errors.length = 0;
    }
  }

  private listenTo(context: BrowserContext) {
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (event) => this.errors.push(event.error().stack || event.error().message));
    context.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  private async assertNoErrors() {
    // The round trip lets a last report arrive.
    await Promise.allSettled(this.opened.map((page) => page.drawn()));
    if (this.errors.length > 0) throw new Error(`A page reported errors:\n${this.errors.join('\n')}`);
  }
}

/** Call inside `describe`. A test's pages are closed when it ends. */
export function usePages() {
  const pages = new Pages();
  before('start the browser', () => pages.start());
  after('stop the browser', () => pages.stop());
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
  const pages = new Pages();
  await pages.start();
  try {
    await pages.watch('script', () => action(pages));
  } finally {
    await pages.stop();
  }
}
