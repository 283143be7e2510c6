import assert from 'node:assert/strict';
import type { Editor } from './editor';
import { eventually } from './eventually';
import type { Grid } from './grid';

/** Rows written indented in a test, as a file's text. */
export function rows(text: string) {
  return `${text.trim().replace(/^ +/gm, '')}\n`;
}

/** Waits until the open document reads so. */
export function becomes(editor: Editor, name: string, text: string) {
  return eventually(async () => assert.equal(await editor.text(name), text));
}

export function button(grid: Grid, name: string | RegExp) {
  return grid.frame.getByRole('button', { name, exact: true });
}

export function openTab(grid: Grid, name: string) {
  return grid.frame.getByRole('tab', { name }).click();
}

/** Waits until the verdict panel has settled on this verdict. */
export function verdictIs(grid: Grid, verdict: string) {
  return grid.frame.locator(`.verdict[data-verdict="${verdict}"]`).waitFor();
}

/** Waits until some part of the grid's page says this. */
export function says(grid: Grid, selector: string, words: RegExp) {
  return eventually(async () => assert.match((await grid.frame.locator(selector).allInnerTexts()).join('\n'), words));
}

/** The pixels drawn for a cell, to compare with those of another moment or another cell. */
export function pixelsOf(grid: Grid, x: number, y: number) {
  return grid.board.evaluate(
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

/** Takes a quick fix from the Problems panel. */
export async function quickFix(editor: Editor, problem: string | RegExp, fix: string) {
  await editor.showProblems();
  const row = editor.page.locator('.markers-panel .monaco-list-row', { hasText: problem }).first();
  await row.click();
  await row.locator('.markers-panel-action-quickfix').click();
  await editor.page.getByRole('menuitem', { name: fix }).hover();
  await editor.page.keyboard.press('Enter');
}
