import assert from 'node:assert/strict';
import { pointName, pointOf } from '../../../src/core/geometry';
import { Random } from '../../../src/core/random';
import { TRANSFORMS } from '../../../src/core/transform';
import { parseLevel } from '../../../src/format/parse';
import { editing, type Editing } from '../../support/editing';

function names({ file }: Editing) {
  const { locked, must, trap } = parseLevel(file.text).typedHeader;
  return [locked, must, trap].filter(Boolean).join(' | ');
}

describe('what names a cell follows it', () => {
  const LEVEL = 'locked: 0,0\nmust: r enters 0,0\ntrap: r enters 2,0\n\n~ . # . .\nr . . . R';

  it('a selection leaves behind what it passes over', async () => {
    const editor = await editing(LEVEL);
    editor.lab.pickedEnds.value = { from: { x: 0, y: 0 }, to: { x: 2, y: 0 } };
    await editor.press('R').click([0, 0]).press('Alt+ArrowRight', 'Alt+ArrowRight', 'Alt+ArrowRight').settle();
    assert.equal(names(editor), '3,0 | r enters 3,0 | r enters 2,0');
    assert.deepEqual(editor.lab.pickedEnds.value, { from: { x: 3, y: 0 }, to: { x: 2, y: 0 } });
  });

  it('a copy takes nothing along', async () => {
    const editor = await editing(LEVEL);
    await editor
      .press('R')
      .click([0, 0])
      .drag(
        [
          [0, 0],
          [3, 0],
        ],
        { alt: true },
      )
      .press('Alt+ArrowRight')
      .settle();
    assert.equal(editor.drawn, '~ . # . ~ / r . . . R');
    assert.equal(names(editor), '0,0 | r enters 0,0 | r enters 2,0');
  });

  it('cut cells take their names to where they are first put down, turned as the stamp is', async () => {
    const editor = await editing(LEVEL);
    let clipboard = '';
    editor.press('R').drag([
      [0, 0],
      [1, 0],
    ]);
    editor.clipboard.copySelection((rows) => (clipboard = rows), true);
    editor.clipboard.pasteText(clipboard);
    await editor.press('X').click([3, 0]).click([1, 1]).settle();
    assert.equal(editor.drawn, '. . # . ~ / r . ~ . R');
    assert.equal(names(editor), '4,0 | r enters 4,0 | r enters 2,0');
  });

  it('a claim on a valve turns with the selection, unless another such valve stays', async () => {
    for (const [last, claim] of [
      ['.', 'r enters <'],
      ['>', 'r enters >'],
    ]) {
      const editor = await editing(`must: r enters >\n\nr > R ${last}`);
      assert.equal(names(await editor.press('R').click([1, 0]).press('X').settle()), claim);
    }
  });

  it('a mirror that leaves the board the same still moves its locks', async () => {
    const editor = await editing('locked: 0,0\n\n. r .');
    editor.reshaping.transformLevel('mirrorLeftRight');
    assert.equal(names(await editor.settle()), '2,0');
  });

  it('an end that was cut away comes back on undo, even in a new page', async () => {
    const editor = await editing('r . . R');
    const ends = (editor.lab.pickedEnds.value = { from: { x: 0, y: 0 }, to: { x: 3, y: 0 } });
    editor.reshaping.resizeTo({ x: 0, y: 0, width: 2, height: 1 });
    assert.equal((await editor.settle()).lab.pickedEnds.value, null);
    editor.file.undo();
    assert.deepEqual((await editor.reopened()).lab.pickedEnds.value, ends);
  });

  it('through random edits, and their undo and redo', async () => {
    for (let seed = 1; seed <= 12; seed++) {
      const random = new Random(`edits ${seed}`);
      const editor = await editing('locked: 1,1\nmust: any enters 1,1\n\n# . . .\n. ~ x .\n. . . #');
      const { level, reshaping, selection, lab, cursor } = editor;
      const mud = level.board.value.cells[5];
      const theMud = () => pointOf(level.board.value, level.board.value.cells.indexOf(mud));
      lab.pickedEnds.value = { from: theMud(), to: theMud() };
      cursor.cell.value = theMud();
      const check = async () => {
        const at = pointName((await editor.settle(), theMud()));
        assert.equal(names(editor), `${at} | any enters ${at}`, `seed ${seed}`);
        const marks = [lab.pickedEnds.value?.from, lab.pickedEnds.value?.to, cursor.cell.value];
        assert.deepEqual(marks, [theMud(), theMud(), theMud()], `seed ${seed}`);
      };
      const selectRoundMud = () => {
        const [{ x, y }, side] = [theMud(), { width: 2, height: 1 + random.below(2) }];
        selection.select(selection.keptInside(side, { x: x - random.below(2), y }));
      };
      const edits = [
        () => reshaping.transformLevel(TRANSFORMS[random.below(4)]),
        () => reshaping.insertLine(random.below(2) ? 'row' : 'column', random.below(2) ? 'before' : 'after'),
        () => level.edit({ kind: 'resize', left: random.below(2), top: 1, right: 0, bottom: random.below(2) }),
        () => theMud().y > 0 && level.board.value.height > 3 && level.edit({ kind: 'remove', line: 'row', at: 0 }),
        () => level.typeSize('width', level.board.value.width + 1, true),
        () => (selectRoundMud(), selection.transform(TRANSFORMS[random.below(4)]), selection.nudge({ x: 1, y: 0 })),
        () => (selectRoundMud(), selection.nudge({ x: random.below(3) - 1, y: random.below(3) - 1 })),
      ];
      for (let count = 0; count < 8; count++) {
        edits[random.below(edits.length)]();
        await check();
      }
      const steps = editor.file.version - 1;
      for (const way of ['undo', 'redo'] as const) {
        for (let count = 0; count < steps; count++) {
          editor.file[way]();
          await check();
        }
      }
    }
  });
});

describe('a typed size', () => {
  it('starts each key from the board as it was, with its claims and comments', async () => {
    const editor = await editing('must: r enters 2,0\n\nr .\n# .\nx R // home');
    const whole = editor.file.text;
    editor.level.typeSize('height', 4, false);
    assert.equal((await editor.settle()).drawn, 'r . / # . / x R / . .');
    editor.level.typeSize('height', 3, true);
    assert.equal((await editor.settle()).file.text, whole);
  });

  it('marks a saved file at its first key, and one undo takes back all the keys', async () => {
    const editor = await editing('r # x R');
    editor.level.typeSize('width', 1, false);
    assert.deepEqual([(await editor.settle()).file.text, editor.file.version], ['r # x R\n', 2]);
    editor.level.typeSize('width', 10, true);
    assert.equal((await editor.settle()).file.text, 'r # x R . . . . . .\n');
    editor.file.undo();
    assert.equal(editor.file.text, 'r # x R\n');
  });

  it('is neither drawn nor written in an unsaved file while it would cut the board', async () => {
    const editor = await editing('r # x R');
    editor.file.retype('r # # R\n');
    (await editor.settle()).level.typeSize('width', 1, false);
    assert.deepEqual([(await editor.settle()).drawn, editor.file.version], ['r # # R', 2]);
    editor.level.typeSize('width', 10, false);
    editor.level.typeSize('width', 10, true);
    assert.deepEqual([(await editor.settle()).file.text, editor.file.version], ['r # # R . . . . . .\n', 3]);
  });
});

describe('a page that is hidden and restored', () => {
  it('keeps its panels, its folds and its selection', async () => {
    const editor = await editing('r . R');
    editor.layout.paletteOpen.value = false;
    editor.page.openFolds.value = ['filters'];
    const { layout, page, selection } = await editor.press('R').click([1, 0]).reopened();
    assert.deepEqual([layout.paletteOpen.value, layout.inspectorOpen.value], [false, true]);
    assert.deepEqual(page.openFolds.value, ['filters']);
    assert.deepEqual(selection.area.value, { x: 1, y: 0, width: 1, height: 1 });
  });

  it('keeps the caption of what is watched', async () => {
    const editor = await editing('r . R');
    editor.layout.goTo({ kind: 'watch', playback: 'solution' });
    const caption = (await editor.settle()).playbacks.playback.value?.caption;
    assert.ok(caption);
    const restored = await editor.reopened();
    assert.equal(restored.playbacks.playback.value?.caption, caption);
    restored.layout.goTo({ kind: 'watchMoves', moves: 'F', caption: 'A trap' });
    assert.equal((await (await restored.settle()).reopened()).playbacks.givenCaption.value, 'A trap');
  });
});
