import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { scribbles } from '../../../bench/scribbles';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { measure } from '../../../src/analysis/level-analysis';
import { cellText } from '../../../src/core/cells';
import { withRuns } from '../../../src/core/edits';
import { lockMask } from '../../../src/core/locks';
import { finish } from '../../../src/core/work';
import { harder, repair } from '../../../src/design/repair';
import { rowOf } from '../../../src/format/print';
import { plainFigures } from '../../reference/filters';
import { levelFrom } from '../../support/boards';

const PUZZLE = 'r..#####\n##.#x...\nx..##.#.\n#.###.#.\nx.....#R\n#####x##';
const run = (aid: typeof repair, level) => finish(aid(level, DEFAULT_BUDGET));

/** The proposals, each checked against the plain reading of the rules. */
function proved(aid, level) {
  const { proposals, refusal } = run(aid, level);
  assert.ok(proposals.length > 0, refusal);
  const locked = lockMask(level.board, level.locked);
  for (const { runs, changedCells, figures } of proposals) {
    const board = withRuns(level.board, runs);
    const rows = Array.from({ length: board.height }, (_, y) => Array.from(rowOf(board, y), cellText));
    const plain = plainFigures(rows, level);
    assert.deepEqual([plain.verdict, plain.par, plain.tightSteps], ['puzzle', figures.par, figures.tightSteps]);
    const changed = [...board.cells.keys()].filter((index) => board.cells[index] !== level.board.cells[index]);
    assert.equal(changed.length, changedCells);
    assert.ok(changed.every((index) => !locked[index]));
  }
  const sizes = proposals.flatMap(({ changedCells, losses }) => (losses?.length ? [] : changedCells));
  if (aid === repair) assert.deepEqual(sizes, sizes.toSorted());
  return proposals;
}

describe('Repair and Make Harder', () => {
  it('mends weak and unsolvable levels, within their locks and header', () => {
    for (const level of [...scribbles('weak', 2, 6, 6), ...scribbles('unsolvable', 1, 6, 6)])
      proved(repair, { ...level, limit: 9, maxRandom: 0.03, locked: [{ x: 0, y: 0, width: 6, height: 1 }] });
  });

  it('soon has a proved proposal for a large graph with every tile', () => {
    const level = levelFrom(readFileSync('test/fixtures/every-tile-repair.gfl', 'utf8'));
    for (const progress of repair(level, DEFAULT_BUDGET)) {
      const first = progress?.proposals.at(0);
      if (!progress || !first) continue;
      assert.ok(progress.tried < 100, `It took ${progress.tried} edits.`);
      assert.equal(finish(measure({ ...level, board: withRuns(level.board, first.runs) })).verdict, 'puzzle');
      return;
    }
    assert.fail('It found nothing.');
  });

  it('gives a colour the sink that it lacks, the same way every time', () => {
    const level = levelFrom(PUZZLE.replace('R', '.'));
    const proposals = proved(repair, level);
    assert.match(proposals[0].words, /^Red sink at \d,\d$/);
    assert.deepEqual(run(repair, level).proposals, proposals);
  });

  it('makes par longer', () => {
    const level = levelFrom(PUZZLE);
    const { par } = plainFigures(
      PUZZLE.split('\n').map((row) => [...row]),
      level,
    );
    const proposals = proved(harder, level);
    assert.ok(Number(proposals[0].figures.par) > Number(par));
    for (const { figures } of proposals) assert.ok(Number(figures.par) >= Number(par));
  });

  it('says why it cannot help', () => {
    const refusal = (aid, text) => run(aid, levelFrom(text)).refusal ?? '';
    assert.match(refusal(repair, PUZZLE), /already a real puzzle/);
    assert.match(refusal(repair, '. R'), /no coloured grain/);
    assert.match(refusal(repair, 'locked: 0,0-2,0\nr . R'), /Every cell is locked/);
    assert.match(refusal(repair, 'limit: 3\nr . R'), /Raise limit or max-random/);
    assert.match(refusal(repair, 'r . R'), /Tried \d+ edits.*won by a bot/);
    assert.match(refusal(harder, 'r # R'), /Repair it first/);
    assert.match(refusal(harder, 'limit: 1\nr . R'), /Raise limit/);
  });
});
