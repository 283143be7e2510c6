import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { finish } from '../../src/core/work';
import { loadCampaign } from '../../src/game/campaign';
import { dailyLevel } from '../../src/game/daily';
import { nudgeFor } from '../../src/game/nudge';
import { towerFloor } from '../../src/game/tower';
import { JobCancelled } from '../../src/jobs/pool';
import { GameController, type GameHost } from '../../src/playing/controller';
import { solve, storageOf, storeOn } from '../unit/game/support';

const nudges = new Map();
const nudge = (text) => (nudges.has(text) ? nudges : nudges.set(text, finish(nudgeFor(text)))).get(text);

export const shippedCampaign = () => loadCampaign((path) => readFile(`levels/campaign/${path}`, 'utf8'), solve, nudge);

const dailies = new Map<string, string>();

const JOBS = {
  solve: ({ text }) => solve(text),
  nudge: ({ text }) => nudge(text),
  // Each page asks for the daily as it opens, so the tests share it.
  daily: ({ date }) => dailies.get(date) ?? dailies.set(date, finish(dailyLevel(date))).get(date),
  towerFloor: ({ seed, floor }) => finish(towerFloor(seed, floor)),
};

/** The real solver and generator. A job ends in a later turn of the event loop, so that it can be cancelled first. */
export function plainPool() {
  const [started, cancelled] = [[] as string[], [] as string[]];
  async function run(kind, input, { signal }) {
    if (kind !== 'solve' && kind !== 'nudge') started.push(kind);
    await new Promise(setImmediate);
    if (!signal.aborted) return JOBS[kind](input);
    cancelled.push(kind);
    throw new JobCancelled();
  }
  return { run, started, cancelled };
}

/** By default it has the campaign. */
export function controllerWith(host: Partial<GameHost>, store = storeOn()) {
  const unexpected = (what: string) => () => assert.fail(`The test does not expect ${what}.`);
  return new GameController({
    pool: plainPool(),
    readPack: async () => ({ ...(await shippedCampaign()), store, storage: storageOf() }),
    confirmReset: unexpected('a reset'),
    post: unexpected('a message'),
    pageReady: () => undefined,
    pageFailed: assert.fail,
    reportFailure: (error) => assert.fail(error as Error),
    openInEditor: unexpected('a copy'),
    ...host,
  });
}
