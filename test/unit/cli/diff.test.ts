import assert from 'node:assert/strict';
import { devNull } from 'node:os';
import { parseXml } from '@rgrove/parse-xml';
import { cellAt } from '../../../src/core/board';
import { editBoard, type LevelEdit } from '../../../src/core/edits';
import { Random } from '../../../src/core/random';
import { transformBoard, TRANSFORMS } from '../../../src/core/transform';
import { diffBoards } from '../../../src/design/diff/boards';
import { levelFrom, randomBoard } from '../../support/boards';
import { folderWith } from '../../support/gfl';

const OLD = 'limit: 9\nmust: r enters gate\n\n. . # # _1 .\n. . # # x .\n. . . . R .\n# # |1 . . r\n# # r x # #\n';
const NEW = OLD.replaceAll('x', '.');

describe('gfl diff', () => {
  const { gfl } = folderWith({
    'old/a.gfl': OLD,
    'old/gone.gfl': OLD,
    'old/same.gfl': OLD,
    'new/a.gfl': NEW,
    'new/same.gfl': OLD,
    'saved.gfl': `\ufeff${OLD.replaceAll('\n', '\r\n')}`,
    'broken.gfl': 'r ? R',
    'misspelt.gfl': `limmit: 30\n${OLD}`,
    'taller.gfl': `${OLD}# # # # # #\n`,
    'first/grainfall-pack.json': '{ "id": "one", "title": "Same" }',
    'second/grainfall-pack.json': '{ "id": "two", "title": "Same" }',
    'torn/grainfall-pack.json': '{',
    'loud.gfl': `title: <b>@me</b> [x](y)\n${NEW}`,
  });
  const json = async (...words) => JSON.parse((await gfl('diff', ...words, '--format', 'json')).stdout);

  it('marks the cells, and tells of the verdict, par, short cut, claims and tricks', async () => {
    const { status, stdout } = await gfl('diff', 'old/a.gfl', 'new/a.gfl');
    assert.equal(status, 0);
    assert.match(stdout, /\[x\].*\[\.\]/);
    assert.deepEqual(stdout.trimEnd().split('\n').slice(-5), [
      'Verdict: Real puzzle → Weak puzzle.',
      'Par: 7 → 4.',
      'There is a new short cut: RRRR.',
      'Broken by RRRR: Red must enter the gate',
      'No longer needs Doorman.',
    ]);
  });

  it('tells of a line that was not understood, of a new row by its number, and of the pack file', async () => {
    for (const [old, fresh, words] of [
      ['old/a.gfl', 'misspelt.gfl', /^New problem: The key "limmit"/m],
      ['misspelt.gfl', 'old/a.gfl', /^Problem mended: The key "limmit"/m],
      ['old/a.gfl', 'taller.gfl', /^A row is inserted at 5\.$/m],
      ['first', 'second', /^grainfall-pack.json\n\nid: "one" → "two"\nUnder another id, players lose their stars\.\n$/],
      ['first', 'torn', /^New problem: The pack file is not valid JSON/m],
    ] as const)
      assert.match((await gfl('diff', old, fresh)).stdout, words);
  });

  it('calls nothing the same that the budget left unproved', async () => {
    const { stdout } = await gfl('diff', 'old/a.gfl', 'saved.gfl', '--max-positions', '2');
    assert.match(stdout, /verdicts are not compared[^]*Par is proved for neither/);
  });

  it('gives programs the cells, and for each side what check gives and its tricks', async () => {
    const { cells, before, after } = await json('old/a.gfl', 'new/a.gfl');
    assert.deepEqual(cells, [
      { x: 4, y: 1, before: 'x', after: '.' },
      { x: 3, y: 4, before: 'x', after: '.' },
    ]);
    const [checked] = JSON.parse((await gfl('check', 'old/a.gfl', '--format', 'json')).stdout);
    assert.deepEqual(before, { ...checked, tricks: ['slide', 'doorman'] });
    assert.deepEqual([after.par, after.tricks], [4, ['slide']]);
    assert.deepEqual((await json('old/a.gfl', 'saved.gfl')).cells, []);
  });

  it('pairs the levels of two folders by name', async () => {
    const pairs = (await json('old', 'new')).map(({ file, after }) => [file, after?.par ?? after]);
    assert.deepEqual(Object.fromEntries(pairs), { 'a.gfl': 4, 'gone.gfl': null, 'same.gfl': 7 });
    assert.doesNotMatch((await gfl('diff', 'old', 'new')).stdout, /same\.gfl/);
    assert.equal((await gfl('diff', 'old', 'saved.gfl')).status, 2);
  });

  it('says that a side is broken or missing', async () => {
    assert.match((await gfl('diff', 'old/a.gfl', 'broken.gfl')).stdout, /The new file has errors. "\?"/);
    for (const none of [devNull, 'none.gfl']) {
      const { status, stdout } = await gfl('diff', none, 'new/a.gfl');
      assert.deepEqual([status, /There is no old file.\nAfter: Weak/.test(stdout)], [0, true]);
    }
    assert.equal((await gfl('diff', 'none.gfl', 'none.gfl')).status, 2);
  });

  it("keeps a designer's words as text in Markdown and in the picture", async () => {
    const output = async (format) => (await gfl('diff', 'old/a.gfl', 'loud.gfl', '--format', format)).stdout;
    assert.ok((await output('markdown')).includes('\\<b\\>@\u2060me\\</b\\> \\[x\\](y)'));
    assert.ok(parseXml(await output('svg')).text.includes('<b>@me</b>'));
  });
});

describe('the difference between two boards', () => {
  const { board } = levelFrom('r # . x .\n. > # . #\n# . ~ R .\n% % . # s');

  it('names a mirror or a turn, and the cell that changed besides', () => {
    for (const transform of TRANSFORMS) {
      const after = transformBoard(board, transform);
      after.cells[0] = board.cells[12];
      const { reshaping, cells } = diffBoards(board, after);
      assert.deepEqual([reshaping, cells.length], [[{ kind: 'transform', transform }], 1]);
      assert.deepEqual(transformBoard(board, transform).cells[0], cellAt(board, cells[0].was));
    }
  });

  it('does not call one moved grain a mirror', () => {
    const { reshaping, cells } = diffBoards(levelFrom('r . R . .').board, levelFrom('. . R . r').board);
    assert.deepEqual([reshaping, cells.length], [[], 2]);
  });

  it('names inserted and removed lines, on all sides at once too', () => {
    const insert = { kind: 'insert', line: 'row', at: 2 } as const;
    assert.deepEqual(diffBoards(board, editBoard(board, insert)), { reshaping: [insert], cells: [] });
    const framed = editBoard(board, { kind: 'resize', left: 1, top: 1, right: 1, bottom: 1 });
    const { reshaping, cells } = diffBoards(framed, board);
    assert.deepEqual([reshaping.map((each) => each.kind === 'remove' && each.at), cells], [[0, 5, 0, 6], []]);
  });

  it('finds no changed cell after any one line comes or goes', () => {
    const random = new Random('diff');
    for (let count = 0; count < 200; count++) {
      const before = randomBoard(random);
      const [line, lines] = count % 2 ? ['row', before.height] : ['column', before.width];
      const after = editBoard(before, { kind: 'insert', line, at: random.below(lines + 1) } as LevelEdit);
      assert.deepEqual([diffBoards(before, after).cells, diffBoards(after, before).cells], [[], []]);
    }
  });
});
