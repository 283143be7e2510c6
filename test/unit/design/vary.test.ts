import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse } from '../../../src';
import { withRuns } from '../../../src/core/edits';
import { finish } from '../../../src/core/work';
import { vary } from '../../../src/design/vary/vary';
import { parseLevel } from '../../../src/format/parse';
import { printLevel, printRows } from '../../../src/format/print';
import { DEFAULT_BUDGET } from '../../../src/solver/budget';
import { editing } from '../../support/editing';
import { folderWith } from '../../support/gfl';

const notYet = (name) => readFileSync(`test/fixtures/not-yet/${name}.gfl`, 'utf8');
const LONG_WAY = notYet('3-long-way');
const WRONG_WAY = notYet('4-wrong-way-round');

function varied(text, piece?, budget = DEFAULT_BUDGET) {
  const { level } = parseLevel(text);
  const found = finish(vary(level, budget, piece));
  return { ...found, level, boards: found.variations.map(({ runs }) => withRuns(level.board, runs)) };
}

describe('variations', () => {
  it("finds that swapping the grains of Not Yet's third level is best, and gives its fourth", () => {
    const { boards, variations, tried, isComplete } = varied(LONG_WAY);
    assert.equal(printRows(boards[0]), printRows(parseLevel(WRONG_WAY).level.board));
    assert.equal(variations[0].words, 'Blue grain at 2,3 and red grain at 4,3');
    assert.deepEqual([tried, isComplete], [16 * 15 - 1, true]);
  });

  it('each is a real puzzle with a solution of its own that keeps the claims, the most tries first', () => {
    const { level, boards, variations, breaking } = varied(WRONG_WAY);
    const solutions = boards.map((board, index) => {
      const { verdict, solution, claims } = analyse(printLevel({ ...level, board }));
      assert.deepEqual([verdict, ...claims.map(({ holds }) => holds)], ['puzzle', true, true, true]);
      assert.deepEqual(variations[index].header, [{ key: 'intended', value: solution }]);
      return solution;
    });
    assert.equal(new Set([analyse(WRONG_WAY).solution, ...solutions]).size, boards.length + 1);
    const tries = variations.map((variation) => variation.tries!);
    assert.deepEqual(
      tries,
      tries.toSorted((first, second) => second - first),
    );
    assert.ok(boards.length > 1 && breaking > 0);
  });

  it('moves only the chosen piece, be it a tile, and nothing that is locked', () => {
    const free = LONG_WAY.replace(/^(must|trap).*\n/gm, '');
    const sink = varied(free, { x: 0, y: 3 });
    assert.ok(sink.variations.length > 0);
    for (const { words } of sink.variations) assert.match(words, /^Red sink at \d,\d$/);
    const locked = varied(`locked: 2,3 0,1-6,1\n${free}`);
    assert.equal(locked.tried, 7);
    for (const { words } of locked.variations) assert.match(words, /^Blue grain at \d,[023]$/);
  });

  it('samples the places of many grains within the budget, alike each time', () => {
    const sample = () =>
      varied(LONG_WAY.replace('R  .  r  .', 'R  s  r  s'), undefined, { ...DEFAULT_BUDGET, maxSteps: 24e6 });
    const found = sample();
    assert.ok(!found.isComplete && found.tried > 20);
    assert.deepEqual(sample(), found);
  });

  it('says why there is nothing to offer', () => {
    assert.match(varied(LONG_WAY, { x: 0, y: 0 }).refusal!, /no grain or special tile at 0,0/);
    assert.match(varied(LONG_WAY, { x: 9, y: 2 }).refusal!, /no grain or special tile at 9,2/);
    assert.match(varied(`locked: 0,3-6,3\n${LONG_WAY}`).refusal!, /locked/);
    assert.match(varied('r . # R\n').refusal!, /new solution within the limit/);
  });

  it('in the editor, one becomes a new file, or replaces the level as one step of undo', async () => {
    const editor = await editing(LONG_WAY);
    const before = editor.file.text;
    editor.gallery.choose(3 * 7 + 2);
    editor.layout.goTo({ kind: 'variations' });
    const [best] = (await editor.settle()).gallery.run.value!.found!.variations;
    editor.gallery.saveAsNew(best);
    await editor.settle();
    const edits = [
      { kind: 'paint', runs: best.runs },
      { kind: 'header', key: 'intended', value: best.figures.solution },
    ];
    assert.deepEqual([editor.file.requests, editor.file.text], [[{ type: 'saveVariation', edits }], before]);
    editor.gallery.replace(best);
    await editor.settle();
    assert.equal(parseLevel(editor.file.text).level.intended, analyse(editor.file.text).solution);
    assert.equal(editor.gallery.run.value, undefined);
    editor.file.undo();
    assert.equal(editor.file.text, before);
  });

  it('gfl vary writes new files, overwrites none, and can replace the level', async () => {
    const folder = folderWith({
      'a.gfl': `// mine\ntitle: Way\nauthor: Ann\nhint: Go left.\n${LONG_WAY.replace(/^(title|author|hint):.*\n/gm, '')}`,
    });
    const call = ['vary', 'a.gfl', '--piece', '2,3', '--count', '1'];
    const { variations } = JSON.parse((await folder.gfl(...call, '--json', '--out', 'new')).stdout);
    assert.deepEqual(folder.list('new'), ['a-variation-1.gfl']);
    assert.equal(folder.read('new/a-variation-1.gfl'), variations[0].text);
    assert.match(variations[0].text, /^title: Way \(2\)\nauthor: Ann\n/);
    assert.doesNotMatch(variations[0].text, /mine|Go left/);
    assert.equal((await folder.gfl(...call, '--out', 'new')).status, 2);
    assert.match((await folder.gfl(...call, '--write')).stdout, /^1\. .*\n +Closes RRRLF\.\n +Real puzzle: par/);
    assert.match(
      folder.read('a.gfl'),
      /^\/\/ The board was replaced.*\n\/\/ mine\ntitle: Way\nauthor: Ann\n\/\/ earlier hint: Go left\.\n/,
    );
    assert.deepEqual(parseLevel(folder.read('a.gfl')).level.board, parseLevel(variations[0].text).level.board);
    assert.equal((await folder.gfl('vary', 'a.gfl', '--piece', '0,0')).status, 1);
  });
});
