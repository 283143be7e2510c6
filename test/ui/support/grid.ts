import type { Locator, Page } from 'playwright-core';
import { Screen } from '../../support/screen';

/** A page in its webview. */
export class Grid extends Screen {
  constructor(
    page: Page,
    /** The webview's element in the workbench. */
    readonly element: Locator,
  ) {
    super(page, element.contentFrame().frameLocator('#active-frame'));
  }

  /** Sends the extension a message as if from the page, by the hook through which VS Code relays the page's own. */
  async send(message: unknown) {
    await this.element
      .contentFrame()
      .locator('body')
      .evaluate((_, message) => Reflect.get(window, '__vscode_post_message__')('onmessage', { message }), message);
  }
}
