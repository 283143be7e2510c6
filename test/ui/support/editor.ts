import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { eventually } from '../../support/eventually';
import { example } from '../../support/level-texts';
import { Grid } from './grid';
import { type EditorWindow, type Session, WINDOW_SIZE } from './session';
import { Workbench } from './workbench';

export interface OpenOptions {
  /** Opens in the editor group to the right. */
  beside?: boolean;
}

/** A VS Code window with the extension installed. Files are named by their path in its scratch workspace. */
export class Editor extends Workbench {
  private connection?: { session: Session; window: EditorWindow };
  private readonly otherWindows: Editor[] = [];
  private readonly opened = new Set<string>();

  async connect(session: Session, options?: BrowserContextOptions) {
    this.connection = { session, window: await session.openWindow(options) };
    return this;
  }

  private get connected() {
    assert.ok(this.connection, 'The editor can be used only inside a test or a hook.');
    return this.connection;
  }

  protected get window() {
    return this.connected.window;
  }

  /** Another window on the same workspace, until the end of the test: `newWindow({ deviceScaleFactor: 2 })`. */
  async newWindow(options?: BrowserContextOptions) {
    const editor = await new Editor().connect(this.connected.session, options);
    this.otherWindows.push(editor);
    return editor;
  }

  /** Changes this window's size until the end of the test. */
  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
    await eventually(async () =>
      assert.equal((await this.page.locator('.part.statusbar').boundingBox())?.width, width),
    );
  }

  path(name: string) {
    return join(this.connected.session.workspace, name);
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** What is on disk. */
  read(name: string) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** What is in the open document, saved or not. */
  text(name: string) {
    return this.evaluate(
      async (vscode, path) => (await vscode.workspace.openTextDocument(path)).getText(),
      this.path(name),
    );
  }

  /** Opens a file as a grid. With no text, it is the file already in the workspace, or else the example of that name. */
  async open(name: string, text?: string, options?: OpenOptions) {
    await this.openWith('grainfall.grid', name, text, options);
    return this.grid();
  }

  /** As `open`, but in the text editor. */
  async openText(name: string, text?: string, options?: OpenOptions) {
    await this.openWith('default', name, text, options);
    const lines = this.page.locator('.editor-group-container.active .monaco-editor .view-lines').first();
    await lines.waitFor();
  }

  /** The grid of the active tab, once it has drawn itself. It stays that tab's grid when another becomes active. */
  async grid() {
    const name = await eventually(async () => {
      const name = await this.page.evaluate(() => {
        // Webviews are not children of their tabs: they float over them.
        const pane = document.querySelector('.editor-group-container.active > .editor-container');
        const { left, right, top, bottom } = pane!.getBoundingClientRect();
        return [...document.querySelectorAll<HTMLIFrameElement>('iframe.webview.ready')].find((webview) => {
          const box = webview.getBoundingClientRect();
          const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
          return (
            webview.checkVisibility({ visibilityProperty: true }) && left < x && x < right && top < y && y < bottom
          );
        })?.name;
      });
      assert.ok(name, 'The active tab shows no grid.');
      return name;
    });
    const grid = new Grid(this.page, this.page.locator(`iframe.webview[name="${name}"]`));
    // A broken file has words and no board.
    await grid.frame.locator('body').getByText(/\S/).or(grid.board).filter({ visible: true }).first().waitFor();
    return grid;
  }

  /** The active tab's label, and whether it shows a grid or text. */
  activeTab() {
    return this.evaluate((vscode) => {
      const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
      const shows =
        tab?.input instanceof vscode.TabInputCustom
          ? 'grid'
          : tab?.input instanceof vscode.TabInputText
            ? 'text'
            : 'other';
      return tab && { label: tab.label, shows };
    });
  }

  /** Whether the active tab has unsaved changes. */
  isDirty() {
    return this.evaluate((vscode) => vscode.window.tabGroups.activeTabGroup.activeTab?.isDirty ?? false);
  }

  /** Saves the active tab. A stroke takes a moment to reach the document, so wait for `isDirty` or `text` first. */
  async save() {
    await this.execute('workbench.action.files.save');
    await eventually(async () => assert.equal(await this.isDirty(), false, 'The tab is still unsaved.'));
  }

  /** The uncaught errors and policy breaches in webviews since this was last called. */
  takeWebviewErrors() {
    return this.connected.session.webviewErrors.splice(0);
  }

  async screenshotEveryWindow(name: string) {
    await this.screenshot(name);
    for (const [index, other] of this.otherWindows.entries()) await other.screenshot(`${index + 2} ${name}`);
  }

  /** Back to one window of the usual size, with no tab, notification, changed setting or file. */
  async reset() {
    for (const other of this.otherWindows.splice(0)) {
      await other.resetWorkbench();
      await other.page.context().close();
    }
    await this.resize(WINDOW_SIZE.width, WINDOW_SIZE.height);
    await this.resetWorkbench();
    for (const name of readdirSync(this.path('.'))) rmSync(this.path(name), { recursive: true, force: true });
  }

  private async openWith(viewType: string, name: string, text: string | undefined, { beside }: OpenOptions = {}) {
    const content = text ?? (existsSync(this.path(name)) ? undefined : example(name));
    if (content !== undefined) this.write(name, content);
    await this.evaluate(
      async ({ commands, Uri, ViewColumn }, { path, viewType, beside, rewritten }) => {
        await commands.executeCommand(
          'vscode.openWith',
          Uri.file(path),
          viewType,
          beside ? ViewColumn.Beside : ViewColumn.Active,
        );
        // VS Code may still hold an earlier test's document of this name.
        if (rewritten) await commands.executeCommand('workbench.action.files.revert');
      },
      { path: this.path(name), viewType, beside, rewritten: content !== undefined && this.opened.has(name) },
    );
    this.opened.add(name);
  }
}
