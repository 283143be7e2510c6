import assert from 'node:assert/strict';
import { becomes, button, eventually, openTab, pixelsOf, rows, says, useEditor, verdictIs } from './support';

const EMPTY = '.....\n.....\n.....\n.....\n';

describe('painting', () => {
  const editor = useEditor();
  const open = (text = EMPTY) => editor.open('a.gfl', rows(text));
  /** The rows, parted by spaces. */
  const reads = (board: string) => becomes(editor, 'a.gfl', `${board.replaceAll(' ', '\n')}\n`);

  it('draws a line with Shift+click, a rectangle, and a fill that stops at them', async () => {
    const grid = await open();
    await grid.click(0, 3);
    await grid.click(3, 0, { modifiers: ['Shift'] });
    await reads('...#. ..#.. .#... #....');
    await grid.press('p');
    await grid.drag([3, 2], [4, 3]);
    await button(grid, 'Mud').click();
    await grid.press('f');
    await grid.click(0, 0);
    await reads('~~~#. ~~#.. ~#.## #..##');
  });

  it('shows what each tool will do before the button is let go, and Escape cancels it', async () => {
    const grid = await open();
    const untouched = await pixelsOf(grid, 1, 1);
    for (const tool of ['b', 'f', 'p', 'r']) {
      await grid.press(tool);
      await grid.drag([0, 0], [2, 2], {
        async beforeRelease() {
          assert.notDeepEqual(await pixelsOf(grid, 1, 1), untouched, tool);
          await editor.page.keyboard.press('Escape');
        },
      });
    }
    await grid.press('b');
    await grid.click(4, 3);
    await reads('..... ..... ..... ....#');
  });

  it('picks with a right-click, and takes a stamp with a right-drag that X and Z act on', async () => {
    const grid = await open('>x...\n.....\n.....\n.....');
    await grid.click(1, 0, { button: 'right' });
    await grid.click(4, 0);
    await grid.drag([0, 0], [1, 0], { button: 'right' });
    await grid.press('x');
    await grid.click(0, 1);
    await grid.press('z');
    await grid.click(3, 2);
    await reads('>x..x x<... ...x. ...^.');
  });

  it('moves, flips, turns and deletes a selection, uncovering what it passed over', async () => {
    const grid = await open('>r...\n.....\n.#...\n.....');
    await grid.press('r');
    await grid.drag([0, 0], [1, 0]);
    await grid.drag([0, 0], [0, 2]);
    await reads('..... ..... >r... .....');
    await grid.drag([0, 2], [2, 1]);
    await grid.press('x');
    await reads('..... ..r<. .#... .....');
    await grid.press('z', 'y');
    await reads('..... ..v.. .#r.. .....');
    await grid.press('Delete');
    await reads('..... ..... .#... .....');
  });

  it('cuts rows of text to the clipboard, and pastes them into another level', async () => {
    const grid = await open('#r...\n~R...');
    await grid.press('r');
    await grid.drag([0, 0], [1, 1]);
    await grid.press('ControlOrMeta+x');
    await reads('..... .....');
    assert.equal(await editor.clipboard(), '#  r\n~  R\n');
    const other = await editor.open('b.gfl', '...\n...\n');
    await other.press('ControlOrMeta+v');
    await says(other, '.in-hand', /2 × 2 stamp/);
    await other.click(1, 0);
    await becomes(editor, 'b.gfl', '.#r\n.~R\n');
    await editor.setClipboard('not a level');
    await other.press('ControlOrMeta+v');
    await says(other, '.notice', /does not hold rows/);
  });

  it('mirrors and turns the level, inserts and deletes lines, and trims', async () => {
    const grid = await open('####\n#r>#\n#.R#');
    await openTab(grid, 'Board');
    await button(grid, 'Trim').click();
    await reads('r> .R');
    await button(grid, 'Mirror the level left to right').click();
    await button(grid, 'Turn the level clockwise').click();
    await reads('R^ .r');
    await grid.hover(1, 1);
    await grid.press('Shift+N', 'n');
    await reads('R.^ ... ..r');
    await grid.click(-0.9, 0);
    await button(grid, 'Delete these rows').click();
    await reads('... ..r');
  });

  it('resizes by a dragged edge or corner', async () => {
    const grid = await open('r.\n.R');
    await grid.drag([-0.58, 0], [-1.58, 0]);
    await reads('.r. ..R');
    await grid.drag([2.58, 1.58], [1.58, 2.58]);
    await reads('.r .. ..');
  });

  it('paints in mirror symmetry, valves mirrored too', async () => {
    const grid = await open();
    await grid.frame.getByLabel('Symmetry').selectOption('Mirror both ways');
    await button(grid, 'Valve pointing right').click();
    await grid.click(1, 0);
    await reads('.>.<. ..... ..... .>.<.');
  });

  it('keeps one colour and number for every tile that takes one, and puts grains on top', async () => {
    const grid = await open('.  .  .  .');
    await button(grid, 'Blue').click();
    await button(grid, 'Number 4').click();
    for (const [x, name] of ['Blue sink', 'Blue dye', 'Gate 4', 'Plate 4'].entries()) {
      await button(grid, name).click();
      await grid.click(x, 0);
    }
    await button(grid, 'Stone').click();
    await grid.click(3, 0);
    await becomes(editor, 'a.gfl', 'B  *b |4 _4+s\n');
  });

  it("shows a plate's gates under the pointer, and a gate's plates", async () => {
    const grid = await open('_1 .  |1\n#  #  #\n|2 .  _2');
    await verdictIs(grid, 'invalid');
    const between = async () => [await pixelsOf(grid, 1, 0), await pixelsOf(grid, 1, 2)];
    const [top, bottom] = await between();
    await grid.hover(0, 0);
    await eventually(async () => assert.notDeepEqual((await between())[0], top));
    assert.deepEqual((await between())[1], bottom);
    await grid.hover(0, 2);
    await eventually(async () => assert.notDeepEqual((await between())[1], bottom));
  });

  it('zooms to the pointer, pans with Space or the middle button, and fits again', async () => {
    const grid = await open();
    const near = async (expected: { x: number; y: number }) => {
      const { x, y } = await grid.point(1, 1);
      assert.ok(Math.hypot(x - expected.x, y - expected.y) < 2, `${x},${y} is not ${expected.x},${expected.y}`);
    };
    const home = await grid.point(1, 1);
    const size = Number(await grid.board.getAttribute('data-cell-size'));
    await grid.hover(1, 1);
    await editor.page.mouse.wheel(0, -100);
    await eventually(async () => assert.ok(Number(await grid.board.getAttribute('data-cell-size')) > size));
    await near(home);
    const below = await grid.point(1, 2);
    await grid.drag([1, 1], [1, 2], { button: 'middle' });
    await near(below);
    await editor.page.keyboard.down('Space');
    await grid.drag([1, 1], [1, 0]);
    await editor.page.keyboard.up('Space');
    await near(home);
    await grid.press('0');
    assert.equal(Number(await grid.board.getAttribute('data-cell-size')), size);
    assert.equal(await editor.isDirty(), false);
  });

  it('edits the header in a form, which explains a wrong value and keeps Ctrl+Z to itself', async () => {
    const grid = await open('r  R');
    await openTab(grid, 'Header');
    const [title, limit] = ['Title', 'Move limit'].map((label) => grid.frame.getByLabel(label));
    await title.fill('Mine');
    await limit.fill('lots');
    await limit.press('Enter');
    await says(grid, '.fault', /1 to 999/);
    await limit.press('ControlOrMeta+z');
    await limit.fill('12');
    await limit.press('Enter');
    await becomes(editor, 'a.gfl', 'title: Mine\nlimit: 12\n\nr  R\n');
    await grid.press('ControlOrMeta+z');
    await eventually(async () => assert.equal(await limit.inputValue(), ''));
  });

  it('builds a real puzzle from an empty file by keyboard alone, announcing each cell', async () => {
    const grid = await editor.open('a.gfl', '');
    await button(grid, /Start a 9 × 9 board/).press('Enter');
    await says(grid, '.pointed', /9 × 9/);
    const at = { x: 0, y: 0 };
    const type = async (...keys: string[]) => {
      for (const key of keys) await editor.page.keyboard.press(key);
    };
    const goTo = async (x: number, y: number) => {
      await type(...Array<string>(Math.abs(x - at.x)).fill(x > at.x ? 'ArrowRight' : 'ArrowLeft'));
      await type(...Array<string>(Math.abs(y - at.y)).fill(y > at.y ? 'ArrowDown' : 'ArrowUp'));
      Object.assign(at, { x, y });
    };
    const dabs = async (key: string, ...cells: [number, number][]) => {
      for (const cell of cells) await goTo(...cell).then(() => type(key));
    };
    await type('Shift+D', 'd', 'd', 'd', 'f', 'Enter', 'e', 'Enter');
    await dabs('Shift+Enter', [2, 0], [2, 2], [1, 2], [1, 4], [5, 4], [5, 1], [7, 1], [7, 3]);
    await type('s');
    await dabs('Enter', [7, 4]);
    await says(grid, '.announcement', /7,4: red sink/);
    await type('Shift+S', 'b');
    await dabs('Enter', [5, 5], [4, 1], [0, 4], [0, 2]);
    await type('g');
    await dabs('Enter', [0, 0]);
    await verdictIs(grid, 'puzzle');
    await says(grid, '.check[data-filter=solvable]', /par 6/);
  });

  it('selects, moves and draws rectangles from the keyboard', async () => {
    const grid = await open();
    await grid.press('p', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter', 'Shift+ArrowLeft', 'Shift+ArrowUp');
    await grid.press('Alt+ArrowRight', 'Alt+ArrowRight', 'Alt+ArrowDown');
    await reads('..... ..##. ..##. .....');
  });

  it('lists the keys and the rules on ?', async () => {
    const grid = await open();
    await grid.press('?');
    await says(grid, 'dialog', /Eraser[^]*Next mirror symmetry[^]*balanced[^]*Mixer/);
    await editor.page.keyboard.press('Escape');
    await editor.page.keyboard.press('Enter');
    await reads('#.... ..... ..... .....');
  });

  it('says what the last stroke changed', async () => {
    const grid = await open('r..\n##R');
    await verdictIs(grid, 'weak');
    await grid.press('s');
    await grid.click(1, 0);
    await says(grid, '.check[data-filter=solvable]', /par 2 → 1/);
  });
});
