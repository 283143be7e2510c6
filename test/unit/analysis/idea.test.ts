import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { LevelAnalysis } from '../../../src/analysis/level-analysis';
import { cellText } from '../../../src/core/cells';
import { claimText } from '../../../src/core/claims';
import type { Level } from '../../../src/core/level';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { DEFAULT_BUDGET } from '../../../src/solver/budget';

const CASES = readFileSync('test/fixtures/cases/ideas.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const NOT_YET = readdirSync('test/fixtures/not-yet')
  .filter((name) => name.endsWith('.gfl'))
  .sort()
  .map((name) => parseLevel(readFileSync(`test/fixtures/not-yet/${name}`, 'utf8')).level);

function claimsIn(level: Level, budget = DEFAULT_BUDGET) {
  return finish(new LevelAnalysis(level, budget).claims()).map(({ claim, holds, counterexample }) => ({
    claim: claimText(claim),
    holds,
    counterexample,
  }));
}

describe('the idea of a level', () => {
  it('agrees with every conformance case', () => {
    for (const { level: text, expected } of CASES) {
      const { level } = parseLevel(text);
      const { trapCount, lureCount, previewWinRate, pieces } = finish(ideaOf(level));
      assert.deepEqual(claimsIn(level), expected.claims, text);
      assert.deepEqual([trapCount, lureCount], [expected.traps, expected.lures], text);
      assert.ok(Math.abs(previewWinRate! - expected.previewWinRate) < 1e-9, text);
      assert.deepEqual(
        pieces.map(({ x, y, piece, parWithout }) => ({ x, y, piece: cellText(piece), parWithout })),
        expected.pieces,
        text,
      );
    }
  });

  it('under a spent budget leaves a claim unproved, and never gives another answer', () => {
    let unproved = 0;
    for (const { level: text, expected } of CASES) {
      for (const maxPositions of [10, 40]) {
        claimsIn(parseLevel(text).level, { ...DEFAULT_BUDGET, maxPositions }).forEach((result, index) => {
          if (result.holds === null) unproved++;
          else assert.deepEqual(result, expected.claims[index], text);
        });
      }
    }
    assert.ok(unproved > 100);
  });

  it('tells what every win must do, and leaves out what is obvious', () => {
    const { always, traps } = finish(ideaOf(NOT_YET[3]));
    assert.deepEqual(
      always!.slice(0, 2).map(({ claim }) => claimText(claim)),
      ['b lands on r', 'b enters B before r enters R'],
    );
    assert.ok(always!.every(({ claim }) => claimText(claim) !== 'r enters R'));
    assert.deepEqual(
      [traps[0].isLure, claimText({ kind: 'trap', event: traps[0].events[0].event })],
      [true, 'r enters R'],
    );
  });

  it('the simulated player meets the cliff in the middle of Not Yet', () => {
    const tries = NOT_YET.map((level) => finish(ideaOf(level)).tries!);
    assert.ok(Math.min(...tries.slice(3)) > 3 * Math.max(...tries.slice(0, 3)), tries.join());
  });
});
