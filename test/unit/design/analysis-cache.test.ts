import assert from 'node:assert/strict';
import { LevelAnalysis } from '../../../src/analysis/level-analysis';
import { levelOf } from '../../../src/core/level';
import { finish } from '../../../src/core/work';
import { AnalysisCache } from '../../../src/design/generate/analysis-cache';
import { generate } from '../../../src/design/generate/generate';
import { piecesOf } from '../../../src/analysis/idea/pieces';

describe("the generator's cache of analyses", () => {
  const newCache = () => new AnalysisCache((board) => levelOf(board));
  const generated = () => {
    const { level } = finish(generate({ chapter: 3, seed: 'cache', index: 1, polish: 0 }));
    assert.ok(level);
    return level.board;
  };

  it('answers as a fresh analysis does, though boards with the same tiles share their moves', () => {
    const board = generated();
    const cache = newCache();
    const answers = (analysis: LevelAnalysis) => [
      finish(analysis.explore(5000, 'toFirstWin')),
      finish(analysis.explore(5000)),
      finish(analysis.explore(5000, 'toFirstWin')),
      finish(analysis.explore(2)),
      finish(analysis.figures()),
    ];
    const variants = piecesOf(board).map(({ index, without }) => ({
      ...board,
      cells: board.cells.with(index, without),
    }));
    for (const each of [board, ...variants])
      assert.deepEqual(answers(cache.of(each)), answers(new LevelAnalysis(levelOf(each))));
    assert.ok(variants.some((each) => cache.of(each).graph.explored === cache.of(board).graph.explored));
    assert.equal(cache.of({ ...board, cells: board.cells.slice() }), cache.of(board));
  });
});
