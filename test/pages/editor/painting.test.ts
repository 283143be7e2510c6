import assert from 'node:assert/strict';
import { button, eventually, floor, openGrid, openTab, pixelsOf, rows, says, usePages, verdictIs } from '../support';
import { reads } from './boards';

describe('painting', () => {
  const pages = usePages();
  const open = (text = floor(5, 4)) => openGrid(pages, rows(text));

  it('draws a line with Shift+click, a rectangle, and a fill that stops at them', async () => {
    const grid = await open();
    await grid.click(0, 3);
    await grid.click(3, 0, { modifiers: ['Shift'] });
    await reads(grid, '...#. ..#.. .#... #....');
    await grid.press('p');
    await grid.drag([3, 2], [4, 3]);
    await button(grid, 'Mud').click();
    await grid.press('f');
    await grid.click(0, 0);
    await reads(grid, '~~~#. ~~#.. ~#.## #..##');
  });

  it('shows what each tool will do before the button is let go, and Escape cancels it', async () => {
    const grid = await open();
    const untouched = await pixelsOf(grid, 1, 1);
    for (const tool of ['b', 'f', 'p', 'r']) {
      await grid.press(tool);
      await grid.drag([0, 0], [2, 2], {
        async beforeRelease() {
          assert.notDeepEqual(await pixelsOf(grid, 1, 1), untouched, tool);
          await grid.page.keyboard.press('Escape');
        },
      });
    }
    await grid.press('b');
    await grid.click(4, 3);
    await reads(grid, '..... ..... ..... ....#');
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
    await reads(grid, '>x..x x<... ...x. ...^.');
  });

  it('moves, flips, turns and deletes a selection, uncovering what it passed over', async () => {
    const grid = await open('>r...\n.....\n.#...\n.....');
    await grid.press('r');
    await grid.drag([0, 0], [1, 0]);
    await grid.drag([0, 0], [0, 2]);
    await reads(grid, '..... ..... >r... .....');
    await grid.drag([0, 2], [2, 1]);
    await grid.press('x');
    await reads(grid, '..... ..r<. .#... .....');
    await grid.press('z', 'y');
    await reads(grid, '..... ..v.. .#r.. .....');
    await grid.press('Delete');
    await reads(grid, '..... ..... .#... .....');
  });

  it('mirrors and turns the level, inserts and deletes lines, and trims', async () => {
    const grid = await open('####\n#r>#\n#.R#');
    await openTab(grid, 'Board');
    await button(grid, 'Trim').click();
    await reads(grid, 'r> .R');
    await button(grid, 'Mirror the level left to right').click();
    await button(grid, 'Turn the level clockwise').click();
    await reads(grid, 'R^ .r');
    await grid.hover(1, 1);
    await grid.press('Shift+N', 'n');
    await reads(grid, 'R.^ ... ..r');
    await grid.click(-0.9, 0);
    await button(grid, 'Delete these rows').click();
    await reads(grid, '... ..r');
  });

  it('resizes by a dragged edge or corner', async () => {
    const grid = await open('r.\n.R');
    await grid.drag([-0.58, 0], [-1.58, 0]);
    await reads(grid, '.r. ..R');
    await grid.drag([2.58, 1.58], [1.58, 2.58]);
    await reads(grid, '.r .. ..');
  });

  it('paints in mirror symmetry, valves mirrored too', async () => {
    const grid = await open();
    await grid.frame.getByLabel('Symmetry').selectOption('Mirror both ways');
    await button(grid, 'Valve pointing right').click();
    await grid.click(1, 0);
    await reads(grid, '.>.<. ..... ..... .>.<.');
  });

  it('keeps one colour and number for every tile that takes one, and puts grains on top', async () => {
    const grid = await open('.  .  .  .');
    await button(grid, 'Blue').click();
    await button(grid, 'Gate 1').click();
    await button(grid, 'Number 4').click();
    for (const [x, name] of ['Blue sink', 'Blue dye', 'Gate 4', 'Plate 4'].entries()) {
      await button(grid, name).click();
      await grid.click(x, 0);
    }
    await button(grid, 'Stone').click();
    await grid.click(3, 0);
    await grid.becomes('B  *b |4 _4+s\n');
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

  it('has every tile and grain in its palette', async () => {
    const grid = await openGrid(pages, rows(`${'#  '.repeat(10)}#\n${'#  '.repeat(10)}#`));
    const tiles = grid.frame.getByRole('toolbar', { name: 'Tiles' }).getByRole('button');
    const grains = grid.frame.getByRole('toolbar', { name: 'Grains' }).getByRole('button');
    for (const [index, piece] of [...(await tiles.all()), ...(await grains.all())].entries()) {
      await piece.click();
      await grid.click(index % 11, Math.floor(index / 11));
    }
    await grid.becomes('#  .  R  =r x  _1 |1 ^  >  v  <\n~  %  *r m  r  y  b  o  g  p  s\n');
  });

  it('erases a grain, then the tile under it', async () => {
    const grid = await openGrid(pages, '~+r R\n');
    await grid.press('e');
    await grid.click(0, 0);
    await grid.becomes('~  R\n');
    await grid.click(0, 0);
    await grid.becomes('.  R\n');
  });

  it('resizes by width and height', async () => {
    const grid = await openGrid(pages, 'r  R\n');
    await openTab(grid, 'Board');
    for (const [side, cells] of [
      ['Width', '3'],
      ['Height', '2'],
    ]) {
      await grid.frame.getByLabel(side).fill(cells);
      await grid.frame.getByLabel(side).press('Enter');
    }
    await grid.becomes('r  R  .\n.  .  .\n');
  });

  it('says when the clipboard does not hold rows', async () => {
    const grid = await open();
    await grid.setClipboard('not a level');
    await grid.press('ControlOrMeta+v');
    await says(grid, '.notice', /does not hold rows/);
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
    await grid.page.mouse.wheel(0, -100);
    await eventually(async () => assert.ok(Number(await grid.board.getAttribute('data-cell-size')) > size));
    await near(home);
    const below = await grid.point(1, 2);
    await grid.drag([1, 1], [1, 2], { button: 'middle' });
    await near(below);
    await grid.page.keyboard.down('Space');
    await grid.drag([1, 1], [1, 0]);
    await grid.page.keyboard.up('Space');
    await near(home);
    await grid.press('0');
    await eventually(async () => assert.equal(Number(await grid.board.getAttribute('data-cell-size')), size));
    assert.equal(await grid.wasEdited(), false);
  });
});
