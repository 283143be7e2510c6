// npm run bench -- latency: from a stroke to its verdict in the real editor, against the round trip of a bare edit.
import { analyse } from '../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../src/analysis/verdict/types';
import type { Board } from '../src/core/board';
import { tileIn } from '../src/core/cells';
import { pointOf } from '../src/core/geometry';
import { levelOf } from '../src/core/level';
import { Random } from '../src/core/random';
import { FLOOR, WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { printRows } from '../src/format/print';
import { type Editor, withEditor } from '../test/ui/support';
import { stonyBoard } from './solver-boards';
import { median, rounded } from './statistics';

const SIZES = [200, 2000, 5000, 10_000, 20_000];
const STROKES = { warming: 3, timed: 11 };

/** A board whose verdict keeps between nine tenths of so many positions and all of them. */
function boardOfSize(size: number) {
  const random = new Random(`latency ${size}`);
  for (;;) {
    const board = stonyBoard(random, size < 1000 ? 0 : random.between(1, 3));
    const { positions, search } = finish(analyse(levelOf(board), { ...DEFAULT_BUDGET, maxPositions: size }));
    if (search === 'complete' && positions >= 0.9 * size) return { board, positions };
  }
}

// A string, since the bundler's helpers do not exist in the page. It listens after the page, which has then taken the news in.
const TIME_STROKES = `() => {
  let released;
  addEventListener('pointerup', () => {
    released = performance.now();
    window.strokeTimes = {};
  }, true);
  addEventListener('message', ({ data }) => {
    if (released === undefined) return;
    if (data.type === 'document') window.strokeTimes.edit ??= performance.now() - released;
    if (data.type === 'analysis' && data.analysis.search !== 'searching' && 'edit' in window.strokeTimes)
      window.strokeTimes.verdict ??= performance.now() - released;
  });
}`;

/** Paints the board's first wall again and again, undoing it in between. Gives the medians, in milliseconds. */
async function timeStrokes(editor: Editor, name: string, board: Board) {
  const cell = board.cells.indexOf(WALL);
  const { x, y } = pointOf(board, cell);
  const grid = await editor.open(name, printRows({ ...board, cells: board.cells.with(cell, FLOOR) }));
  await grid.board.evaluate(new Function(`return ${TIME_STROKES}`)());
  const times: { edit: number; verdict: number }[] = [];
  for (let stroke = 0; stroke < STROKES.warming + STROKES.timed; stroke++) {
    await grid.frame.locator('.verdict[data-verdict]').waitFor();
    await grid.click(x, y);
    // Asking the page sooner would compete with what is being timed.
    await editor.page.waitForTimeout(250);
    await grid.frame.locator('.verdict[data-verdict]').waitFor();
    times.push(await grid.board.evaluate(() => Reflect.get(window, 'strokeTimes')));
    await grid.press('ControlOrMeta+z');
    await editor.page.waitForTimeout(150);
  }
  const timed = times.slice(STROKES.warming);
  return { edit: median(timed.map(({ edit }) => edit)), verdict: median(timed.map(({ verdict }) => verdict)) };
}

export function run() {
  const boards = SIZES.map(boardOfSize);
  return withEditor(async (editor) => {
    const table: Record<string, unknown> = {};
    for (const { board, positions } of boards) {
      // With no grain there is nothing to search.
      const bare = await timeStrokes(editor, `bare-${positions}.gfl`, { ...board, cells: board.cells.map(tileIn) });
      const { verdict } = await timeStrokes(editor, `${positions}.gfl`, board);
      table[`${positions} positions`] = {
        'bare edit, ms': rounded(bare.edit),
        'verdict, ms': rounded(verdict),
        'verdict ÷ bare edit': rounded(verdict / bare.edit),
      };
    }
    console.table(table);
  });
}
