import assert from 'node:assert/strict';
import { editing } from '../../support/editing';

const EMPTY = `. . . .
               . . . .
               . . . .`;

describe('the tools', () => {
  it('the brush leaves no gap in a fast drag, and writes the stroke as one step of undo', async () => {
    const editor = await editing(EMPTY);
    await editor
      .drag([
        [0, 0],
        [3, 0],
      ])
      .settle();
    assert.equal(editor.file.text, '# # # #\n. . . .\n. . . .\n');
    editor.file.undo();
    assert.equal((await editor.settle()).drawn, '. . . . / . . . . / . . . .');
  });

  it('Shift and a click draw a line from the last cell painted', async () => {
    const editor = await editing(EMPTY);
    editor.click([0, 0]).click([2, 2], { shift: true });
    assert.equal(editor.drawn, '# . . . / . # . . / . . # .');
  });

  it('the eraser takes a grain before the tile under it', async () => {
    const editor = await editing('~+r R');
    assert.equal(editor.press('E').click([0, 0]).drawn, '~ R');
    assert.equal(editor.click([0, 0]).drawn, '. R');
  });

  it('fill stops at unlike cells, and does not pass a corner', async () => {
    const editor = await editing('. # .\n# . .');
    assert.equal(editor.press('Shift+S', 'F').click([2, 0]).drawn, '. # x / # x x');
  });

  it('Alt makes a rectangle a frame', async () => {
    const editor = await editing(EMPTY);
    editor.press('P').drag(
      [
        [0, 0],
        [3, 2],
      ],
      { alt: true },
    );
    assert.equal(editor.drawn, '# # # # / # . . # / # # # #');
  });

  it('symmetry mirrors a valve as well as its place', async () => {
    const editor = await editing('> . . .\n. . . .');
    editor.click([0, 0], { button: 'other' }).press('M').click([0, 1]);
    assert.equal(editor.drawn, '> . . . / > . . <');
  });

  it('a selection moved twice uncovers what the first move covered', async () => {
    const editor = await editing('# x . .');
    editor.press('R').click([0, 0]).press('Alt+ArrowRight', 'Alt+ArrowRight');
    assert.equal(editor.drawn, '. x # .');
  });

  it('Escape takes back a gesture that is under way', async () => {
    const editor = await editing(EMPTY);
    const drag = editor.hold([
      [0, 0],
      [3, 0],
    ]);
    editor.press('Escape');
    drag?.commit();
    assert.equal((await editor.settle()).file.version, 1);
  });

  it('a stroke under way is drawn again on a board that has changed', async () => {
    const editor = await editing('. . .\n. . .');
    const drag = editor.hold([
      [0, 0],
      [1, 0],
    ]);
    editor.file.retype('. . .\nx . .\n');
    await editor.settle();
    drag?.commit();
    assert.equal(editor.drawn, '# # . / x . .');
  });

  it('the keyboard alone paints, and deletes a column', async () => {
    const editor = await editing('. x .\n. . .');
    assert.equal(editor.press('ArrowDown', 'Enter', 'ArrowRight', 'Shift+D').drawn, '. . / # .');
  });

  it('the lock tool writes its cells to the header', async () => {
    const editor = await editing(EMPTY);
    await editor.press('L').click([1, 2]).settle();
    assert.match(editor.file.text, /^locked: 1,2$/m);
  });

  it('a read-only file refuses a stroke, and says why', async () => {
    const editor = await editing('. .', { readOnly: 'This is the old side.' });
    assert.equal(editor.click([0, 0]).drawn, '. .');
    assert.equal(editor.notice, 'This is the old side.');
  });

  it('two editors share nothing, and a page that is made again has its tool and piece', async () => {
    const [first, second] = [await editing(EMPTY), await editing(EMPTY)];
    first.press('Shift+S', 'F');
    assert.equal(second.click([0, 0]).drawn, '# . . . / . . . . / . . . .');
    assert.equal((await first.reopened()).click([0, 0]).drawn, 'x x x x / x x x x / x x x x');
  });
});
