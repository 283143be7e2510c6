import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser } from '../../../scripts/lib/browser.mjs';
import { startCodeServer } from '../../../scripts/lib/code-server.mjs';
import { packageExtension } from '../../../scripts/lib/extension.mjs';
import { exitOnSignals, scratchFolder } from '../../../scripts/lib/system.mjs';
import { Driver } from './driver';
import { PATIENCE_MS } from '../../support/eventually';

export type Host = 'node' | 'browser';

export interface EditorWindow {
  page: Page;
  driver: Driver;
}

export interface Session {
  workspace: string;
  /** Uncaught errors and breaches of the content security policy in any webview. */
  webviewErrors: string[];
  openWindow(options?: BrowserContextOptions): Promise<EditorWindow>;
}

export const START_LIMIT_MS = 180_000;
export const WINDOW_SIZE = { width: 1400, height: 900 };

export const SETTINGS: Record<string, unknown> = {
  'workbench.colorTheme': 'Dark Modern',
  'workbench.editor.enablePreview': false,
  'workbench.quickOpen.closeOnFocusLost': false,
  'search.quickOpen.includeHistory': false,
  'files.hotExit': 'off',
  'git.openRepositoryInParentFolders': 'never',
};

let browser: Promise<Browser> | undefined;
const stops: (() => unknown)[] = [];

/** Packages the extension as it is now, installs it in a new code-server, and gives it an empty workspace. */
export async function startSession(host: Host): Promise<Session> {
  if (!browser) exitOnSignals();
  browser ??= launchBrowser();
  const scratch = scratchFolder('ui');
  const workspace = join(scratch, 'workspace');
  mkdirSync(workspace);
  const [chromium, vsix] = await Promise.all([browser, packageExtension(scratch, { host })]);

  const socket = join(scratch, 'driver.sock');
  const drivers = createServer().listen(socket);
  stops.push(() => drivers.close());
  const environment = { GRAINFALL_DRIVER_SOCKET: socket };
  const companion = join(__dirname, 'driver');
  const server = await startCodeServer(scratch, { vsix, companion, settings: SETTINGS, environment });
  stops.push(server.stop);

  const webviewErrors: string[] = [];
  async function openWindow(options?: BrowserContextOptions) {
    const context = await chromium.newContext({
      viewport: WINDOW_SIZE,
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    // tsx wraps named functions in a helper that does not travel with their source into `evaluate`.
    await context.addInitScript('globalThis.__name = (named) => named');
    collectWebviewErrors(context, webviewErrors);
    const page = await context.newPage();
    const [[connection]] = await Promise.all([
      once(drivers, 'connection', { signal: AbortSignal.timeout(START_LIMIT_MS) }),
      page.goto(server.address(workspace), { timeout: START_LIMIT_MS }),
    ]);
    return { page, driver: new Driver(connection) };
  }
  return { workspace, webviewErrors, openWindow };
}

export async function stopSessions() {
  await browser?.then(
    (running) => running.close(),
    () => 'A browser that never started has already failed the tests.',
  );
  browser = undefined;
  for (const stop of stops.splice(0)) await stop();
}

function collectWebviewErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (event) => {
    const { stack = '' } = event.error();
    if (stack.includes('/dist/webview/')) errors.push(stack);
  });
  context.on('console', (message) => {
    const isBreach = message.type() === 'error' && /Content Security Policy/i.test(message.text());
    if (isBreach && message.location().url.includes('/webview/')) errors.push(message.text());
  });
}
