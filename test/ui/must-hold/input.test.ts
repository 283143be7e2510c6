import assert from 'node:assert/strict';
import { becomes, eventually, floor, type Grid, pixelsOf, useEditor, verdictIs } from '../support';

/** Eight of these together have far more positions than the budget of a search. */
const ROOM = [
  '.#.....s#...',
  '.......#.m..',
  '#....##..#..',
  '#.##.b#.....',
  '......r###Rv',
  'B.....sv...#',
  '..r...y...#.',
  'Y....#......',
  '....s.......',
  '.....#...s..',
];

describe('what must hold of keys and the pointer', () => {
  const editor = useEditor();

  it('Ctrl+P, Ctrl+G, F1, Ctrl+1…9, Ctrl+S and Ctrl+W still reach VS Code', async () => {
    await editor.openText('first.gfl', 'rR\n');
    const grid = await editor.open('a.gfl', 'r.R\n', { beside: true });
    const input = editor.page.locator('.quick-input-widget .quick-input-box input');
    for (const [key, prefix] of [
      ['ControlOrMeta+p', ''],
      ['Control+g', ':'],
      ['F1', '>'],
      ['ControlOrMeta+Shift+p', '>'],
    ]) {
      await grid.press(key);
      await input.waitFor();
      assert.equal(await input.inputValue(), prefix, key);
      await input.press('Escape');
      await input.waitFor({ state: 'hidden' });
    }
    const activeTabIs = (label: string) =>
      eventually(async () => assert.equal((await editor.activeTab())?.label, label));
    // Had the grid taken Ctrl+P or Ctrl+G for P or G, this would not be a wall.
    await grid.click(1, 0);
    await grid.press('ControlOrMeta+s');
    await eventually(async () => assert.deepEqual([editor.read('a.gfl'), await editor.isDirty()], ['r#R\n', false]));
    await grid.press('ControlOrMeta+1');
    await activeTabIs('first.gfl');
    await editor.page.keyboard.press('ControlOrMeta+2');
    await activeTabIs('a.gfl');
    await grid.press('ControlOrMeta+w');
    await grid.element.waitFor({ state: 'detached' });
  });

  it('a fast drag leaves no gaps', async () => {
    const grid = await editor.open('a.gfl', floor(20, 4));
    await grid.drag([0, 0], [19, 0], { steps: 1 });
    await grid.drag([0, 1], [2, 3], { steps: 1 });
    const slope = ['#', '.#', '..#'].map((row) => `${row.padEnd(20, '.')}\n`).join('');
    await becomes(editor, 'a.gfl', `${'#'.repeat(20)}\n${slope}`);
  });

  const zooms: Record<string, () => Promise<void>> = {
    'the wheel': () => editor.page.mouse.wheel(0, 300),
    'a key': () => editor.page.keyboard.press('-'),
  };
  for (const [means, zoom] of Object.entries(zooms)) {
    it(`zooming with ${means} in mid-stroke draws no stray line`, async () => {
      const grid = await editor.open('a.gfl', floor(40, 40));
      await grid.press('+', '+');
      const size = await grid.board.getAttribute('data-cell-size');
      const start = await grid.point(31, 20);
      await grid.drag([31, 20], [31, 20], {
        async beforeRelease() {
          await zoom();
          await zoom();
          await eventually(async () => assert.notEqual(await grid.board.getAttribute('data-cell-size'), size));
          await editor.page.mouse.move(start.x + 1, start.y);
        },
      });
      // The cell that was pressed, and at most the one that the zoom brought under the pointer.
      await eventually(async () => assert.match(await editor.text('a.gfl'), /#/));
      assert.match((await editor.text('a.gfl')).replace(/[^#]/g, ''), /^##?$/);
    });
  }

  for (const scale of [1.25, 2]) {
    it(`the right cell is hit at ${scale * 100}% scale`, async () => {
      const scaled = await editor.newWindow({ deviceScaleFactor: scale });
      const name = `at-${scale}.gfl`;
      const grid = await scaled.open(name, floor(9, 3));
      const ratio = await grid.board.evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
      assert.equal(ratio.toFixed(2), scale.toFixed(2));
      const onScreen = async (x: number, y: number) =>
        scaled.page.screenshot({ clip: { ...(await grid.point(x, y)), width: 4, height: 4 } });
      const before = [await onScreen(7.3, 1.3), await onScreen(8, 1.3)];
      // Each just inside a corner of its cell.
      await grid.click(7.44, 1.44);
      await grid.click(0.56, 0.56);
      await grid.click(4.44, 0.56);
      await becomes(scaled, name, '.........\n.#..#..#.\n.........\n');
      assert.notDeepEqual(await onScreen(7.3, 1.3), before[0]);
      assert.deepEqual(await onScreen(8, 1.3), before[1]);
    });
  }

  /** The pixels in the middle of a cell that stand out from their ground, in grey. One shape gives one set in any colour. */
  async function markOf(grid: Grid, x: number, y: number) {
    const pixels = await pixelsOf(grid, x, y);
    const side = Math.sqrt(pixels.length / 4);
    const span = [...Array(side).keys()].filter((at) => Math.abs(at + 0.5 - side / 2) < side * 0.18);
    const greys = span
      .flatMap((row) => span.map((column) => (row * side + column) * 4))
      .map((at) => 0.3 * pixels[at] + 0.59 * pixels[at + 1] + 0.11 * pixels[at + 2]);
    const contrasts = greys.map((grey) => Math.abs(grey - greys[span.length - 1]));
    const strongest = Math.max(...contrasts);
    assert.ok(strongest > 40, `The mark at ${x},${y} is too faint.`);
    return new Set([...contrasts.keys()].filter((at) => contrasts[at] > strongest / 2));
  }

  it('colours can be told apart without colour', async () => {
    const colours = [...'rybogp'];
    const kinds = [(c: string) => c, (c: string) => `=${c}`, (c: string) => `*${c}`, (c: string) => c.toUpperCase()];
    const grid = await editor.open('a.gfl', kinds.map((kind) => `${colours.map(kind).join(' ')}\n`).join(''));
    await verdictIs(grid, 'trivial');
    await grid.point(0, 0);
    for (const [y, kind] of kinds.entries()) {
      const marks = await Promise.all(colours.map((_, x) => markOf(grid, x, y)));
      for (const [x, one] of marks.entries()) {
        for (const [otherX, other] of marks.slice(0, x).entries()) {
          const unshared = 1 - [...one].filter((at) => other.has(at)).length / new Set([...one, ...other]).size;
          assert.ok(unshared > 0.1, `${kind(colours[x])} has the shape of ${kind(colours[otherX])}`);
        }
      }
    }
  });

  it('a long search never freezes painting or typing', async () => {
    const text = ROOM.map((row) => `${row.repeat(4)}\n`)
      .join('')
      .repeat(2);
    await editor.openText('a.gfl', text);
    const grid = await editor.open('a.gfl', undefined, { beside: true });
    const isSearching = () => eventually(async () => assert.match(await editor.statusBar(), /Solving/));
    await isSearching();
    await grid.press('Enter');
    await becomes(editor, 'a.gfl', `#${text.slice(1)}`);
    await editor.page.locator('.view-line').first().click();
    await editor.page.keyboard.press('Home');
    await editor.page.keyboard.type('// Typed\n');
    await becomes(editor, 'a.gfl', `// Typed\n#${text.slice(1)}`);
    await isSearching();
  });
});
