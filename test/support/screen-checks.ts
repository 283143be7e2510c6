import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { root } from '../../scripts/lib/system.mjs';
import type { Screen } from './screen';

export function button(screen: Screen, name: string | RegExp) {
  return screen.frame.getByRole('button', { name, exact: true });
}

export function openTab(screen: Screen, name: string) {
  return screen.frame.getByRole('tab', { name }).click();
}

/** Waits until the verdict panel has settled on this verdict. */
export function verdictIs(screen: Screen, verdict: string) {
  return screen.has(`.verdict[data-verdict="${verdict}"]`);
}

/** Waits until some part of the page says this. */
export function says(screen: Screen, selector: string, words: RegExp) {
  return screen.until(async () =>
    assert.match((await screen.frame.locator(selector).allInnerTexts()).join('\n'), words),
  );
}

/** The pixels drawn for a cell, to compare with those of another moment or another cell. */
export async function pixelsOf(screen: Screen, x: number, y: number) {
  await screen.drawn();
  return screen.board.evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      const [size, left, top] = ['cellSize', 'originX', 'originY'].map(
        (name) => Number(canvas.dataset[name]) * devicePixelRatio,
      );
      const inner = Math.floor(size * 0.8);
      const { data } = canvas
        .getContext('2d')!
        .getImageData(left + (x + 0.1) * size, top + (y + 0.1) * size, inner, inner);
      return [...data];
    },
    [x, y],
  );
}

/** Writes test-results/NAME.png, and gives its path. */
export async function saveScreenshot(page: Page, name: string) {
  const path = join(root, 'test-results', `${name.replace(/[^\w-]+/g, '-').slice(0, 150)}.png`);
  await page.screenshot({ path });
  return path;
}
