import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { LevelAnalysis, measure } from '../../../src/analysis/level-analysis';
import { claimsOf, claimText } from '../../../src/core/claims';
import { withRuns } from '../../../src/core/edits';
import { WALL } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { fillIn } from '../../../src/design/generate/fill-in';
import { generate } from '../../../src/design/generate/generate';
import { optionsLike } from '../../../src/design/generate/more-like';
import type { GenerateOptions } from '../../../src/design/generate/request';
import { isPiece, MECHANISMS } from '../../../src/design/generate/mechanisms';
import { strip } from '../../../src/design/strip';
import { whatIf } from '../../../src/design/what-if';
import { printRows } from '../../../src/format/print';
import { levelFrom } from '../../support/boards';
import { editing } from '../../support/editing';

const notYet = (name) => readFileSync(`test/fixtures/not-yet/${name}.gfl`, 'utf8');
const held = (level) => finish(new LevelAnalysis(level).heldClaims()).map(claimText);

describe('Strip keeps the idea', () => {
  const EASY = 'bots:\nmax-random: 100%\nmin-tight: 0%\n';
  const DYED = '# B *y+o . .\n. . . O #\n. # . b .';
  const MUDDY = '. . . .\n. # r .\n# R ~ .\nr m . .';
  const stripped = (text) => {
    const level = levelFrom(EASY + text);
    return { ...level, board: withRuns(level.board, finish(strip(level, DEFAULT_BUDGET)).runs) };
  };

  it('leaves a piece that only a claim needs', () => {
    assert.doesNotMatch(printRows(stripped(`must: r enters R\n${MUDDY}`).board), /~/);
    assert.deepEqual(held(stripped(`must: r enters ~\n${MUDDY}`)), ['r enters ~']);
  });

  it('with nothing pinned, leaves a lure and a tool', () => {
    assert.equal(finish(ideaOf(stripped(DYED))).lureCount, 1);
    const tools = finish(ideaOf(stripped(MUDDY))).pieces.filter(({ part }) => part === 'tool');
    assert.deepEqual(
      tools.map(({ x, y }) => [x, y]),
      [[2, 2]],
    );
  });
});

describe('the heat map and claims', () => {
  it('marks just the cells where a win is left but a claim is lost', () => {
    const level = levelFrom(notYet('4-wrong-way-round'));
    const { cells } = finish(whatIf(level, WALL, { x: 0, y: 0, ...level.board }, DEFAULT_BUDGET));
    assert.equal(cells.filter(({ change }) => change === 'breaksClaim').length, 3);
    for (const { x, y, change, broken = [] } of cells.filter((cell) => cell.change !== 'breaks')) {
      const kept = held({ ...level, board: withRuns(level.board, [[x, y, 1, WALL]]) });
      const lost = held(level).filter((claim) => !kept.includes(claim));
      assert.deepEqual([change === 'breaksClaim', broken.map(claimText)], [lost.length > 0, lost], `at ${x},${y}`);
    }
  });

  it('names the claim in the tip', async () => {
    const editor = await editing(notYet('1-footstool'));
    const { heatMap } = await editor.press('W', 'H').settle();
    assert.match(String(heatMap.wordsAt({ x: 1, y: 2 })), /^Breaks “Blue goes home before red”\. Real puzzle/);
  });
});

describe('Fill in', () => {
  it('with no mechanism, builds on the claims and pins the new solution', () => {
    const level = levelFrom(`intended: RRRR\nmust: b lands on r\n${'. . . . .\n'.repeat(4)}`);
    const work = fillIn(level, 0, '1');
    let found;
    while (!found?.proposals.length && !found?.refusal) found = work.next().value;
    const [{ runs, header }] = found.proposals;
    const filled = { ...level, board: withRuns(level.board, runs) };
    assert.deepEqual(held(filled), ['b lands on r']);
    assert.deepEqual(header.at(-1), { key: 'intended', value: finish(measure(filled)).solution });
    assert.deepEqual(
      MECHANISMS.filter((each) => filled.board.cells.some((cell) => isPiece(cell, each))),
      [],
    );
  });
});

describe('More like this one', () => {
  it("asks for the level's tricks, claims, size, mechanisms and thresholds", () => {
    const level = levelFrom(notYet('2-doorman'));
    assert.deepEqual(optionsLike(level, 7, ['doorman', 'wait']), {
      tricks: ['wait'],
      without: ['footstool'],
      claims: claimsOf(level),
      mechanisms: ['gates'],
      size: { width: 7, height: 5 },
      par: { min: 5, max: 9 },
      grains: { min: 2, max: 2 },
      filters: { maxRandom: 0.07, minTight: 0 },
    });
  });

  it('gives another board on which the same claims hold', () => {
    const model = levelFrom(notYet('4-wrong-way-round'));
    const { level } = finish(
      generate({
        ...(optionsLike(model, 9) as GenerateOptions),
        model: { name: 'way', title: 'Way', author: 'Ann' },
        seed: 'a',
        index: 1,
        polish: 0,
      }),
    );
    assert.deepEqual([level!.title, level!.author], ['Way (a 1)', 'Ann']);
    assert.deepEqual(held(level), claimsOf(model).map(claimText));
    assert.notEqual(printRows(level!.board), printRows(model.board));
  });

  it('says what to do with a level that has no claims', () => {
    assert.match(optionsLike(levelFrom('r . R')) as string, /no trick or claim.*Idea tab/);
  });
});
