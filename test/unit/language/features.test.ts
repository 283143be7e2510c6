import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { ALL_CELLS, cellName, cellText } from '../../../src/core/cells';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { applyTextEdits } from '../../../src/format/text';
import { completionsAt } from '../../../src/language/completion';
import { diagnose } from '../../../src/language/diagnostics';
import { fixesFor } from '../../../src/language/fixes';
import { hoverAt } from '../../../src/language/hover';

const ROWS = 'r..#####\n##.#x...\nx..##.#.\n#.###.#.\nx.....#R\n#####x##\n';

/** `¦` marks the cursor. */
function at(marked) {
  const lines = marked.slice(0, marked.indexOf('¦')).split('\n');
  return [parseLevel(marked.replace('¦', '')), { line: lines.length - 1, character: lines.at(-1).length }] as const;
}
const hover = (marked) => hoverAt(...at(marked))?.paragraphs.join(' ');
const offers = (marked) => completionsAt(...at(marked)).map(({ label }) => label);

function fixesOf(text) {
  const parsed = parseLevel(text);
  const analysis = parsed.valid ? finish(analyse(parsed.level, DEFAULT_BUDGET)) : undefined;
  return diagnose(parsed, analysis).map((found) => ({ code: found.code, fixes: fixesFor(parsed, analysis, found) }));
}

function mends(code, text, expected) {
  const mended = applyTextEdits(text, fixesOf(text).find((found) => found.code === code).fixes[0].edits);
  assert.ok(mended.includes(expected), mended);
  assert.ok(!fixesOf(mended).some((found) => found.code === code));
}

describe('a hover', () => {
  it('names every cell and its place', () => {
    for (const cell of ALL_CELLS) {
      assert.match(hover(`# ¦${cellText(cell)}`), new RegExp(`${cellName(cell)}.* at 1,0`, 'i'));
    }
  });
  it("gives a plate's gates, and a gate's plates", () => {
    assert.match(hover('¦_1 |1 |2 |1'), /gates at \(1,0\) and \(3,0\)/);
    assert.match(hover('_1 ¦|2'), /no plate 2/);
  });
  it('explains a key', () => assert.match(hover('li¦mit: 4'), /moves allowed.*par \+ 3/));
  it('does not call a mistake floor', () => assert.equal(hover('r ¦? R'), undefined));
});

describe('completion', () => {
  it('offers the keys that are not yet there', () => {
    assert.ok(offers('title: a\nli¦\nr R').includes('limit'));
    assert.ok(!offers('title: a\n¦\nr R').includes('title'));
  });
  it('offers values', () => assert.deepEqual(offers('min-tight:¦'), ['25%', '0%']));
  it('finishes a tile', () => assert.deepEqual(offers('r =¦'), ['=r', '=y', '=b', '=o', '=g', '=p']));
  it('offers grains to go on a tile', () => assert.deepEqual(offers('~+¦'), [...'rybogps']));
  it('offers tiles after floor and by name', () =>
    assert.ok(offers('r .¦').includes('#') && offers('r mu¦').includes('~')));
  it('keeps quiet after a whole cell, in a comment and in a title', () => {
    for (const text of ['r¦', 'm¦', '# =r¦', '#rb¦', 'r // ¦', 'title: =¦']) assert.deepEqual(offers(text), [], text);
  });
  it('has a snippet for a sound level, and for a row as wide as the board', () => {
    const insert = (marked, name) => completionsAt(...at(marked)).find(({ label }) => label === name).insert;
    assert.deepEqual(parseLevel(insert('¦', 'level').replace('${0}', '')).problems, []);
    assert.equal(insert('r . R\n¦', 'row of wall'), '# # #');
  });
});

describe('a quick fix', () => {
  it('pads a row', () => mends('ragged-row', 'r . R\n# # #\n# x\n', '# x .'));
  it('corrects a key', () => mends('unknown-key', 'titel: a\nr R', 'title: a'));
  it('makes a title', () => mends('bare-title', 'My first level\nr . R', 'title: My first level'));
  it('removes terminal colour codes', () => mends('colour-codes', '\x1b[31mr\x1b[0m . R\n', 'r . R'));
  it('raises the limit to par + 3', () => mends('unsolvable', `limit: 2 // few\n${ROWS}`, 'limit: 9 // few'));
  it('lowers the limit to par + 3', () => mends('random-wins', `limit: 99\nmax-random: 1%\n${ROWS}`, 'limit: 9\n'));
  it('waives tight', () => mends('too-loose', readFileSync('levels/examples/too-loose.gfl', 'utf8'), 'min-tight: 0%'));
  it('pins the solution', () => mends('intended-fails', `intended: F\n${ROWS}`, 'intended: RLRRLL'));
});

describe('claims in the text', () => {
  const BOARD = '\n\n##B###.\n.......\n.#####.\nR.b.r..\n';

  it('offers the words that may come next', () => {
    const grains = [...'rybogps', 'any'];
    for (const [marked, labels] of [
      ['must:¦', [...grains, 'never']],
      ['must: r enters R；ne¦', [...grains, 'never']],
      ['trap: ¦', grains],
      ['must: never ¦', grains],
      ['must: Red e¦', ['enters', 'lands on', 'breaks', 'slides', 'balances', 'jams', 'becomes', 'is at', 'stops at']],
      ['must: r lands ¦', ['on']],
      ['must: r lands on ¦; b enters B', [...grains, 'sink', '0,0']],
      ['must: r enters ¦', ['B', 'R', 'sink', '0,0']],
      ['must: r enters R ¦', ['before', 'while']],
      ['must: r stops ¦', ['at']],
      ['must: r slides before r jams ¦', ['before', 'while']],
      ['must: r enters R before ¦', grains],
      ['must: never r enters R ¦', ['while']],
      ['trap: r enters R ¦', ['while']],
    ])
      assert.deepEqual(offers(marked + BOARD), labels, marked);
    assert.deepEqual(offers('must: r enters ¦\nr~~R'), ['~', 'R', 'mud', 'sink', '1,0', '2,0']);
    const [parsed, position] = at('must: b enters B;r enters mu¦; s enters x\nr~R');
    const { range, insert, filter } = completionsAt(parsed, position)[0];
    assert.equal(filter, 'mud');
    assert.match(applyTextEdits(parsed.text, [{ range, newText: insert }]), /^must: b enters B;r enters ~; s enters x/);
  });

  it('says what a claim means, and how it stands', () => {
    const proved = (marked) => {
      const [parsed, position] = at(marked + BOARD);
      return hoverAt(parsed, position, finish(analyse(parsed.level, DEFAULT_BUDGET)))?.paragraphs.join(' ');
    };
    assert.equal(hover(`must: what; b la¦nds on r${BOARD}`), '**Blue must land on red**');
    assert.equal(proved('must: b la¦nds on r'), '**Blue must land on red** It holds for every win.');
    assert.match(proved('must: never b la¦nds on r'), /It is broken by `[RLF]+`\. This win puts blue on red\.$/);
    assert.match(proved('trap: r en¦ters R\nmust: r enters R'), /^\*\*A trap sends red home.* is such a trap\.$/);
  });

  it('removes a claim, or moves it to where it belongs, and leaves the rest as typed', () => {
    for (const [code, header, mended] of [
      ['claim-broken', 'must: Blue lands on r；never r enters R; // why', 'must: Blue lands on r // why'],
      ['claim-broken', 'must: never r enters R;  b  enters B', 'must: b  enters B'],
      ['bad-claim', 'title: T\nmust: be fun', 'title: T'],
      ['claim-in-trap', 'trap: never b enters R', 'must: never b enters R'],
      [
        'claim-in-trap',
        'must: b enters B;\ntrap: never b enters R; r enters R',
        'must: b enters B; never b enters R\ntrap: r enters R',
      ],
    ]) {
      const [fix] = fixesOf(header + BOARD).find((found) => found.code === code).fixes;
      assert.equal(applyTextEdits(header + BOARD, fix.edits), mended + BOARD);
    }
  });
});
