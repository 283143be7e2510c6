// A published game in old and odd browsers: by MDN's data for the old, and in Firefox itself.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { scriptFaults, sourceFaults, styleFaults } from '../../scripts/lib/compatibility.mjs';
import { fromDebian } from '../../scripts/lib/debian.mjs';
import { publishedGame } from '../../scripts/lib/published.mjs';
import { scratchFolder } from '../../scripts/lib/system.mjs';
import { publishedPage, type GameBundle } from '../../src/packs/published';
import { playtestsIn } from '../../src/playtests/read';
import { smallPack } from '../support/playable-pack';

const KEYS = { L: 'ArrowLeft', R: 'ArrowRight', F: ' ' } as const;

describe('a published game', () => {
  const folder = scratchFolder('browsers');
  let game: GameBundle;
  let sources: string[];

  before(async () => {
    const { metafile } = await build(publishedGame(folder));
    game = JSON.parse(readFileSync(join(folder, 'published.json'), 'utf8'));
    const used = Object.values(metafile!.outputs).flatMap(({ inputs }) => Object.entries(inputs));
    sources = used
      .filter(([path, { bytesInOutput }]) => bytesInOutput > 0 && /^(src|webview).*\.tsx?$/.test(path))
      .map(([path]) => path);
  });

  it('uses nothing that Safari 16 or Chromium 99 lacks, and the check knows what they lack', () => {
    const sample = join(folder, 'sample.ts');
    const code =
      "new OffscreenCanvas(1, 1); document.createElement('canvas').getContext('2d')?.reset(); /(?<=a)b/; [1].toSorted();";
    writeFileSync(sample, code);
    const faults = [
      ...sourceFaults([...sources, sample], game.script + code),
      ...scriptFaults(game.script),
      ...styleFaults(game.style),
    ];
    const namesIn = (found: string[]) =>
      found.map((fault) => fault.replace(`${sample}: `, '').replace(/: [a-z_, ]+$/, ''));
    assert.deepEqual(namesIn(faults), ['OffscreenCanvas', 'reset', 'toSorted']);
    assert.deepEqual(namesIn(scriptFaults(code)), ['lookbehind', 'toSorted()']);
    const style = 'a:has(b){mask:none;color:color-mix(in srgb,red,blue)}';
    assert.deepEqual(namesIn(styleFaults(style)), ['mask', 'color-mix()', ':has']);
  });

  it('plays through in Firefox, in its own colours though the canvas cannot be read', async () => {
    const pack = smallPack();
    writeFileSync(join(folder, 'game.html'), publishedPage(game, pack));
    // Playwright drives only its own build of Firefox.
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: fromDebian('firefox-esr', ['firefox-esr']),
      extraPrefsFirefox: { 'privacy.resistFingerprinting': true },
      defaultViewport: { width: 500, height: 700 },
    });
    try {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on('pageerror', (error) => errors.push(error));
      const says = (text: string) => page.waitForFunction(`document.body.textContent.includes('${text}')`);
      const click = (name: string) => page.locator(`button ::-p-text(${name})`).click();
      await page.goto(pathToFileURL(join(folder, 'game.html')).href);
      await page.evaluate(`{
        const { fill } = CanvasRenderingContext2D.prototype;
        window.fills = new Set();
        CanvasRenderingContext2D.prototype.fill = function (...given) { fills.add(this.fillStyle); fill.apply(this, given); };
      }`);
      for (const { solution } of pack.chapters.flatMap(({ levels }) => levels)) {
        await page.keyboard.press('Enter');
        await says('Moves 0 of');
        for (const move of solution) await page.keyboard.press(KEYS[move]);
        await page.waitForSelector('.round-end.won');
      }
      // The theme's own ink, which spikes are drawn in.
      assert.ok(await page.evaluate("fills.has('#2b2a33')"));
      await page.reload();
      await click('Playtest');
      await page.waitForSelector('textarea');
      const code = await page.evaluate("document.querySelector('textarea').value");
      assert.equal(playtestsIn(String(code))[0].playtest?.levels.length, 3);
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');
      await says('9 of 9');
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
    }
  });
});
