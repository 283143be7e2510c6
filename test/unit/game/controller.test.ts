import assert from 'node:assert/strict';
import { NO_PROGRESS } from '../../../src/game/progress';
import { controllerWith, plainPool } from '../../support/game';
import { packOf, SMALL, solve, solvedLevel, storageOf, storeOn } from './support';

const PACK = packOf([{ title: 'Mine', levels: [solvedLevel('folder/small.gfl', SMALL)] }]);
const DAILY = { id: 1, question: { kind: 'daily', date: '2026-01-01' } };

/** A controller whose page is the test. `say` gives the replies to one message. */
function open(host = {}) {
  const heard = [];
  const storage = storageOf();
  const store = storeOn(storage);
  const refusals = [{ file: 'broken.gfl', message: '' }];
  const readPack = async () => ({ pack: PACK, refusals, store, storage });
  const controller = controllerWith({ post: (reply) => heard.push(reply), readPack, ...host });
  async function say(type, fields = {}) {
    heard.length = 0;
    await controller.receive({ type, ...fields });
    return [...heard];
  }
  const ask = async (type, fields = {}) => (await say(type, fields)).at(-1);
  return { controller, heard, storage, store, say, ask };
}

const typesOf = (replies) => replies.map(({ type }) => type);
const inWords = (error) => `Failed: ${error.message}`;

describe("the far side of a game's page", () => {
  it('holds a page of the codex back until the game is ready', async () => {
    const game = open({ pageReady: () => game.heard.push({ type: 'settings' }) });
    game.controller.showCodex('mud');
    assert.deepEqual(game.heard, []);
    const replies = await game.say('ready');
    assert.deepEqual([typesOf(replies), replies[2].page], [['settings', 'pack', 'showCodex'], 'mud']);
    assert.deepEqual(typesOf(await game.say('ready')), ['settings', 'pack']);
  });

  it("merges the page's progress with what is stored, and refuses any that cannot be read", async () => {
    const { ask, storage, store } = open({ reportFailure: inWords });
    await ask('ready');
    store.add({ stars: { a: 3 } });
    await ask('store', { name: 'saved', value: { ...NO_PROGRESS, stars: { b: 1 } } });
    assert.match((await ask('store', { name: 'saved', value: { version: 1 } })).text, /cannot be read/);
    await ask('store', { name: 'muted', value: true });
    assert.deepEqual([storage.get('progress').stars, (await ask('ready')).stored.muted], [{ a: 3, b: 1 }, true]);
  });

  it('makes a daily that failed again when it is asked for', async () => {
    const outcomes = [() => Promise.reject(new Error('no worker')), async () => SMALL];
    const run = async (kind, { text }) => (kind === 'daily' ? outcomes.shift()() : solve(text));
    const { ask } = open({ pool: { run }, reportFailure: inWords });
    assert.deepEqual(await ask('ask', DAILY), { type: 'answer', id: 1, fault: 'Failed: no worker' });
    assert.equal((await ask('ask', DAILY)).value.text, SMALL);
  });

  it('cancels its jobs on closing, and posts nothing more', async () => {
    const pool = plainPool();
    const { controller, say, heard, store } = open({ pool });
    await say('ready');
    const asked = say('ask', DAILY);
    controller.dispose();
    store.add({ bestFloor: 1 });
    await asked;
    assert.deepEqual([pool.cancelled, heard], [['daily'], []]);
  });

  it('hands its host a level to edit, the export, the import and a failure of the page', async () => {
    const calls = [];
    const names = ['openInEditor', 'exportProgress', 'importProgress', 'pageFailed'];
    const { ask } = open(Object.fromEntries(names.map((name) => [name, (...given) => calls.push([name, ...given])])));
    await ask('ready');
    for (const path of ['folder/small.gfl', 'broken.gfl', '../other.gfl']) await ask('openInEditor', { path });
    for (const type of ['exportProgress', 'importProgress']) await ask(type);
    await ask('failure', { message: 'no canvas' });
    assert.deepEqual(calls, [
      ['openInEditor', 'folder/small.gfl', SMALL],
      ['openInEditor', 'broken.gfl', undefined],
      ['exportProgress'],
      ['importProgress'],
      ['pageFailed', 'no canvas'],
    ]);
  });

  it('tells the page of a wrong message, and of levels that cannot be read', async () => {
    const { ask } = open({ reportFailure: inWords, readPack: () => Promise.reject(new Error('no such file')) });
    assert.match((await ask('store', { name: 'progress' })).text, /^Failed: Invalid/);
    assert.deepEqual(await ask('ready'), { type: 'notice', text: 'Failed: no such file' });
  });
});
