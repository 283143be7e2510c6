import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { explain } from '../../../src/analysis/idea/explain';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { withRuns } from '../../../src/core/edits';
import { pointOf } from '../../../src/core/geometry';
import { finish } from '../../../src/core/work';
import { harder, repair } from '../../../src/design/repair';
import { levelFrom } from '../../support/boards';

const notYet = (name) => readFileSync(`test/fixtures/not-yet/${name}.gfl`, 'utf8');
const weak = (name) => notYet(name).replace('min-tight: 0%\n', '');
const unpinned = (text) => text.replace(/^(must|trap):.*\n/gm, '');
const run = (aid: typeof repair, level) => finish(aid(level, DEFAULT_BUDGET));
const after = (level, { runs }) => finish(explain({ ...level, board: withRuns(level.board, runs) }, DEFAULT_BUDGET));
const holding = ({ analysis }) => analysis.claims.map(({ holds }) => holds);

/** The level with all but these cells locked, which keeps a search short. */
function freeAt(text: string, ...free: string[]) {
  const level = levelFrom(text);
  const cells = Array.from(level.board.cells, (_, index) => ({ ...pointOf(level.board, index), width: 1, height: 1 }));
  return { ...level, locked: cells.filter(({ x, y }) => !free.includes(`${x},${y}`)) };
}

describe('Repair and Make Harder keep the idea', () => {
  const WRONG_WAY = weak('4-wrong-way-round');
  const SPIKED = ['1,2', '2,2', '1,3'];

  it('no proposal breaks a claim that held', () => {
    for (const [aid, text] of [
      [repair, weak('2-doorman')],
      [repair, weak('6-sandwich')],
      [harder, notYet('4-wrong-way-round')],
    ] as const) {
      const level = levelFrom(text);
      const { proposals } = run(aid, level);
      assert.ok(proposals.length > 0);
      for (const proposal of proposals) assert.deepEqual(new Set(holding(after(level, proposal))), new Set([true]));
    }
  });

  it('an edit that costs the lure is refused where that is pinned, and says so where it is not', () => {
    const pinned = run(repair, freeAt(WRONG_WAY, ...SPIKED));
    assert.deepEqual(pinned.proposals, []);
    const level = freeAt(unpinned(WRONG_WAY), ...SPIKED);
    const [proposal] = run(repair, level).proposals;
    assert.deepEqual(proposal.losses, ['Loses the lure that sends red home too soon.']);
    assert.equal(after(level, proposal).idea.lureCount, 0);
  });

  it('an edit that keeps the tools comes before a smaller one that loses one', () => {
    const level = freeAt(unpinned(weak('5-ladder')), '5,2', '5,0', '4,2', '1,0');
    const [keeper, loser] = run(repair, level).proposals;
    assert.deepEqual([keeper.changedCells, keeper.losses], [3, []]);
    assert.deepEqual([loser.changedCells, loser.losses], [2, ['Loses a tool: the blue grain at 6,3.']]);
    const partOfBlue = (proposal) => after(level, proposal).idea.pieces.find(({ x, y }) => x === 6 && y === 3)?.part;
    assert.equal(partOfBlue(keeper), 'tool');
    assert.notEqual(partOfBlue(loser), 'tool');
  });

  const SHORT_CUT = notYet('3-long-way').replace('7%', '100%\nbots:').replace('\n.  .  .', '\n.  #  .');

  it('Repair closes the short cut of a real puzzle with one cell', () => {
    const level = levelFrom(SHORT_CUT);
    const before = after(level, { runs: [] });
    assert.equal(before.analysis.verdict, 'puzzle');
    assert.ok(holding(before).includes(false));
    const { proposals } = run(repair, level);
    assert.equal(proposals[0].changedCells, 1);
    assert.deepEqual(holding(after(level, proposals[0])), [true, true, true]);
    for (const proposal of proposals)
      assert.equal(holding(after(level, proposal)).filter((holds) => !holds).length, proposal.losses?.length);
  });

  it('a claim that cannot be mended is named, and does not keep a level weak', () => {
    const claimed = (text) => freeAt(text.replace('must: ', 'must: y lands on r; '), '5,2', '4,0');
    assert.deepEqual(run(repair, claimed(weak('2-doorman'))).proposals[0].losses, [
      '“Yellow must land on red” does not hold.',
    ]);
    assert.match(run(repair, claimed(notYet('2-doorman'))).refusal ?? '', /“Yellow must land on red” does not hold/);
  });

  it('Make Harder puts more tries before more moves', () => {
    const level = freeAt(notYet('2-doorman'), '0,3', '5,0');
    const [first, second] = run(harder, level).proposals;
    const { tries } = after(level, { runs: [] }).idea;
    assert.deepEqual(first.tries, { before: tries, after: after(level, first).idea.tries });
    assert.ok(Number(first.tries?.after) > Number(second.tries?.after));
    assert.ok(Number(first.figures.par) < Number(second.figures.par));
  });

  it('pins the new solution, unless the intended one still stands', () => {
    const base = freeAt(notYet('2-doorman'), '5,0', '5,2');
    const level = { ...base, intended: after(base, { runs: [] }).analysis.solution ?? '' };
    const [longer] = run(harder, level).proposals;
    assert.deepEqual(longer.header, [{ key: 'intended', value: after(level, longer).analysis.solution }]);
    const [same] = run(repair, { ...level, minTight: 0.25 }).proposals;
    assert.deepEqual([same.figures.solution, same.header], [level.intended, []]);
  });
});
