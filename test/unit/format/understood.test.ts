import assert from 'node:assert/strict';
import { claimsOf, claimText } from '../../../src/core/claims';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { formatText } from '../../../src/format/format';
import { applyTextEdits, textEditsFor } from '../../../src/format/edit';
import { parseLevel } from '../../../src/format/parse';
import { printLevel } from '../../../src/format/print';
import { shareCodeOf, textOfShareCode } from '../../../src/format/share';
import { retypedText } from '../../../src/format/text-values';
import { isNotUnderstood, MAYBE_COMMENT, notUnderstoodNote } from '../../../src/format/understood';
import { completionsAt } from '../../../src/language/completion';
import { variantOf } from '../../../src/packs/level-edits';
import { exported, imported } from '../../support/tiled';

const ROWS = '\n\nr  .  R\n';
const read = (header: string) => parseLevel(header + ROWS);
const codesOf = (text: string) => parseLevel(text).problems.map(({ code }) => code);

describe('a closing full stop', () => {
  for (const [typed, claims] of [
    ['never any lands on any.', 'never any lands on any'],
    ['r enters R。', 'r enters R'],
    ['r enters 1,0 .; r enters R．', 'r enters 1,0; r enters R'],
    ['r enters .', 'r enters .'],
    ['r enters ..', 'r enters .'],
    ['r enters . before r enters R. // why', 'r enters . before r enters R'],
  ]) {
    it(`is read in "${typed}"`, () => {
      const { level, problems } = read(`must: ${typed}`);
      assert.deepEqual([claimsOf(level).map(claimText).join('; '), problems], [claims, []]);
    });
  }

  it('is read in every value but a text', () => {
    const header = ['role: Draft', 'limit: 9', 'bots: R L', 'max-random: 2.5%', 'intended: RL', 'locked: 1,0'];
    for (const stop of ['.', '。'])
      assert.deepEqual(read(header.map((line) => line + stop).join('\n')).level, read(header.join('\n')).level);
    assert.equal(read('title: Go.').level.title, 'Go.');
  });

  it('stays when its cell moves', () => {
    const text = `must: r enters 1,0.${ROWS}`;
    const edits = textEditsFor(parseLevel(text), [{ kind: 'resize', left: 1, top: 0, right: 0, bottom: 0 }]);
    assert.match(applyTextEdits(text, edits), /^must: r enters 2,0\.\n/);
  });
});

describe('a role', () => {
  it('is read in any case, printed and offered', () => {
    const parsed = read('Role: DRAFT // for now');
    assert.deepEqual([parsed.level.role, parsed.problems], ['draft', []]);
    assert.match(printLevel(parsed.level), /^role: draft$/m);
    const offered = completionsAt(read('role: '), { line: 0, character: 6 }).map(({ label }) => label);
    assert.deepEqual(offered.sort(), ['bonus', 'draft', 'lesson']);
  });

  it('that is unknown is not understood, and the nearest is offered', () => {
    const { level, problems, text } = read('role: darft');
    assert.deepEqual([level.role, problems.map(isNotUnderstood)], [undefined, [true]]);
    assert.equal(applyTextEdits(text, problems[0].fixes![0].edits), `role: draft${ROWS}`);
  });
});

describe('a // in a text', () => {
  const DOUBTFUL = `title: Rungs // working name${ROWS}`;

  it('stays in the value, and has two fixes', () => {
    const { level, problems } = parseLevel(DOUBTFUL);
    assert.deepEqual([level.title, codesOf(DOUBTFUL)], ['Rungs // working name', [MAYBE_COMMENT]]);
    const mended = problems[0].fixes!.map(({ edits }) => applyTextEdits(DOUBTFUL, edits));
    assert.deepEqual(mended, [`title: Rungs\n// working name${ROWS}`, `title: Rungs \\// working name${ROWS}`]);
    assert.deepEqual(mended.flatMap(codesOf), []);
    assert.equal(parseLevel(mended[1]).level.title, 'Rungs // working name');
  });

  it('is in no doubt in an address or an x- key, but is after an address', () => {
    for (const line of ['author: https://a.example//b', 'hint: See HTTP://例子.cn', 'hint: ftp://a', 'x-note: a // b'])
      assert.deepEqual(read(line).problems, [], line);
    for (const line of [
      'author: https://a.example // me',
      'hint: http://a.cn//备注',
      'title: TODO://改',
      'title: a//b',
    ])
      assert.deepEqual(codesOf(line + ROWS), [MAYBE_COMMENT], line);
  });

  it('is printed so that any text reads back whole', () => {
    const random = new Random('strokes');
    const parts = ['/', '//', '\\', ':', 'https', 'a', ' b', '砂'];
    for (let round = 0; round < 2000; round++) {
      const title = Array.from({ length: 7 }, () => random.pick(parts))
        .join('')
        .trim();
      const { level, problems } = parseLevel(printLevel(levelOf(read('').level.board, { title })));
      assert.deepEqual([level.title, problems], [title, []]);
    }
  });

  it('is in the same doubt, or none, after every writer', () => {
    const tiled = (text: string): string => {
      const { map, companions } = exported(text, 'tmj');
      return imported(map, { [companions[1].name]: `${Buffer.from(companions[1].bytes)}` }).text;
    };
    const writers = [
      formatText,
      tiled,
      (text: string) => printLevel(parseLevel(text).level),
      (text: string) => textOfShareCode(shareCodeOf(text)),
      (text: string) => variantOf('a.gfl', text, []).text,
    ];
    for (const write of writers) {
      assert.deepEqual(codesOf(write(DOUBTFUL)), [MAYBE_COMMENT]);
      assert.match(write(DOUBTFUL.replace('//', '\\//')), /^title: Rungs \\\/\/ working name/m);
    }
  });

  it('is escaped when typed in Tiled', () => {
    const { map, companions } = exported(`title: Rungs${ROWS}`, 'tmj');
    const tilesets = { [companions[1].name]: `${Buffer.from(companions[1].bytes)}` };
    assert.equal(imported(map.replace('"Rungs"', '"Up // down"'), tilesets).text, `title: Up \\// down${ROWS}`);
  });

  it('stays in doubt while only the words before it are retyped', () => {
    assert.equal(retypedText('Steps // old', 'Rungs // old'), 'Steps // old');
    assert.equal(retypedText('Up // down', 'Rungs // old'), 'Up \\// down');
  });

  it('is reported however many problems come before it', () => {
    const keys = Array.from({ length: 150 }, (_, index) => `k${index}: 1\n`).join('');
    const { problems } = parseLevel(keys + DOUBTFUL);
    assert.ok(problems.some(({ code }) => code === MAYBE_COMMENT));
    assert.equal(notUnderstoodNote(problems)?.words, 'Line 1 and others not understood');
  });
});
