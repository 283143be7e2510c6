import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { preparePack } from '../../../src/game/pack';
import { packStorage, packStore } from '../../../src/game/pack-progress';
import { GameSession } from '../../../src/game/session';
import { solveForPlay } from '../../../src/game/solve';
import { EditorGame } from '../../../webview/game/editor-game';
import { shippedCampaign } from '../../support/game';
import { playingGame } from '../../support/playing-game';
import {
  clocksIn,
  earnedIn,
  LONG,
  newGame,
  SMALL,
  SMALL_TWIN,
  solve,
  starsIn,
  storageOf,
  storeOn,
  win,
} from './support';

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

/** Play This Pack. */
async function playing(files, storage = storageOf()) {
  async function readPack() {
    const prepared = await preparePack(sourceOf(files), solve);
    const name = { id: prepared.pack.id, folder: 'file:///packs/mine' };
    const reports = { keptAside: assert.fail, saveFailed: assert.fail };
    return { ...prepared, store: packStore(name, storage, reports), storage: packStorage(name, storage) };
  }
  const page = await playingGame({ readPack }, { pageOn: (host) => new EditorGame(host) });
  const reload = async () => (await page.controller.reload(), new Promise(setImmediate));
  return { ...page, reload, stars: () => starsIn(page.game.session) };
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

describe('playing a pack in the editor', () => {
  it('takes par and stars from the solver, whatever is intended', async () => {
    const { open, play } = await playing({ 'a.gfl': `intended: FFR\n${ONE_MOVE}` });
    const { attempt } = open(0);
    play('FFR');
    assert.deepEqual([attempt.puzzle.solution, attempt.puzzle.limit, attempt.result.value?.stars], ['R', 4, 1]);
  });

  it('has free hints, passes over what cannot be played, and ends', async () => {
    const storage = storageOf();
    const files = { 'a.gfl': SMALL, 'b.gfl': 'r # R\n', 'c/constructor.gfl': ONE_MOVE };
    const { game, open, play, until, stars } = await playing(files, storage);
    const { hints } = open(0);
    for (const move of 'LLFLR') {
      hints.ask();
      assert.equal(await until(() => hints.move.value), move);
      play(move);
    }
    assert.deepEqual([stars(), game.refusals.value?.map(({ file }) => file)], [[3, 0], ['b.gfl']]);
    game.wayOn(game.visit!)!.run();
    play('R');
    game.wayOn(game.visit!)!.run();
    assert.equal(game.screen.value, 'ending');
    assert.deepEqual([storeOn(storage).current.stars, storeOn(storage).current.achievements], [{}, []]);
  });

  it('starts the level in play afresh only if its board has changed', async () => {
    const files: Record<string, string> = { 'a.gfl': SMALL, 'z.gfl': LONG };
    const { game, open, play, reload } = await playing(files);
    open(0);
    play('LL');
    const place = () => [game.visit?.attempt.puzzle.path, game.visit?.attempt.moves];
    files['b.gfl'] = `title: Renamed\n${SMALL}`;
    delete files['a.gfl'];
    await reload();
    assert.deepEqual(place(), ['b.gfl', 'LL']);
    files['b.gfl'] = ONE_MOVE;
    await reload();
    assert.deepEqual(place(), ['b.gfl', '']);
    files['b.gfl'] = 'r # R\n';
    await reload();
    assert.equal(game.screen.value, 'levels');
    assert.match(game.refusals.value![0].message, /unsolvable/);
  });

  it("reads the first version of its progress, and moves a folder's stars to its new id", async () => {
    const storage = storageOf(fixture('pack-progress-v1/storage.json'));
    const starsWith = async (packFile, levels = { 'a.gfl': SMALL, 'b.gfl': SMALL_TWIN }) =>
      (await playing({ '': packFile, ...levels }, storage)).stars();
    assert.deepEqual(await starsWith('{}'), [0, 2]);
    assert.deepEqual(await starsWith('{"id":"not-yet-5f2c"}'), [3, 2]);
    assert.deepEqual(await starsWith('{"id":"another"}'), [0, 0]);
    assert.deepEqual(await starsWith('{"id":"not-yet-5f2c"}', { 'a.gfl': LONG, 'b.gfl': SMALL }), [0, 3]);
  });
});

describe('the campaign as a pack', () => {
  it('keeps every star that the first release saved', async () => {
    const progress = fixture('progress-v1/whole-campaign.json');
    const game = new GameSession((await shippedCampaign()).pack, storeOn(storageOf({ progress })), newGame().world);
    assert.deepEqual(starsIn(game), Object.values(progress.stars));
  });

  it('shows the stars, sand-clocks, achievements and open chapters that 85bcda1 showed for the same progress', async () => {
    const { progress, shown } = fixture('progress-v1/part-way.json');
    const game = new GameSession((await shippedCampaign()).pack, storeOn(storageOf({ progress })), newGame().world);
    const openChapters = game.chapters.filter((_, chapter) => game.winsNeeded(chapter) === 0).length;
    assert.deepEqual({ stars: starsIn(game), clocks: clocksIn(game), openChapters }, shown);
    assert.deepEqual(earnedIn(game).sort(), progress.achievements);
    win(game, game.puzzles[0].path);
    assert.equal(clocksIn(game), shown.clocks, 'three stars won again earn no second clock');
  });
});
