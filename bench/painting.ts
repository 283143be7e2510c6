import { filledBoard } from '../src/core/board';
import { Random } from '../src/core/random';
import { tileOf, WALL } from '../src/core/tiles';
import { printRows } from '../src/format/print';
import { DETAIL_SCALE } from '../src/scene/view';
import { type Editor, type Grid, withEditor } from '../test/ui/support';
import { median, quantile, rounded } from './statistics';

const FRAMES = 90;

/** A quarter wall, with other tiles here and there. It has no grain, so no search competes for the processor. */
function scatteredBoard(side: number) {
  const random = new Random('painting');
  const board = filledBoard({ width: side, height: side });
  const others = [tileOf('spike'), tileOf('mud'), tileOf('glass'), tileOf('sink', 1), tileOf('sieve', 3)];
  for (let index = 0; index < board.cells.length; index++) {
    if (random.chance(0.25)) board.cells[index] = WALL;
    else if (random.chance(0.02)) board.cells[index] = random.pick(others);
  }
  return printRows(board);
}

// A string, since the bundler's helpers do not exist in the page.
const MOVE_EACH_FRAME = `async (canvas, { frames, moving }) => {
  const box = canvas.getBoundingClientRect();
  const [work, intervals] = [[], []];
  for (let frame = 0, last; frame <= frames; frame++) {
    const now = await new Promise(requestAnimationFrame);
    const start = performance.now();
    const angle = frame / 8;
    const [clientX, clientY] = [box.left + box.width / 2 + 150 * Math.cos(angle), box.top + box.height / 2 + 150 * Math.sin(angle)];
    if (moving) canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerId: 1 }));
    await new Promise((painted) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = painted;
      port2.postMessage(0);
    });
    if (last !== undefined) work.push(performance.now() - start), intervals.push(now - last);
    last = now;
  }
  return { work, intervals };
}`;

function moveEachFrame(grid: Grid, moving: boolean): Promise<{ work: number[]; intervals: number[] }> {
  return grid.board.evaluate(new Function(`return ${MOVE_EACH_FRAME}`)(), { frames: FRAMES, moving });
}

async function measure(editor: Editor, grid: Grid, side: number, button: 'left' | 'middle') {
  await grid.hover(side / 2, side / 2);
  const frame = median((await moveEachFrame(grid, false)).intervals);
  await editor.page.mouse.down({ button });
  const { work, intervals } = await moveEachFrame(grid, true);
  await editor.page.keyboard.press('Escape');
  await editor.page.mouse.up({ button });
  return {
    'px a cell': rounded(Number(await grid.board.getAttribute('data-cell-size'))),
    'work ÷ frame': rounded(median(work) / frame),
    '95th percentile': rounded(quantile(work, 0.95) / frame),
    'frame rate ÷ idle': rounded((frame * intervals.length) / intervals.reduce((sum, each) => sum + each)),
  };
}

export function run() {
  return withEditor(async (editor) => {
    const table: Record<string, unknown> = {};
    for (const side of [256, 1024]) {
      const grid = await editor.open(`${side}.gfl`, scatteredBoard(side));
      for (const zoom of ['fitted', 'zoomed']) {
        await grid.press('0');
        // Just past the size at which tiles are drawn in full: the most shapes there can be.
        while (zoom === 'zoomed' && Number(await grid.board.getAttribute('data-cell-size')) < DETAIL_SCALE)
          await grid.press('+');
        table[`${side} × ${side} ${zoom}, stroke`] = await measure(editor, grid, side, 'left');
        table[`${side} × ${side} ${zoom}, pan`] = await measure(editor, grid, side, 'middle');
      }
    }
    console.table(table);
  });
}
