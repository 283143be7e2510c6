import assert from 'node:assert/strict';
import { CODEX } from '../../../src/game/codex';
import { JobCancelled } from '../../../src/jobs/pool';
import { controllerWith, REAL_JOBS, SHIPPED_LEVELS } from '../../support/game';
import { packOf, SMALL, solvedPuzzle, storageOf, storeOn } from './support';

const ONE_LEVEL = {
  campaign: async () => packOf([{ name: 'Mine', puzzles: [solvedPuzzle('folder/small', SMALL)] }]),
  demonstration: async () => SMALL,
};

/** A controller whose page is the test. `say` gives the replies to one message. */
function open(host = {}, levels = ONE_LEVEL) {
  const heard = [];
  const storage = storageOf();
  const store = storeOn(storage);
  const controller = controllerWith({ post: (reply) => heard.push(reply), ...host }, levels, store);
  async function say(type, fields = {}) {
    heard.length = 0;
    await controller.receive({ type, ...fields });
    return [...heard];
  }
  const ask = async (type, fields = {}) => (await say(type, fields)).at(-1);
  const win = ({ text }) => ask('ended', { moves: /^intended: (.*)/m.exec(text)[1], undos: 0, restarts: 0 });
  return { controller, heard, storage, store, say, ask, win };
}

/** The real jobs, with a record of each that starts and each that is cancelled before its end. */
function watchedJobs() {
  const [started, cancelled] = [[], []];
  const watched =
    (kind) =>
    (...input) => {
      const job = REAL_JOBS[kind](...input);
      started.push(kind);
      job.result.catch((error) => error instanceof JobCancelled && cancelled.push(kind));
      return job;
    };
  return {
    started,
    cancelled,
    jobs: { ...REAL_JOBS, advise: watched('advise'), daily: watched('daily'), floor: watched('floor') },
  };
}

const typesOf = (replies) => replies.map(({ type }) => type);
const nextTurn = () => new Promise(setImmediate);
const inWords = (error) => `Failed: ${error.message}`;

describe("the game's controller", () => {
  it('a page of the codex waits until the game is ready', async () => {
    const game = open({ pageReady: () => game.heard.push({ type: 'settings' }) }, SHIPPED_LEVELS);
    game.controller.showCodex('mud');
    assert.deepEqual(game.heard, []);
    const replies = await game.say('ready');
    assert.deepEqual(typesOf(replies), ['settings', 'codex', 'view', 'showCodex']);
    assert.equal(Object.keys(replies[1].demonstrations).length, CODEX.length);
    assert.equal(replies[3].page, 'mud');
    assert.deepEqual(typesOf(await game.say('ready')), ['settings', 'codex', 'view']);
  });

  it('plays the levels that it is given, and stores a win', async () => {
    const { ask, win, storage } = open();
    const { chapters } = (await ask('ready')).view;
    assert.deepEqual(
      chapters.map(({ name, levels }) => [name, levels.length]),
      [['Mine', 1]],
    );
    const { round } = await ask('startLevel', { id: 'folder/small' });
    assert.equal((await win(round)).result.stars, 3);
    assert.deepEqual(storage.get('progress').stars, { 'folder/small': 3 });
  });

  it('refuses a level that is not open', async () => {
    const { ask } = open({}, SHIPPED_LEVELS);
    const { chapters } = (await ask('ready')).view;
    const refusal = await ask('startLevel', { id: chapters[1].levels[0].id });
    assert.deepEqual(refusal, { type: 'noRound', reason: 'That level is not open yet.' });
  });

  it('the daily, a hint and the tower come from jobs, and wins are stored', async () => {
    const { jobs, started } = watchedJobs();
    const { ask, win, storage, controller } = open({ jobs });
    await ask('ready');
    assert.deepEqual(started, ['daily']);
    const { round } = await ask('startDaily');
    assert.equal((await ask('hint', { moves: '' })).advice.finish.length, round.par);
    await win(round);
    await win((await ask('startTower')).round);
    assert.equal((await ask('startNext')).round.place, 'Floor 2');
    assert.deepEqual(await ask('hint', { moves: '' }), { type: 'notice', text: 'The tower gives no hints.' });
    const { dailies, clocksSpent, bestFloor } = storage.get('progress');
    assert.deepEqual([dailies, clocksSpent.length, bestFloor], [['2026-01-01'], 1, 1]);
    assert.deepEqual(started, ['daily', 'advise', 'floor', 'floor', 'floor']);
    controller.dispose();
  });

  it('the view follows the clock, and progress made elsewhere', async () => {
    let now = Date.parse('2026-01-01T23:59Z');
    const { controller, ask, heard, store } = open({ now: () => now });
    assert.equal((await ask('ready')).view.daily.date, '2026-01-01');
    now += 60_000;
    controller.postView();
    assert.equal(heard.at(-1).view.daily.date, '2026-01-02');
    store.add({ bestFloor: 4 });
    assert.equal(heard.at(-1).view.bestFloor, 4);
  });

  it('a daily that failed is made again when it is asked for', async () => {
    const outcomes = [() => Promise.reject(new Error('no worker')), async () => SMALL];
    const jobs = { ...REAL_JOBS, daily: () => ({ result: outcomes.shift()(), cancel() {} }) };
    const { ask } = open({ jobs, reportFailure: inWords });
    assert.deepEqual(await ask('startDaily'), { type: 'noRound', reason: 'Failed: no worker' });
    assert.equal((await ask('startDaily')).round.text, SMALL);
  });

  it('leaving cancels the floor that is being made, and says nothing of it', async () => {
    const { jobs, cancelled } = watchedJobs();
    const { say, heard } = open({ jobs });
    await say('ready');
    await Promise.all([say('startTower'), say('leave')]);
    assert.deepEqual([cancelled, typesOf(heard)], [['floor'], ['view']]);
  });

  for (const when of ['after', 'before']) {
    it(`closing ${when} a job starts cancels it, and nothing more is posted`, async () => {
      const { jobs, cancelled } = watchedJobs();
      const { controller, say, heard, store } = open({ jobs });
      if (when === 'after') await say('ready');
      const asked = say('startDaily');
      controller.dispose();
      store.add({ bestFloor: 1 });
      await Promise.all([asked, nextTurn()]);
      assert.deepEqual([cancelled, heard], [['daily'], []]);
    });
  }

  it('the console answers, then plays or passes the level', async () => {
    const { say } = open();
    await say('startLevel', { id: 'folder/small' });
    assert.deepEqual((await say('console', { word: 'demo' }))[1], { type: 'demo', moves: 'LLFLR' });
    assert.deepEqual(typesOf(await say('console', { word: 'skip' })), ['consoleReply', 'result']);
  });

  it('hands its host a copy to edit, the export, the import and a failure of the page', async () => {
    const calls = [];
    const names = ['openInEditor', 'exportProgress', 'importProgress', 'pageFailed'];
    const { ask } = open(Object.fromEntries(names.map((name) => [name, (...given) => calls.push([name, ...given])])));
    assert.deepEqual(await ask('openInEditor'), { type: 'notice', text: 'No level is being played.' });
    await ask('startLevel', { id: 'folder/small' });
    for (const type of ['openInEditor', 'exportProgress', 'importProgress']) await ask(type);
    await ask('failure', { message: 'no canvas' });
    assert.deepEqual(calls, [
      ['openInEditor', 'small.gfl', SMALL],
      ['exportProgress'],
      ['importProgress'],
      ['pageFailed', 'no canvas'],
    ]);
  });

  it('tells the page of a wrong message, and of levels that cannot be read', async () => {
    const levels = { ...ONE_LEVEL, campaign: () => Promise.reject(new Error('no such file')) };
    const { ask } = open({ reportFailure: inWords }, levels);
    assert.match((await ask('hint', { moves: 'X' })).text, /^Failed: Invalid/);
    assert.deepEqual(await ask('ready'), { type: 'notice', text: 'Failed: no such file' });
  });
});
