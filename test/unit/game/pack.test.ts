import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { advise } from '../../../src/analysis/playback/advice';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { preparePack } from '../../../src/game/pack';
import { PackController } from '../../../src/game/pack-controller';
import { packStore } from '../../../src/game/pack-progress';
import { PackSession } from '../../../src/game/pack-session';
import { gamePackOf } from '../../../src/game/puzzles';
import { GameSession } from '../../../src/game/session';
import { solveForPlay } from '../../../src/game/solve';
import { SHIPPED_LEVELS } from '../../support/game';
import { LONG, newGame, SMALL, solve, storageOf, storeOn } from './support';

const ONE_MOVE = '. . .\nr . R\n';
const fixture = (path) => JSON.parse(readFileSync(`test/fixtures/${path}`, 'utf8'));

/** A name that ends in a slash, or is empty, stands for that folder's pack file. */
function sourceOf(files: Record<string, string>) {
  const entries = Object.entries(files);
  return {
    name: 'mine',
    levels: entries.filter(([path]) => path.endsWith('.gfl')).map(([path, text]) => ({ path, text })),
    packFiles: entries
      .filter(([path]) => !path.endsWith('.gfl'))
      .map(([path, text]) => ({ folder: path.slice(0, -1), text })),
  };
}

async function playing(files, storage = storageOf()) {
  const [heard, opened] = [[], []];
  const world = { advise: async (level, moves) => finish(advise(level, moves)), confirmReset: async () => true };
  async function session() {
    const { pack, refusals } = await preparePack(sourceOf(files), solve);
    const reports = { keptAside: assert.fail, saveFailed: assert.fail };
    const store = packStore({ id: pack.id, folder: 'file:///packs/mine' }, storage, reports);
    return new PackSession(gamePackOf(pack, refusals), store, world);
  }
  const controller = new PackController(
    { session, demonstration: async () => '' },
    {
      post: (reply) => heard.push(reply),
      pageReady() {},
      pageFailed: assert.fail,
      reportFailure: (error) => assert.fail(error as Error),
      openInEditor: async (name) => opened.push(name),
    },
  );
  const ask = async (type, fields = {}) => (await controller.receive({ type, ...fields }), heard.at(-1));
  const view = () => heard.filter(({ type }) => type === 'packView').at(-1).view;
  await ask('ready');
  return {
    ask,
    view,
    opened,
    reload: async () => (await controller.reload(), heard.at(-1)),
    stars: () => view().chapters.flatMap(({ levels }) => levels.map(({ stars }) => stars)),
    win: async (id, moves) =>
      (await ask('startLevel', { id }), await ask('ended', { moves, undos: 0, restarts: 0 })).result,
  };
}

describe('preparing a pack', () => {
  it('orders levels and chapters by the pack files', async () => {
    const files = { '': '{"order":["two","b.gfl"]}', 'two/': '{"title":"Two"}' };
    for (const path of ['a.gfl', 'b.gfl', 'one/c.gfl', 'two/10.gfl', 'two/9.gfl']) files[path] = SMALL;
    const { pack } = await preparePack(sourceOf(files), solve);
    assert.deepEqual(
      [pack.title, ...pack.chapters.map(({ title, levels }) => `${title}: ${levels.map(({ path }) => path)}`)],
      ['mine', 'Two: two/9.gfl,two/10.gfl', ': b.gfl,a.gfl', 'one: one/c.gfl'],
    );
  });

  it('gives every refusal and warning by its file', async () => {
    const source = sourceOf({
      '': '{"order":["gone.gfl"]}',
      'x/': '{',
      'a.gfl': 'r ? R\n',
      'b.gfl': 'r # R\n',
      'c.gfl': 'r\nR\n',
      'd.gfl': SMALL.replace('limit: 7', 'limit: 4'),
      'e.gfl': LONG,
      'x/weak.gfl': ONE_MOVE,
    });
    const { pack, refusals, warnings } = await preparePack(source, (text) =>
      text === LONG
        ? finish(solveForPlay(text, { ...DEFAULT_BUDGET, maxPositions: 4 }))
        : finish(analyse(parseLevel(text).level)),
    );
    const told = (remarks) => remarks.map(({ file, message }) => `${file} ${message}`).join('\n');
    assert.match(
      told(refusals),
      /^x\/grainfall-pack.json .*JSON.*\na.gfl .*invalid.*\nb.gfl .*unsolvable.*\nc.gfl .*trivial.*\nd.gfl .*unsolvable.*limit is 4\.\ne.gfl .*no proved par.*$/,
    );
    assert.match(told(warnings), /^grainfall-pack.json "gone.gfl".*\nx\/weak.gfl The level is weak/);
    assert.equal(pack.chapters.flatMap(({ levels }) => levels).length, 1);
    assert.match(told((await preparePack(sourceOf({}), solve)).refusals), /no levels/);
  });

  it('says so where a win is known but par is not', async () => {
    const unproved = {
      ...finish(analyse(parseLevel(SMALL).level)),
      verdict: 'unknown',
      solution: null,
      bestWin: 'LLFLR',
    };
    const { refusals } = await preparePack(sourceOf({ 'a.gfl': SMALL }), () => unproved as never);
    assert.match(refusals[0].message, /no proved par: it can be won in 5 moves/);
  });
});

describe('playing a pack', () => {
  it('takes par and stars from the solver, whatever is intended', async () => {
    const game = await playing({ 'a.gfl': `intended: FFR\n${ONE_MOVE}`, 'b.gfl': ONE_MOVE });
    const { round } = await game.ask('startLevel', { id: 'a.gfl' });
    assert.deepEqual([round.par, round.limit], [1, 4]);
    assert.equal((await game.win('a.gfl', 'FFR')).stars, 1);
  });

  it('has free hints, passes over what cannot be played, and ends', async () => {
    const storage = storageOf();
    const files = { '': '{"ending":"Bye."}', 'a.gfl': SMALL, 'b.gfl': 'r # R\n', 'c/constructor.gfl': ONE_MOVE };
    const game = await playing(files, storage);
    await game.ask('startLevel', { id: 'a.gfl' });
    for (const moves of ['', 'L', 'LL', 'LLF', 'LLFL'])
      assert.equal((await game.ask('hint', { moves })).advice.finish.length, 5 - moves.length);
    await game.win('a.gfl', 'LLFLR');
    assert.deepEqual([game.stars(), game.view().ending], [[3, 0], undefined]);
    assert.equal((await game.ask('startNext')).round.text, ONE_MOVE);
    await game.win('c/constructor.gfl', 'R');
    assert.equal(game.view().ending, 'Bye.');
    assert.deepEqual([storeOn(storage).current.stars, storeOn(storage).current.achievements], [{}, []]);
    await game.ask('openInEditor');
    for (const file of ['b.gfl', '../other.gfl']) await game.ask('openRefused', { file });
    assert.deepEqual(game.opened, ['c/constructor.gfl', 'b.gfl']);
  });

  it('starts the level in play afresh only if it has changed', async () => {
    const files = { 'a.gfl': SMALL };
    const game = await playing(files);
    await game.ask('startLevel', { id: 'a.gfl' });
    assert.equal((await game.reload()).type, 'packView');
    files['a.gfl'] = ONE_MOVE;
    assert.equal((await game.reload()).round.par, 1);
    files['a.gfl'] = 'r # R\n';
    assert.match((await game.reload()).reason, /unsolvable/);
  });

  it("reads the first version of its progress, and moves a folder's stars to its new id", async () => {
    const storage = storageOf(fixture('pack-progress-v1/storage.json'));
    const starsWith = async (packFile) =>
      (await playing({ '': packFile, 'a.gfl': SMALL, 'b.gfl': SMALL }, storage)).stars();
    assert.deepEqual(await starsWith('{}'), [0, 2]);
    assert.deepEqual(await starsWith('{"id":"not-yet-5f2c"}'), [3, 2]);
    assert.deepEqual(await starsWith('{"id":"another"}'), [0, 0]);
    assert.deepEqual(await starsWith('{"id":"not-yet-5f2c"}'), [3, 2]);
  });
});

describe('the campaign as a pack', () => {
  it('keeps every star that the first release saved', async () => {
    const progress = fixture('progress-v1/whole-campaign.json');
    const { view } = new GameSession(
      await SHIPPED_LEVELS.campaign(solve),
      storeOn(storageOf({ progress })),
      newGame().world,
    );
    const cards = view.chapters.flatMap(({ levels }) => levels);
    assert.deepEqual(
      cards.map(({ id, stars }) => [id, stars]),
      Object.entries(progress.stars),
    );
  });
});
