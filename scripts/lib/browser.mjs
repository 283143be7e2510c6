import { chromium } from 'playwright-core';
import { fromDebian } from './debian.mjs';

const USUAL_BROWSERS = [
  // It has no window, and is lighter.
  ...(process.env.HEADED ? [] : ['chromium-headless-shell']),
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

export function browserPath() {
  return process.env.CHROMIUM || fromDebian(USUAL_BROWSERS, [USUAL_BROWSERS[0], 'fonts-dejavu-core']);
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
