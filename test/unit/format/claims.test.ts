import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parse, print } from '../../../src';
import { cellAt } from '../../../src/core/board';
import { claimsOf, claimText } from '../../../src/core/claims';
import { TRANSFORMS } from '../../../src/core/transform';
import { applyTextEdits, textEditsFor } from '../../../src/format/edit';
import { formatText } from '../../../src/format/format';
import { parseLevel } from '../../../src/format/parse';
import { printLevel } from '../../../src/format/print';
import { shareCodeOf, textOfShareCode } from '../../../src/format/share';
import { exported, imported } from '../../support/tiled';

const ROWS = '\n\nr b s >\n. # x ~\nR B _1 |1\n';
const claims = (text) => claimsOf(parseLevel(text).level).map(claimText);
const edited = (text, ...edits) => applyTextEdits(text, textEditsFor(parseLevel(text), edits));
const textAt = ({ lines }, { start, end }) => lines[start.line].slice(start.character, end.character);
const tilesetsIn = (companions) =>
  Object.fromEntries(companions.map(({ name, bytes }) => [name, `${Buffer.from(bytes)}`]));
const header = (text) => text.split('\n\n')[0];

describe('reading claims', () => {
  it('takes them as people type them', () => {
    for (const typed of [
      'must: b lands on r; never s enters 2,1; any enters |1 before r enters R',
      'MUST:Blue  LANDS\tON red;;NEVER Stone enters ( 2 , 1 ) ; ANY enters | 1 Before r enters r; // why; not',
      'must:blandsonr;neversenters2,1;anyenters|1beforerentersR',
      'must：ｂ　lands on\u00a0r；never s enters （２，１）；any enters ｜１ before\u200b r enters Ｒ；',
    ]) {
      assert.deepEqual(parseLevel(typed + ROWS).problems, []);
      assert.deepEqual(claims(typed + ROWS), ['b lands on r', 'never s enters 2,1', 'any enters |1 before r enters R']);
    }
  });

  it('places each claim, those of must first, past what cannot be read', () => {
    const parsed = parseLevel(`trap: r enters R\nmust: ﬁ😀İ… ； b lands on r ;s enters x${ROWS}`);
    assert.deepEqual(
      parsed.claimRanges.map((range) => textAt(parsed, range)),
      ['b lands on r', 's enters x', 'r enters R'],
    );
  });

  it('warns at an unreadable item, names the cause and mends what is obvious', () => {
    for (const [item, cause, mended] of [
      ['b lnads on r', /"b lnads on r" is no event/, 'b lands on r'],
      ['bleu lands on r', /"bleu" is no grain/, 'b lands on r'],
      ['b lands onto r', /is no grain/, 'b lands on r'],
      ['nevr s enter x', /is no event/, 'never s enters x'],
      ['r never enters x', /is no grain/, 'never r enters x'],
      ['a stone enters a spike', /is no grain/, 's enters x'],
      ['r slides off', /takes nothing/],
      ['b enters blue sink befor r enters red', /semicolon/, 'b enters B before r enters R'],
      ['r enters 0,1, b lands on r and s enters x', /semicolon/, 'r enters 0,1; b lands on r; s enters x'],
      ['b lands on rde.', /"rde" is no grain/, 'b lands on r'],
      ['b lands on r # why', /is no grain/, 'b lands on r // why'],
      ['r enters 1 2,1', /"1 2,1" is no place/],
      ['r enters -1,0', /is no place/],
      ['r enters', /A place is missing/],
      ['lands on r', /A grain is missing/],
      ['r enters R before', /An event is missing/],
      ['never r enters R before b enters B', /"never" takes one event/],
      ['be fun', /is no event/],
    ]) {
      const parsed = parseLevel(`must: r enters R; ${item}${ROWS}`);
      const [{ severity, message, range, fixes }, ...others] = parsed.problems;
      assert.deepEqual([severity, textAt(parsed, range), others], ['warning', item, []]);
      assert.match(message, cause);
      assert.equal(fixes?.[0].edits[0].newText, mended);
      assert.deepEqual(claims(parsed.text), ['r enters R']);
    }
  });

  it('tells of a claim that does not fit the board, and keeps it', () => {
    const codes = (item, rows = ROWS) => parseLevel(`must: ${item}${rows}`).problems.map(({ code }) => code);
    assert.deepEqual(codes('r enters 4,0'), ['claim-outside']);
    assert.deepEqual(claims(`must: r enters 4,0${ROWS}`), ['r enters 4,0']);
    for (const item of ['never r enters %', 'r lands on y', 'r enters 1,1', 'r enters R before p enters R'])
      assert.deepEqual(codes(item), ['claim-impossible'], item);
    assert.deepEqual(codes('p lands on y', '\nr b m *y'), []);
  });

  it('reads 32, with one warning for the rest', () => {
    const many = (count) => 'r enters R;'.repeat(count);
    assert.deepEqual(parseLevel(`must: ${many(30)}\ntrap: ${many(2)}${ROWS}`).problems, []);
    for (const must of [30, 5000]) {
      const { problems, claimRanges, level } = parseLevel(`must: ${many(must)}\ntrap: ${many(9)}${ROWS}`);
      assert.deepEqual(
        [problems.map(({ code }) => code), claimRanges.length, claimsOf(level).length],
        [['too-many-claims'], 32, 32],
      );
    }
  });
});

describe('claims through an edit', () => {
  it('keep to their cells and valves', () => {
    const text = `must: r enters 3,1\ntrap: b enters >${ROWS}`;
    for (const edit of [
      ...TRANSFORMS.map((transform) => ({ kind: 'transform', transform })),
      ...['row', 'column'].flatMap((line) => ['insert', 'remove'].map((kind) => ({ kind, line, at: 2 }))),
      { kind: 'resize', left: -1, top: 2, right: 1, bottom: 0 },
    ]) {
      const { level } = parseLevel(edited(text, edit));
      const [{ cell }, { tile }] = claimsOf(level).map(({ event }) => event.place);
      assert.equal(cellAt(level.board, cell), cellAt(parseLevel(text).level.board, { x: 3, y: 1 }));
      assert.ok(level.board.cells.includes(tile));
    }
  });

  it('keep their spelling, their comment and what cannot be read', () => {
    assert.equal(
      header(
        edited(`Must：Red  enters (０， 1)；oops 1,1;; s enters X // 0,1${ROWS}`, {
          kind: 'insert',
          line: 'row',
          at: 0,
        }),
      ),
      'Must：Red  enters (０， 2)；oops 1,1;; s enters X // 0,1',
    );
  });

  it('never come to name another cell', () => {
    const remove = { kind: 'remove', line: 'column', at: 0 };
    const cut = edited(`must: r enters 0,1 before b enters 3,1${ROWS}`, remove, remove);
    assert.equal(header(cut), 'must: r enters ? before b enters 1,1');
    assert.deepEqual([parseLevel(cut).problems[0].code, claims(cut)], ['claim-cell-cut', []]);
    assert.equal(
      header(edited(`must: r enters 0,3; r enters 9,9${ROWS}`, { kind: 'transform', transform: 'clockwise' })),
      'must: r enters ?; r enters 9,9',
    );
  });
});

describe('stored claims', () => {
  const stored = readFileSync('test/fixtures/format-v1/claims.gfl', 'utf8');

  it('survive the formatter, printing, the library, a share code and Tiled', () => {
    assert.deepEqual(parseLevel(stored).problems, []);
    for (const text of [stored, printLevel(parseLevel(stored).level), print(parse(stored))])
      assert.deepEqual(claims(text), [
        'b lands on r',
        'b enters B before r enters R',
        'never any enters 6,0',
        'r enters R',
      ]);
    const odd = stored.replace('trap: ', 'trap: <what?> & ; ');
    assert.equal(formatText(odd), odd);
    assert.equal(textOfShareCode(`Try ${shareCodeOf(odd)} today`), odd);
    for (const format of ['tmx', 'tmj']) {
      const { map, companions } = exported(odd, format);
      assert.equal(imported(map, tilesetsIn(companions)).text, odd);
    }
  });

  it('follow a resize in Tiled, unless they were rewritten there', () => {
    const { map, companions } = exported(stored, 'tmj');
    const tilesets = tilesetsIn(companions);
    const taller = JSON.parse(map);
    taller.height++;
    for (const layer of taller.layers) layer.data.unshift(...Array(7).fill(0));
    const { text, notes } = imported(JSON.stringify(taller), tilesets);
    assert.match(text, /never any enters \(6, 1\) \/\/ the idea/);
    assert.deepEqual(notes, ['The map was resized. Check the cells that "must" names.']);
    taller.properties.find(({ name }) => name === 'must').value = 'r enters 6,3';
    assert.equal(claims(imported(JSON.stringify(taller), tilesets).text)[0], 'r enters 6,3');
  });
});
