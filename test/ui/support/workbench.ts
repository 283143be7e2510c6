import assert from 'node:assert/strict';
import { saveScreenshot } from '../../support/screen-checks';
import type { HostAction } from './driver';
import { eventually } from '../../support/eventually';
import { type EditorWindow, SETTINGS } from './session';

const THEMES = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high contrast': { name: 'Default High Contrast', className: 'hc-black' },
};

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The parts of a VS Code window that know nothing of levels. What reads the screen does not wait: use `eventually`. */
export abstract class Workbench {
  private readonly changedSettings = new Set<string>();

  protected abstract get window(): EditorWindow;

  get page() {
    return this.window.page;
  }

  /** Runs a function in the extension host. It sees only its two parameters, and values cross as JSON. */
  evaluate<Result, Argument = undefined>(action: HostAction<Argument, Result>, argument?: Argument) {
    return this.window.driver.run(action, argument);
  }

  /** Runs a command by its id, and waits for it to end. */
  async execute(id: string, ...args: unknown[]) {
    await this.evaluate(async (vscode, { id, args }) => void (await vscode.commands.executeCommand(id, ...args)), {
      id,
      args,
    });
  }

  /** Runs a command from the palette, by its whole title: `command('Grainfall: Check Level')`. */
  async command(title: string) {
    await this.execute('workbench.action.quickOpen', `>${title}`);
    await this.pick(title);
  }

  /** Chooses the row of the open quick pick that has this label. */
  async pick(label: string | RegExp) {
    const labelled = this.page.locator('.label-name').and(this.page.getByText(label, { exact: true }));
    const inside = this.page.locator('.label-name').filter({ has: this.page.getByText(label, { exact: true }) });
    await this.page
      .locator('.quick-input-widget .monaco-list-row')
      .filter({ has: labelled.or(inside) })
      .first()
      .click();
  }

  /** Answers the open input box. */
  async answer(text: string) {
    const input = this.page.locator('.quick-input-widget .quick-input-box input');
    await input.fill(text);
    await input.press('Enter');
  }

  /** What the Problems panel holds, for one file or all, whether or not it is open. Lines and columns count from 1. */
  problems(name?: string) {
    return this.evaluate(
      (vscode, name) =>
        vscode.languages
          .getDiagnostics()
          .flatMap(([uri, diagnostics]) =>
            diagnostics.map(({ severity, message, code, range }) => ({
              file: vscode.workspace.asRelativePath(uri),
              severity: (['error', 'warning', 'information', 'hint'] as const)[severity],
              message,
              code: typeof code === 'object' ? code.value : code,
              line: range.start.line + 1,
              column: range.start.character + 1,
            })),
          )
          .filter(({ file }) => name === undefined || file === name),
      name,
    );
  }

  /** Opens the Problems panel, and gives its rows. */
  async showProblems() {
    await this.execute('workbench.panel.markers.view.focus');
    return this.page.locator('.markers-panel .monaco-list-row');
  }

  async statusBar() {
    const items = await this.page.locator('.statusbar-item:visible').allInnerTexts();
    return items.map(tidy).filter(Boolean).join(' | ');
  }

  async notifications() {
    return (await this.page.locator('.notification-list-item-message:visible').allInnerTexts()).map(tidy);
  }

  async clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async setClipboard(text: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** Changes the user's settings until the end of the test. */
  async setSettings(settings: Record<string, unknown>) {
    for (const [key, value] of Object.entries(settings)) {
      this.changedSettings.add(key);
      await this.evaluate((vscode, { key, value }) => vscode.workspace.getConfiguration().update(key, value, true), {
        key,
        value,
      });
    }
  }

  async setTheme(theme: keyof typeof THEMES) {
    const { name, className } = THEMES[theme];
    await this.setSettings({ 'workbench.colorTheme': name });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
    const inWebview = `vscode-${theme.replace(' ', '-')}`;
    for (const webview of await this.page.locator('iframe.webview.ready:visible').all()) {
      const body = webview.contentFrame().frameLocator('#active-frame').locator('body');
      await eventually(async () => assert.equal(await body.getAttribute('data-vscode-theme-kind'), inWebview));
    }
  }

  /** Writes test-results/NAME.png, and gives its path. */
  screenshot(name: string) {
    return saveScreenshot(this.page, name);
  }

  protected async resetWorkbench() {
    const dialog = this.page.locator('.monaco-dialog-box');
    if (await dialog.isVisible()) await dialog.press('Escape');
    await this.evaluate(async ({ commands, window }) => {
      await commands.executeCommand('workbench.action.closeQuickOpen');
      const tabs = () => window.tabGroups.all.flatMap((group) => group.tabs);
      for (let left = tabs().length; left > 0 && tabs().some((tab) => tab.isDirty); left--) {
        await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
      }
      await commands.executeCommand('workbench.action.closeAllGroups');
      await commands.executeCommand('workbench.action.closePanel');
      await commands.executeCommand('workbench.view.explorer');
      await commands.executeCommand('workbench.action.focusActiveEditorGroup');
      await commands.executeCommand('notifications.clearAll');
    });
    await this.setSettings(Object.fromEntries([...this.changedSettings].map((key) => [key, SETTINGS[key]])));
    this.changedSettings.clear();
  }
}
