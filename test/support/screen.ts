import assert from 'node:assert/strict';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { eventually } from './eventually';

export type Cell = readonly [x: number, y: number];

export interface PointerOptions {
  button?: 'left' | 'middle' | 'right';
  modifiers?: ('Shift' | 'Alt' | 'Control' | 'Meta' | 'ControlOrMeta')[];
}

export interface DragOptions extends PointerOptions {
  /** How many pointer events the journey takes. 1 is the fastest drag there can be. */
  steps?: number;
  /** Runs at the far end, while the button is still down. */
  beforeRelease?: () => Promise<unknown>;
}

/** One of the project's pages, in the real editor or in a plain browser. */
export class Screen {
  readonly board: Locator;

  constructor(
    readonly page: Page,
    /** Where the page's elements are. */
    readonly frame: FrameLocator | Page,
  ) {
    this.board = frame.locator('canvas.board');
  }

  /** Tries an assertion until it holds, and gives its result. */
  until<Result>(assertion: () => Result | Promise<Result>): Promise<Result> {
    return eventually(assertion);
  }

  /** Waits until the first match is visible. */
  has(selector: string) {
    const match = this.frame.locator(selector).first();
    return this.until(async () => assert.ok(await match.isVisible(), `The page does not show ${selector}.`));
  }

  /** The page coordinates of a cell's centre, once the board has stopped moving. */
  async point(x: number, y: number) {
    const inBoard = await this.frame.locator('canvas.board[data-cell-size]').evaluate(
      async (canvas, [x, y]) => {
        const measure = () => {
          const { cellSize, originX, originY } = (canvas as HTMLElement).dataset;
          const along = (origin: string | undefined, cell: number) => Number(origin) + (cell + 0.5) * Number(cellSize);
          return { x: along(originX, x), y: along(originY, y) };
        };
        for (;;) {
          const before = JSON.stringify(measure());
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
          if (JSON.stringify(measure()) === before) return measure();
        }
      },
      [x, y],
    );
    const box = await this.board.boundingBox();
    if (!box) throw new Error('The board is not on screen.');
    return { x: box.x + inBoard.x, y: box.y + inBoard.y };
  }

  async hover(x: number, y: number) {
    const point = await this.point(x, y);
    await this.page.mouse.move(point.x, point.y);
  }

  async click(x: number, y: number, { button, modifiers }: PointerOptions = {}) {
    const point = await this.point(x, y);
    await this.holding(modifiers, () => this.page.mouse.click(point.x, point.y, { button }));
  }

  async drag(from: Cell, to: Cell, { button, modifiers, steps = 4, beforeRelease }: DragOptions = {}) {
    const { mouse } = this.page;
    const start = await this.point(...from);
    const end = await this.point(...to);
    await this.holding(modifiers, async () => {
      await mouse.move(start.x, start.y);
      await mouse.down({ button });
      try {
        await mouse.move(end.x, end.y, { steps });
        await beforeRelease?.();
      } finally {
        await mouse.up({ button });
      }
    });
  }

  /** Presses keys one after another, with the board in focus: `press('e')`, `press('ControlOrMeta+z')`. */
  async press(...keys: string[]) {
    await this.frame.locator('.board-frame').focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until what has changed so far is on the screen. */
  async drawn() {
    await this.frame
      .locator('html')
      .evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  private async holding(keys: string[] = [], action: () => Promise<void>) {
    for (const key of keys) await this.page.keyboard.down(key);
    try {
      await action();
    } finally {
      for (const key of keys) await this.page.keyboard.up(key);
    }
  }
}
