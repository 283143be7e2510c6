import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { explain } from '../../../src/analysis/idea/explain';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { claimsOf, claimText } from '../../../src/core/claims';
import { countGrains } from '../../../src/core/board';
import { editBoard, withRuns } from '../../../src/core/edits';
import { finish } from '../../../src/core/work';
import { chapterFaults } from '../../support/chapter-faults';
import { fillIn } from '../../../src/design/generate/fill-in';
import { lockMask } from '../../../src/core/locks';
import { clutterOf } from '../../../src/design/generate/shape';
import { plansFor } from '../../../src/design/generate/variety';
import { wayInOptions } from '../../../src/design/generate/way-in';
import { generate } from '../../../src/design/generate/generate';
import { refusalOf } from '../../../src/design/generate/request';
import { readClaims } from '../../../src/format/claims';
import { parseLevel } from '../../../src/format/parse';
import { printLevel, printRows } from '../../../src/format/print';
import { plainFigures } from '../../reference/filters';
import { move, open } from '../../reference/rules';

/** The pieces of each chapter from the second, as a file writes them. */
const PIECES = [/^s$/, /^=/, /^x$/, /^\|/, /^[<>^v]$/, /^~$/, /^%$/, /^\*/, /^m$/];
const PINNED = 'eb034c682e9fda82';

const rowsOf = (board) =>
  printRows(board)
    .trim()
    .split('\n')
    .map((row) => row.split(/ +/));

function levelFor(options) {
  const result = finish(generate({ seed: 'test', index: 1, polish: 5000, ...options }));
  assert.ok(result.level, JSON.stringify(result));
  return result.level;
}

const claimsFrom = (must, trap = '') => [...readClaims('must', must), ...readClaims('trap', trap)];
const explained = (level) => finish(explain(parseLevel(printLevel(level)).level, DEFAULT_BUDGET));

/** Every square after every pass of the solution's moves. */
function squaresSeen(rows, solution) {
  const seen: { tile: string; grain: string }[] = [];
  let state = open(rows);
  for (const letter of solution) state = move(state, letter, (after) => seen.push(...structuredClone(after).flat()));
  return { seen, end: state.rows.flat() };
}

describe('the generator', () => {
  const levels = new Map();
  const levelOfChapter = (chapter) => levels.get(chapter) ?? levels.set(chapter, levelFor({ chapter })).get(chapter);

  for (let chapter = 1; chapter <= 10; chapter++) {
    it(`keeps the rules of chapter ${chapter}, by the second reading of the rules`, () => {
      const { level } = parseLevel(printLevel(levelOfChapter(chapter)));
      const rows = rowsOf(level.board);
      const { verdict, par, limit, solution } = plainFigures(rows, level);
      assert.deepEqual([verdict, limit, solution], ['puzzle', Number(par) + 2, level.intended]);
      assert.deepEqual([level.minTight, level.maxRandom], chapter <= 3 ? [0, 0.05] : [0.25, 0.02]);
      for (const later of PIECES.slice(chapter - 1)) assert.ok(!rows.flat().some((cell) => later.test(cell)));
      assert.deepEqual(chapterFaults(level, chapter), []);
      if (chapter === 1) return;
      const holding = explained(level).analysis.claims.map(({ holds }) => holds);
      assert.ok(holding.every(Boolean) && (holding.length > 0 || chapter === 4));

      const own = PIECES[chapter - 2];
      for (const plain of ['.', '#']) {
        const without = plainFigures(
          rows.map((row) => row.map((cell) => (own.test(cell) ? plain : cell))),
          level,
        );
        assert.notDeepEqual([without.verdict, without.par], [verdict, par]);
        if (plain === '.' && (chapter === 2 || chapter === 7)) assert.ok((without.par ?? Infinity) > Number(limit));
      }
      assert.ok(countGrains(level.board) > 1);
      const { seen, end } = squaresSeen(rows, solution);
      if (chapter === 8)
        assert.ok(end.filter(({ tile }) => tile === '%').length < rows.flat().filter((cell) => cell === '%').length);
      else if (chapter === 10) assert.ok(seen.some(({ tile, grain }) => tile === 'm' && /[ogp]/.test(grain)));
      else if (chapter !== 2 && chapter !== 4) assert.ok(seen.some(({ tile, grain }) => own.test(tile) && grain));
    });
  }

  it('gives the bytes of version 3', () => {
    const texts = Array.from({ length: 10 }, (_, index) => printLevel(levelOfChapter(index + 1)));
    assert.equal(createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16), PINNED);
  });

  it('keeps to a size, a number of grains and a list of mechanisms', () => {
    const { board } = levelFor({
      mechanisms: ['spikes', 'mud'],
      size: { width: 8, height: 5 },
      grains: { min: 3, max: 3 },
    });
    assert.deepEqual([board.width, board.height, countGrains(board)], [8, 5, 3]);
    assert.match(printRows(board), /^[#.x~rybRYB\s]+$/);
  });

  it('polishes a sound level until it is plainer, whatever the effort', () => {
    const busyness = ({ board }) =>
      clutterOf(board, lockMask(board)).corners + 8 * clutterOf(board, lockMask(board)).pieces;
    const request = { chapter: 9, index: 2, polish: 40_000 };
    const level = levelFor(request);
    assert.ok(busyness(level) < busyness(levelFor({ ...request, polish: 0 })));
    assert.deepEqual(levelFor({ ...request, effort: 3_000_000 }), level);
  });

  for (const trick of ['shelf', 'anchor', 'parking'] as const) {
    it(`makes ${trick} to order, with no wait, and par depends on every piece`, () => {
      const level = levelFor({ tricks: [trick], without: ['wait'] });
      const { analysis, idea } = explained(level);
      assert.deepEqual([analysis.verdict, level.minTight], ['puzzle', 0.25]);
      assert.ok(idea.tricks!.includes(trick) && !idea.tricks!.includes('wait'));
      for (const { x, y, part } of idea.pieces) {
        const walled = rowsOf(level.board).map((row, at) => (at === y ? row.with(x, '#') : row));
        assert.ok(part !== 'scenery' && plainFigures(walled, level).par !== analysis.par, `${x},${y}`);
      }
    });
  }

  it('plans any ten levels in a row so that they must differ', () => {
    const plans = Array.from({ length: 10 }, (_, at) => plansFor({ chapter: 5, seed: 'a', index: at + 4 })[0]);
    const mayNeed = (trick) => plans.filter(({ without }) => !without.includes(trick)).length;
    assert.deepEqual([mayNeed('wait'), mayNeed('footstool')], [3, 5]);
    const differ = (one, other) => one.tricks.some((trick) => other.without.includes(trick));
    const apart = plans.filter(({ tricks }) => !tricks.some((trick) => trick === 'wait' || trick === 'shut-door'));
    assert.ok(
      apart.filter((one) => apart.filter((other) => differ(one, other) || differ(other, one)).length >= 4).length >= 5,
    );
    assert.deepEqual(plansFor({ chapter: 5, seed: 'a', index: 1, without: ['jam'] }), []);
  });

  it('plans more than five sets for the chapter of stones, none of which waits without a footstool', () => {
    const plans = Array.from({ length: 10 }, (_, at) => plansFor({ chapter: 2, seed: 'a', index: at + 1 })[0]);
    assert.equal(plans.filter(({ without }) => !without.includes('footstool')).length, 5);
    assert.ok(new Set(plans.map(({ tricks }) => String(tricks))).size > 5);
    assert.ok(plans.every(({ tricks }) => !tricks.includes('wait') || tricks.includes('footstool')));
  });

  it('refuses at once tricks that no level can have, and names the cause', () => {
    assert.match(refusalOf({ tricks: ['jam'], without: ['jam'] })!, /cannot both need Jam/);
    assert.match(refusalOf({ tricks: ['anchor'], without: ['brake'] })!, /needs Brake too/);
    assert.match(refusalOf({ tricks: ['last-stop'], chapter: 4 })!, /only in chapter 8/);
    assert.match(refusalOf({ tricks: ['parking'], grains: { min: 1, max: 2 } })!, /at least 3 grains/);
  });

  it('finds a way in to a locked moment, which every win then has, some moves from the start', () => {
    const { level: moment } = parseLevel(
      'locked: 2,1-3,2\nmust: r lands on ^\nmin-tight: 0%\n\n#....#\n..r#..\n..^b..\n......\n#....#',
    );
    const level = levelFor(wayInOptions(moment));
    const { analysis } = explained(level);
    assert.deepEqual(
      analysis.claims.map(({ claim, holds }) => [claimText(claim), holds]),
      [
        ['r lands on ^', true],
        ['r is at 2,1 while b is at 3,2', true],
      ],
    );
    assert.deepEqual(
      rowsOf(level.board)
        .slice(1, 3)
        .map((row) => row.slice(2, 4).join('')),
      ['.#', '^.'],
    );
    assert.equal(countGrains(level.board), 2);
    assert.match(refusalOf(wayInOptions(parseLevel('r..R\n....\n....').level))!, /Lock the grains/);
  });

  for (const [must, trap, pieces] of [
    ['b lands on r; b enters B before r enters R', 'r enters R', ['b', 'r', 'B', 'R']],
    ['y enters |3; never y enters ~', '', ['y', '|3', '_3', '~']],
    ['r enters *b; b enters 7,2', '', ['r', '*b', 'B']],
  ] as const) {
    it(`builds a level round "${must}"`, () => {
      const claims = claimsFrom(must, trap);
      const level = levelFor({ claims });
      const { analysis } = explained(level);
      assert.deepEqual(claimsOf(level), claims);
      assert.deepEqual(
        [analysis.verdict, ...analysis.claims.map(({ holds }) => holds)],
        ['puzzle', ...claims.map(() => true)],
      );
      for (const piece of pieces) assert.ok(rowsOf(level.board).flat().includes(piece), piece);
    });
  }

  it('refuses at once the claims that no level can bear out', () => {
    for (const [must, reason, options] of [
      ['r enters B', /in no level/],
      ['r enters x', /in no level/],
      ['r enters R before r enters R', /in no level/],
      ['r enters #', /names a wall/],
      ['b lands on r; never b lands on r', /cannot both hold/],
      ['r enters R before b enters B; b enters B before r enters R', /cannot both hold/],
      ['r enters 5,1', /outside the board/, { size: { width: 5, height: 5 } }],
      ['b lands on r; y lands on s', /at least 4 grains/, { grains: { min: 2, max: 3 } }],
    ] as [string, RegExp, object?][])
      assert.match(String(refusalOf({ claims: claimsFrom(must), ...options })), reason);
    assert.equal(refusalOf({ claims: claimsFrom('s enters x; never r enters B') }), undefined);
  });

  it('reaches a long par', () => {
    assert.ok(Number(levelFor({ chapter: 7, par: { min: 15, max: 20 } }).intended?.length) >= 15);
  });

  it('names the filter in the way of a request that cannot be met, and accounts for every candidate', () => {
    const request = { chapter: 1, size: { width: 3, height: 3 }, par: { min: 40, max: 40 }, effort: 50_000 };
    const result = finish(generate({ ...request, seed: 'test', index: 1 }));
    assert.ok(!result.level);
    assert.equal(result.obstacle, 'par');
    assert.equal(
      Object.values(result.report.removed).reduce((sum, count) => sum + count),
      result.report.candidates,
    );
  });

  it('refuses at once what contradicts itself', () => {
    assert.match(String(refusalOf({ chapter: 10, grains: { min: 1, max: 1 } })), /at least 2 grains/);
    assert.match(String(refusalOf({ chapter: 11 })), /1 to 10/);
    assert.match(String(refusalOf({ chapter: 4, par: { min: 9, max: 6 } })), /lower end first/);
  });

  it('fills in around locked cells', () => {
    const locked = [
      { x: 0, y: 0, width: 3, height: 1 },
      { x: 6, y: 5, width: 1, height: 1 },
    ];
    const level = { ...parseLevel(`g.#....\n${'.......\n'.repeat(4)}......G`).level, locked };
    const { proposals } = finish(fillIn(level, 4, 'test'));
    assert.equal(proposals.length, 4);
    for (const { runs, header } of proposals) {
      const rows = rowsOf(withRuns(level.board, runs));
      assert.deepEqual([...rows[0].slice(0, 3), rows[5][6]], ['g', '.', '#', 'G']);
      assert.deepEqual(
        header,
        ['title', 'hint', 'intro', 'outro'].map((key) => ({ key, value: null, outdated: true })),
      );
      assert.equal(plainFigures(rows, level).verdict, 'puzzle');
    }
  });

  it("finds the faults of a level that breaks a chapter's rules", () => {
    const level = levelOfChapter(5);
    const wider = editBoard(level.board, { kind: 'resize', left: 0, top: 0, right: 2, bottom: 0 });
    const wall = parseLevel('#').level.board.cells[0];
    const board = withRuns(
      wider,
      Array.from({ length: wider.height }, (_, y) => [level.board.width, y, 1, wall] as const),
    );
    assert.deepEqual(chapterFaults({ ...level, board }, 5), ['It is not stripped.']);
    assert.match(chapterFaults(level, 4).join(), /has gates/);
    assert.match(chapterFaults(level, 6).join(), /does not use valves.*turned to floor.*round its valves/);
    assert.match(chapterFaults({ ...level, limit: level.limit - 1 }, 5).join(), /below par \+ 2/);
    assert.match(chapterFaults({ ...level, minTight: 0 }, 5).join(), /default thresholds/);
  });
});
