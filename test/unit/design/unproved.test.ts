import assert from 'node:assert/strict';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { LevelAnalysis } from '../../../src/analysis/level-analysis';
import { faultsFirst, groupPlaybacks } from '../../../src/analysis/playback/groups';
import { playbacksOf } from '../../../src/analysis/playback/playbacks';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { withRuns } from '../../../src/core/edits';
import { FLOOR } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { lossesBetween } from '../../../src/design/keeping';
import { harder } from '../../../src/design/repair';
import { whatIf } from '../../../src/design/what-if';
import { strip } from '../../../src/design/strip';
import { positionsThatFit } from '../../../src/solver/budget';
import { levelFrom } from '../../support/boards';
import { editing } from '../../support/editing';
import { example } from '../../support/level-texts';

const EASY = 'bots:\nmax-random: 100%\nmin-tight: 0%\n';
const DYED = levelFrom(`${EASY}# B *y+o . .\n. . . O #\n. # . b .`);
/** A bot needs no room to win it. */
const MUDDY = 'limit: 30\n\nr ~ ~ ~ ~ ~ ~ R';

describe('what is not proved', () => {
  it('never costs Strip a lure, and is never passed off as its whole answer', () => {
    const outcomes = new Set<string>();
    for (const level of [DYED, levelFrom(example('real-puzzle.gfl'))]) {
      const whole = finish(strip(level, DEFAULT_BUDGET));
      const lures = Number(finish(ideaOf(level)).lureCount);
      assert.equal(whole.isUnsure, false);
      for (let maxPositions = 1; maxPositions < 60; maxPositions++) {
        const { runs, refusal, isUnsure } = finish(strip(level, { ...DEFAULT_BUDGET, maxPositions }));
        outcomes.add(refusal ? 'refused' : isUnsure ? 'unsure' : 'whole');
        assert.ok(Number(finish(ideaOf({ ...level, board: withRuns(level.board, runs) })).lureCount) >= lures);
        if (!refusal && !isUnsure) assert.deepEqual(runs, whole.runs, `with ${maxPositions} positions`);
      }
    }
    assert.deepEqual([...outcomes].sort(), ['refused', 'unsure', 'whole']);
  });

  it('of the lures and tools is told as a doubt', () => {
    const told = (budget) => {
      const { losses, doubts } = finish(lossesBetween(new LevelAnalysis(DYED), new LevelAnalysis(DYED), budget));
      return [...losses, ...doubts];
    };
    assert.deepEqual(told(DEFAULT_BUDGET), []);
    assert.deepEqual(told({ ...DEFAULT_BUDGET, maxSteps: 1 }), ['It is not proved to keep every lure and tool.']);
  });

  it('as par is no par for Make Harder to beat', () => {
    assert.match(
      String(finish(harder(levelFrom(MUDDY), { ...DEFAULT_BUDGET, maxPositions: 3 })).refusal),
      /too many positions/,
    );
  });

  it('of a claim keeps the heat map from praising an edit that breaks it', () => {
    const level = levelFrom(`${EASY}must: never r enters 0,0\n\n# . # # #\n. r ~ ~ R`);
    const area = { x: 0, y: 0, width: 1, height: 1 };
    const changes = new Set<string>();
    for (let maxPositions = 1; maxPositions < 40; maxPositions++)
      changes.add(finish(whatIf(level, FLOOR, area, { ...DEFAULT_BUDGET, maxPositions })).cells[0].change);
    assert.deepEqual([...changes].sort(), ['breaksClaim', 'unknown']);
  });

  it('to be shortest is still a win for the filmstrip', async () => {
    const level = levelFrom(MUDDY);
    const budget = Array.from({ length: 40 }, (_, index) => ({ ...DEFAULT_BUDGET, maxPositions: index + 1 })).find(
      (each) => {
        const { bestWin, solution } = finish(analyse(level, each));
        return bestWin && !solution;
      },
    );
    assert.ok(budget);
    const { film, verdicts } = await editing(MUDDY, { budget });
    const { moves, isShortest } = film.reel.value!;
    assert.deepEqual([moves, isShortest, film.whyEmpty.value], [verdicts.analysis.value?.bestWin, false, undefined]);
  });
});

describe('the default memory', () => {
  it('holds the default positions of a usual board, with their wins, events and simulated players', () => {
    const fit = positionsThatFit(DEFAULT_BUDGET, { cells: 100, glass: 0, words: 5, grainCount: 8 });
    assert.ok(fit >= DEFAULT_BUDGET.maxPositions && fit < 2_100_000, String(fit));
  });
});

describe('the list of things to watch', () => {
  it('has what falls short straight after the solution, and the losing bots apart', () => {
    const level = levelFrom(example('too-loose.gfl'));
    const { chief, losingBots } = groupPlaybacks(finish(playbacksOf(level)));
    assert.deepEqual(
      faultsFirst(chief)
        .map(({ id }) => id)
        .slice(0, 2),
      ['solution', 'tight'],
    );
    assert.equal(losingBots.length, level.bots.length);
  });
});
