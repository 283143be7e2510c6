import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { advise } from '../../src/analysis/playback/advice';
import { finish } from '../../src/core/work';
import { GameController, shippedLevels, type GameHost } from '../../src/game/controller';
import { dailyLevel } from '../../src/game/daily';
import { towerFloor } from '../../src/game/tower';
import type { GameJobs, Job } from '../../src/game/world';
import { JobCancelled } from '../../src/jobs/pool';
import { solve, storeOn } from '../unit/game/support';

export const SHIPPED_LEVELS = shippedLevels((path) => readFile(`levels/${path}`, 'utf8'));

/** It ends in a later turn of the event loop, so that it can be cancelled first. */
function jobOf<Result>(work: () => Result): Job<Result> {
  let isCancelled = false;
  const result = new Promise(setImmediate).then(() => (isCancelled ? Promise.reject(new JobCancelled()) : work()));
  return { result, cancel: () => void (isCancelled = true) };
}

const dailies = new Map<string, string>();

/** Each controller makes the daily as it opens, so the tests share it. */
function dailyOf(date: string) {
  if (!dailies.has(date)) dailies.set(date, finish(dailyLevel(date)));
  return dailies.get(date)!;
}

export const REAL_JOBS: GameJobs = {
  advise: (level, moves) => jobOf(() => finish(advise(level, moves))),
  solve: (text) => jobOf(() => solve(text)),
  daily: (date) => jobOf(() => dailyOf(date)),
  floor: (seed, floor) => jobOf(() => finish(towerFloor(seed, floor))),
};

/** The game's controller on the real solver and generator, at noon on 1 January 2026. */
export function controllerWith(host: Partial<GameHost>, levels = SHIPPED_LEVELS, store = storeOn()) {
  let ids = 0;
  const unexpected = (what: string) => () => assert.fail(`The test does not expect ${what}.`);
  return new GameController(levels, store, {
    jobs: REAL_JOBS,
    now: () => Date.parse('2026-01-01T12:00Z'),
    uniqueId: () => String(++ids),
    confirmReset: unexpected('a reset'),
    post: unexpected('a message'),
    pageReady: () => undefined,
    pageFailed: assert.fail,
    reportFailure: (error) => (error instanceof JobCancelled ? undefined : assert.fail(error as Error)),
    openInEditor: unexpected('a copy'),
    exportProgress: unexpected('an export'),
    importProgress: unexpected('an import'),
    ...host,
  });
}
