import assert from 'node:assert/strict';
import { scribble } from '../../../bench/scribbles';
import { provedOr } from '../../../src/analysis/answer';
import { LevelAnalysis, measure } from '../../../src/analysis/level-analysis';
import { Random } from '../../../src/core/random';
import { tileOf } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { SandTraffic } from '../../../src/design/traffic';
import { levelFrom } from '../../support/boards';

describe('The shortcuts of Repair', () => {
  it('prefers a spike where a stray move goes to one on the solution or out of the way', () => {
    const level = levelFrom('. . . . .\n# # # # #\n. . r . R');
    const traffic = finish(SandTraffic.of(new LevelAnalysis(level), finish(measure(level))));
    const [stray, onSolution, away] = [10, 13, 0].map((at) =>
      traffic.promise({ cells: [[at, tileOf('spike')]], intrusion: 1 }),
    );
    assert.ok(stray > away && away > onSolution, `${stray}, ${away}, ${onSolution}`);
  });

  it('lets through exactly the real puzzles', () => {
    const random = new Random('screen');
    const levels = Array.from({ length: 200 }, () => ({ ...scribble(random, 5, 6), maxRandom: 0.1, minTight: 0 }));
    const arePuzzles = levels.map((level) => finish(measure(level)).verdict === 'puzzle');
    assert.deepEqual(new Set(arePuzzles), new Set([true, false]));
    assert.deepEqual(
      levels.map((level) =>
        provedOr(finish(new LevelAnalysis(level, undefined, { pastLimit: false }).isPuzzle()), undefined),
      ),
      arePuzzles,
    );
  });
});
