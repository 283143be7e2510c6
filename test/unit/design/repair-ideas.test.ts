import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { WALL } from '../../../src/core/tiles';
import { keepsWhatIsForbidden } from '../../../src/design/keeping';
import { vary } from '../../../src/design/vary/vary';
import { restAfter } from '../../../src/engine/playthrough';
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

  it('an edit that costs the lure is refused, whether or not that is pinned', () => {
    assert.deepEqual(run(repair, freeAt(WRONG_WAY, ...SPIKED)).proposals, []);
    assert.deepEqual(run(repair, freeAt(unpinned(WRONG_WAY), ...SPIKED)).proposals, []);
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

  const fixture = (name: string) => readFileSync(`test/fixtures/one-stop/${name}.gfl`, 'utf8');
  const OPENED = unpinned(fixture('08-two-panes')).replace('%  x', '%  .');

  it('Make Harder compares at the same slack, and says that it changes the solution', () => {
    const level = { ...freeAt(fixture('02-far-side'), '0,1'), limit: 7, intended: 'FLLLR' };
    const [card] = run(harder, level).proposals;
    const [before, now] = [after(level, { runs: [] }), after({ ...level, limit: 9 }, card)];
    assert.deepEqual(card.header, [
      { key: 'limit', value: '9' },
      { key: 'intended', value: now.analysis.solution },
    ]);
    assert.deepEqual([card.figures.par, card.changesSolution], [7, true]);
    assert.deepEqual(card.tries, { before: before.idea.tries, after: now.idea.tries });
    assert.ok(card.changes.includes('The solution now uses Last Stop at 2 tiles.'));
  });

  it("Repair closes a short cut until par is the intended solution's length, on every card", () => {
    const level = levelFrom(OPENED);
    const { proposals } = run(repair, level);
    assert.deepEqual(proposals[0].changes.slice(0, 2), ['Keeps your solution.', 'Closes RRLRRR.']);
    for (const card of proposals) {
      const { analysis, idea } = after(level, card);
      assert.deepEqual([card.header, analysis.par, card.solution], [[], 8, 'RRFFRRFR']);
      assert.ok(!analysis.findings.some(({ code }) => code.startsWith('intended')));
      assert.ok(idea.tricks!.includes('last-stop') && idea.tricks!.includes('wait'));
    }
  });

  it('Repair offers another solution only where none keeps the intended one, and only if it may', () => {
    const level = freeAt(OPENED, '1,1', '0,1', '3,0', '2,2');
    const own = finish(repair(level, DEFAULT_BUDGET, 'own'));
    assert.deepEqual([own.proposals, own.mayChangeSolution], [[], true]);
    const { proposals, refusal } = run(repair, level);
    assert.match(refusal!, /keeps your solution/);
    assert.ok(proposals.length > 0 && proposals.every(({ changesSolution }) => changesSolution));
  });

  it('a never is not met by taking away its tile', () => {
    const level = levelFrom(`must: never r enters %; never b enters 2,2\n${OPENED}`);
    const without = (x: number, y: number, cell: number) => withRuns(level.board, [[x, y, 1, cell]]);
    assert.ok(keepsWhatIsForbidden(level, without(5, 5, WALL)));
    assert.ok(!keepsWhatIsForbidden(level, without(1, 2, WALL)) && !keepsWhatIsForbidden(level, without(2, 2, WALL)));
    const broken = freeAt(`must: never y enters %\n${OPENED}`, '3,1', '1,2');
    assert.deepEqual(run(repair, broken).proposals, []);
  });

  it('Variations keep the intended solution, and leave the header alone', () => {
    const level = levelFrom(fixture('08-two-panes'));
    const { variations } = finish(vary(level, DEFAULT_BUDGET));
    assert.ok(variations.length > 1);
    for (const each of variations) {
      assert.deepEqual([each.header, each.figures.par], [[], 8]);
      assert.equal(restAfter(withRuns(level.board, each.runs), level.intended!).outcome, 'won');
    }
  });
});
