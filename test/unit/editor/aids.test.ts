import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse } from '../../../src';
import { editing } from '../../support/editing';
import { example } from '../../support/level-texts';

describe('the design aids', () => {
  for (const [piece, keys] of [
    ['wall', ['W', 'M']],
    ['eraser', ['E', 'M', 'M', 'M']],
  ] as const) {
    it(`with symmetry on, the heat map gives the verdict that a click with the ${piece} brings`, async () => {
      const editor = await editing(example('real-puzzle.gfl'));
      const { cells } = (await editor.press(...keys, 'H').settle()).heatMap.heat.value!;
      editor.press('H');
      assert.ok(cells.length > 20);
      for (const { x, y, figures } of cells) {
        await editor.click([x, y]).file.deliver();
        const { verdict, par } = analyse(editor.file.text);
        assert.deepEqual([figures.verdict, figures.par], [verdict, par], `at ${x},${y}`);
        editor.file.undo();
        await editor.file.deliver();
      }
    });
  }

  it('cards outlive a switch of tab, unless the level has changed meanwhile', async () => {
    const editor = await editing(example('real-puzzle.gfl'));
    editor.gallery.start();
    const { found } = (await editor.settle()).gallery.run.value!;
    const shown = await editor.reopened();
    assert.deepEqual(shown.gallery.run.value, JSON.parse(JSON.stringify({ running: false, found })));
    shown.aids.start('strip');
    const again = await shown.reopened();
    assert.deepEqual([again.aids.run.value?.running, again.gallery.run.value], [false, undefined]);
    const state = again.plainHost.recall();
    await again.press('W').click([1, 0]).settle();
    again.plainHost.remember(state);
    assert.equal((await again.reopened()).aids.run.value, undefined);
  });

  it("Make harder leads with a card that keeps the designer's solution, and Fill in starts on the board's chapter", async () => {
    const editor = await editing(readFileSync('test/fixtures/one-stop/08-two-panes.gfl', 'utf8'));
    editor.aids.start('harder');
    const { proposals } = (await editor.settle()).aids.run.value!.proposals!;
    assert.deepEqual([proposals[0].changesSolution, proposals.at(-1)!.changesSolution], [false, true]);
    assert.equal(editor.aids.chapter.value, 8);
  });

  it('there is no heat map for Fill, whose click paints more than its cell', async () => {
    const editor = await editing(example('real-puzzle.gfl'));
    assert.equal((await editor.press('F', 'H').settle()).heatMap.heat.value, undefined);
  });

  it("Fill in keeps the file's own limit and thresholds, even one that is the default", async () => {
    const header = 'limit: 12\nmax-random: 2%\nmin-tight: 10%\n';
    const editor = await editing(`${header}${'. . . . . .\n'.repeat(6)}`);
    editor.aids.chosenChapter.value = 3;
    editor.aids.start('fillIn');
    editor.aids.accept((await editor.settle()).aids.run.value!.proposals!.proposals[0]);
    await editor.settle();
    assert.ok(editor.file.text.startsWith(header), editor.file.text);
    assert.equal(analyse(editor.file.text).verdict, 'puzzle');
  });
});
