import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { Screen } from '../../support/screen';
import { saveScreenshot } from '../../support/screen-checks';
import { type Theme, themeAttributes } from './themes';

/** One of the project's pages, alone in a browser's tab. */
export class TestPage extends Screen {
  constructor(
    page: Page,
    public theme: Theme,
  ) {
    super(page, page);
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
  async violations() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        preload: false,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
    });
  }
}
