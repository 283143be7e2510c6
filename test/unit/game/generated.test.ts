import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { measure } from '../../../src/analysis/level-analysis';
import { levelOf } from '../../../src/core/level';
import { finish } from '../../../src/core/work';
import { GAME_GENERATOR_VERSION } from '../../../src/design/generate/for-game';
import { dailyLevel } from '../../../src/game/daily';
import { dateAt, streakOn } from '../../../src/game/dates';
import { fingerprintOf } from '../../../src/game/hints';
import { PINNED_DAILIES } from '../../../src/game/self-test';
import { towerFloor } from '../../../src/game/tower';
import { levelFrom } from '../../support/boards';
import { newGame, storageOf, storeOn, winDaily } from './support';

describe('the daily and the tower', () => {
  it('the date is that of UTC', () => {
    assert.equal(dateAt(Date.parse('2026-03-01T00:30:00+02:00')), '2026-02-28');
  });

  for (const [date, fingerprint] of Object.entries(PINNED_DAILIES)) {
    it(`${date} gives its pinned level, a real puzzle by the default thresholds`, () => {
      const text = finish(dailyLevel(date));
      const { board, limit, author, intended } = levelFrom(text);
      const { verdict, solution } = finish(measure(levelOf(board, { limit })));
      assert.deepEqual([verdict, solution, author], ['puzzle', intended, `Generator ${GAME_GENERATOR_VERSION}`]);
      assert.equal(fingerprintOf(text), fingerprint);
    });
  }

  describe('as released with the second generator', () => {
    const released = JSON.parse(readFileSync(join(__dirname, '../../fixtures/generated-v2.json'), 'utf8'));
    const hashOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
    for (const [date, hash] of Object.entries(released.dailies))
      it(`the daily of ${date} has the same bytes`, () => assert.equal(hashOf(finish(dailyLevel(date))), hash));
    for (const [floor, hash] of Object.entries(released.floors))
      it(`floor ${floor} has the same bytes`, () => assert.equal(hashOf(finish(towerFloor('dune', +floor))), hash));
  });

  it("keeps the streak, the dailies won and the best floor from the first generator's time", async () => {
    const progress = JSON.parse(readFileSync(join(__dirname, '../../fixtures/progress-v1/progress.json'), 'utf8'));
    const store = storeOn(storageOf({ progress }));
    const game = newGame(store);
    game.world.date = '2026-01-02';
    assert.equal(streakOn('2026-01-02', store.current.dailies), 2);
    await winDaily(game, '2026-01-03');
    assert.deepEqual([streakOn('2026-01-03', store.current.dailies), store.current.bestFloor], [3, 4]);
  });

  it('floors are real puzzles that get harder', () => {
    const pars = [1, 3, 6, 11].map((floor) => {
      const { verdict, par } = finish(measure(levelFrom(finish(towerFloor('test', floor)))));
      assert.equal(verdict, 'puzzle');
      return par;
    });
    assert.ok(
      pars.every((par, index) => index === 0 || par > pars[index - 1]),
      pars.join(),
    );
  });
});
