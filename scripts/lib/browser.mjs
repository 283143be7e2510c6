import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { canUseApt, installWithApt } from './debian.mjs';
import { findProgram, root, succeeds } from './system.mjs';

const ON_WINDOWS = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA']
  .map((name) => process.env[name])
  .filter(Boolean)
  .flatMap((folder) => [
    join(folder, 'Google/Chrome/Application/chrome.exe'),
    join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    join(folder, 'Chromium/Application/chrome.exe'),
  ]);
const ON_MACOS = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
/** The headless shell has no window, and is lighter. */
const FROM_DEBIAN = process.env.HEADED ? 'chromium' : 'chromium-headless-shell';
const ON_LINUX = [FROM_DEBIAN, 'google-chrome', 'microsoft-edge', 'chromium', 'chromium-browser'];

function findBrowser() {
  return process.env.CHROMIUM || findProgram(...ON_LINUX, ...ON_MACOS, ...ON_WINDOWS, chromium.executablePath());
}

/** An installed Chrome, Edge or Chromium. With none, it installs Debian's Chromium, or failing that Playwright's. */
export function browserPath() {
  if (!findBrowser() && canUseApt()) installWithApt([FROM_DEBIAN, 'fonts-dejavu-core']);
  if (!findBrowser()) {
    const playwright = join(root, 'node_modules', 'playwright-core', 'cli.js');
    succeeds(process.execPath, [
      playwright,
      'install',
      '--no-shell',
      ...(canUseApt() ? ['--with-deps'] : []),
      'chromium',
    ]);
  }
  const path = findBrowser();
  if (path) return path;
  throw new Error('No browser could be installed. Install Chrome, Edge or Chromium, or set CHROMIUM to its path.');
}

/** A headless Chromium in which no host but 127.0.0.1 resolves. */
export async function launchBrowser() {
  return chromium.launch({
    executablePath: browserPath(),
    headless: !process.env.HEADED,
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
