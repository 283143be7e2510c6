import { chromium } from 'playwright-core';
import { findProgram } from './system.mjs';

const USUAL_BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** A headless Chromium in which no host but 127.0.0.1 resolves. */
export async function launchBrowser() {
  const executablePath = findProgram(...(process.env.CHROMIUM ? [process.env.CHROMIUM] : USUAL_BROWSERS));
  if (!executablePath) {
    throw new Error(
      'These tests need Chromium or Chrome. Install one (on Debian: `sudo apt-get install chromium`), ' +
        'or set CHROMIUM to its path.',
    );
  }
  return chromium.launch({
    executablePath,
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
