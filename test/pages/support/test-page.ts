import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';
import { root } from '../../../scripts/lib/system.mjs';
import { Screen } from '../../support/screen';
import { saveScreenshot } from '../../support/screen-checks';
import { type Theme, themeAttributes, THEMES } from './themes';

/** The rules of axe whose answer depends on a theme. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Tries an assertion each time that one of the pages changes. With all at rest, its failure is final. */
export async function untilAtRest<Result>(pages: readonly TestPage[], assertion: () => Result | Promise<Result>) {
  for (let isAtRest = false; ;) {
    try {
      return await assertion();
    } catch (error) {
      if (isAtRest) throw error;
      const frames = pages.flatMap(({ page }) => page.frames());
      const states = await Promise.all(frames.map((frame) => frame.evaluate(() => pending.next())));
      isAtRest = !states.includes('changed');
    }
  }
}

/** One of the project's pages, alone in a browser's tab. */
export class TestPage extends Screen {
  constructor(
    page: Page,
    public theme: Theme,
  ) {
    super(page, page);
  }

  override until<Result>(assertion: () => Result | Promise<Result>) {
    return untilAtRest([this], assertion);
  }

  /** Waits until nothing is pending. */
  atRest() {
    return this.page.evaluate(async () => {
      while ((await pending.next()) === 'changed');
    });
  }

  async setTheme(theme: Theme) {
    this.theme = theme;
    await this.page.evaluate(({ rootStyle, bodyClass }) => {
      document.documentElement.style.cssText = rootStyle;
      document.body.className = bodyClass;
    }, themeAttributes(theme));
    await this.drawn();
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
    await this.drawn();
  }

  /** Both presses carry one time, so that a busy machine cannot part them. */
  async pressShiftTwice() {
    const input = await this.page.context().newCDPSession(this.page);
    const key = { key: 'Shift', code: 'ShiftLeft', windowsVirtualKeyCode: 16, timestamp: Date.now() / 1000 };
    for (const type of ['keyDown', 'keyUp', 'keyDown', 'keyUp'] as const)
      await input.send('Input.dispatchKeyEvent', { ...key, type });
    await input.detach();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  setClipboard(text: string) {
    return this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** Writes test-results/NAME.png, and gives its path. */
  screenshot(name: string) {
    return saveScreenshot(this.page, name);
  }

  /** Writes test-results/NAME-THEME.png for each theme, and gives their paths. */
  async screenshots(name: string, themes: Theme[] = ['light', 'dark']) {
    const [before, paths] = [this.theme, [] as string[]];
    for (const theme of themes) {
      await this.setTheme(theme);
      paths.push(await this.screenshot(`${name} ${theme}`));
    }
    await this.setTheme(before);
    return paths;
  }

  /** What axe finds wrong with the page as it is now, in words. */
  async violations(runOnly?: string[]) {
    if (!(await this.page.evaluate(() => 'axe' in window)))
      await this.page.evaluate(readFileSync(join(root, 'node_modules', 'axe-core', 'axe.min.js'), 'utf8'));
    return this.page.evaluate(async (runOnly) => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        ...(runOnly && { runOnly }),
        preload: false,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
    }, runOnly);
  }

  /** The same in every theme. A theme changes only colours, so the other rules are asked once. */
  async violationsInEachTheme() {
    const found: string[] = [];
    for (const [index, theme] of [this.theme, ...THEMES.filter((other) => other !== this.theme)].entries()) {
      if (index > 0) await this.setTheme(theme);
      found.push(...(await this.violations(index > 0 ? COLOUR_RULES : undefined)).map((words) => `${theme}: ${words}`));
    }
    return found;
  }
}
