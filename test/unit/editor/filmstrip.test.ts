import assert from 'node:assert/strict';
import { shotWords } from '../../../webview/idea/film';
import { editing, type Editing } from '../../support/editing';

const FOOTSTOOL = `# # B # # # .
                   . . . . . . .
                   . # # # # # .
                   R . b . r . .`;

function told({ film }: Editing) {
  const reel = film.reel.value!;
  return [...reel.moves].map((_, index) => shotWords(film.shot(reel, index + 1)));
}

describe('the filmstrip', () => {
  it('tells each move with its deliveries, and the lures in its place', async () => {
    const editor = await editing(FOOTSTOOL);
    const words = told(editor);
    assert.equal(words.length, editor.verdicts.analysis.value?.par);
    assert.deepEqual(words.join(' ').match(/sends \w+ home/g), ['sends blue home', 'sends red home']);
    const { steps } = editor.ideas.idea.value!;
    assert.ok(steps.some(({ lures }) => lures.length));
    assert.deepEqual(
      words.map((each) => [/tight/.test(each), /lure/.test(each), /trap/.test(each)]),
      steps.map(({ isTight, traps, lures }) => [isTight, lures.length > 0, traps.length > lures.length]),
    );
  });

  it('keeps the old solution through a stroke, draws none of it on the chamber, and then says there is none', async () => {
    const editor = await editing('r . . R');
    const { film } = editor;
    film.pointed.value = 1;
    assert.equal(shotWords(film.shown.value!), 'Move 1, a clockwise turn, sends red home.');
    const reel = film.reel.value;
    const stroke = editor.press('W').hold([[1, 0]]);
    assert.deepEqual([film.reel.value === reel, film.isStale.value, film.shown.value], [true, true, undefined]);
    stroke?.commit();
    assert.deepEqual([film.reel.value === reel, film.isStale.value], [true, true]);
    await editor.settle();
    assert.deepEqual([film.reel.value, film.whyEmpty.value], [undefined, 'There is no solution to show.']);
  });

  it('has words for a board that is broken, too large or already won', async () => {
    for (const [text, words] of [
      ['r ? R', /no level/],
      [`rR${'.'.repeat(128)}\n${`${'#'.repeat(130)}\n`.repeat(129)}`, /too large/],
      ['r\nR', /before any move/],
    ] as const)
      assert.match((await editing(text)).film.whyEmpty.value ?? '', words);
  });

  it('watches the solution from just before a move', async () => {
    const editor = await editing(FOOTSTOOL);
    const { player } = editor.session;
    editor.film.watchFrom(3);
    assert.deepEqual([editor.layout.mode.value, player.seen.value.moves.length], ['play', 2]);
    assert.equal((await editor.settle()).session.player.outcome.value, 'won');
  });

  it('remembers being folded, and shows nothing with no spoilers', async () => {
    const editor = await editing('r . R');
    editor.film.pointed.value = 1;
    editor.session.noSpoilers.value = true;
    assert.deepEqual([editor.film.reel.value, editor.film.shown.value], [undefined, undefined]);
    editor.film.toggle();
    assert.equal((await editor.reopened()).film.isOpen.value, false);
  });
});
