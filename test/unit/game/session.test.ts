import assert from 'node:assert/strict';
import { runConsole } from '../../../src/game/console';
import { gameOf, newGame, win, winDaily } from './support';

const starsOf = (game) => game.view.chapters.flatMap(({ levels }) => levels.map(({ stars }) => stars));

describe('the rules of the game', () => {
  let game;
  beforeEach(() => (game = newGame()));

  it('three stars at par, two at par + 1, one within the limit, and the best is kept', () => {
    assert.deepEqual(
      [2, 0, 1].map((extra) => win(game, 'b', { extra }).stars),
      [1, 3, 2],
    );
    assert.deepEqual(starsOf(game), [0, 3, 0, 0]);
  });

  it('only what the engine finds counts', () => {
    game.startLevel('b');
    for (const moves of ['', 'L', gameOf(game.puzzle, 'won', 4)]) assert.equal(game.end(moves, 0, 0).won, false);
    assert.deepEqual(starsOf(game), [0, 0, 0, 0]);
  });

  it('only the first three-star win of a level earns a clock', () => {
    assert.deepEqual(
      [1, 0, 0].map((extra) => win(game, 'b', { extra }).clockEarned),
      [false, true, false],
    );
    assert.equal(game.view.clocks, 4);
  });

  it('a chapter opens when most of the one before is won', async () => {
    assert.equal(win(game, 'c').hasNext, false);
    assert.throws(() => game.startLevel('d'), /not open/);
    assert.equal(game.view.chapters[1].winsNeeded, 1);
    assert.ok(win(game, 'a').news.includes('Second is open.'));
    assert.equal(win(game, 'c').hasNext, true);
    assert.equal((await game.startNext()).place, 'Second 1');
  });

  it('a hint costs a clock, but not twice for one position, nor without a win to point to', async () => {
    game.startLevel('b');
    const clocksAfter = async (moves) => (await game.hint(moves), game.view.clocks);
    assert.deepEqual([await clocksAfter(''), await clocksAfter('FF'), await clocksAfter('FFF')], [2, 2, 2]);
    game.startLevel('a');
    assert.deepEqual([await clocksAfter(''), await clocksAfter('L')], [1, 0]);
    await assert.rejects(game.hint('LL'), /costs a sand-clock/);
    assert.equal((await game.hint('L')).finish, 'LFLR');
  });

  it('a streak lasts through today, and breaks on a missed day', async () => {
    await winDaily(game, '2026-12-31');
    await winDaily(game, '2027-01-01');
    const on = (date) => ((game.world.date = date), [game.view.daily.won, game.view.daily.streak]);
    assert.deepEqual(['2027-01-01', '2027-01-02', '2027-01-03'].map(on), [
      [true, 2],
      [false, 2],
      [false, 0],
    ]);
    assert.equal((await winDaily(game, '2027-01-03')).news[0], 'Your streak is 1 day.');
  });

  it('a daily won after midnight counts for its own date', async () => {
    await game.startDaily();
    game.world.date = '2026-01-02';
    win(game);
    assert.deepEqual(game.view.daily, { date: '2026-01-02', won: false, streak: 1 });
  });

  it('a round that comes after the player has gone elsewhere is dropped', async () => {
    const daily = game.startDaily();
    game.startLevel('a');
    assert.deepEqual([await daily, game.puzzle.id], [undefined, 'a']);
  });

  it('the tower prepares the next floor, gives no hint, and keeps the best floor', async () => {
    await game.startTower();
    assert.deepEqual(game.world.floorsAsked, [1, 2]);
    await assert.rejects(game.hint(''), /no hints/);
    await assert.rejects(game.startNext(), /No next level/);
    win(game);
    assert.equal((await game.startNext()).place, 'Floor 2');
    win(game);
    await game.startTower();
    win(game);
    assert.equal(game.view.bestFloor, 2);
  });

  for (const [what, act] of Object.entries({
    'a loss': () => game.end(gameOf(game.puzzle, 'playing', game.puzzle.limit), 0, 0),
    'an undo': () => win(game, undefined, { undos: 1 }),
    'a restart': () => win(game, undefined, { restarts: 1 }),
    leaving: () => game.leave(),
  })) {
    it(`${what} ends the climb`, async () => {
      await game.startTower();
      const { solution } = game.puzzle;
      act();
      assert.deepEqual([game.end(solution, 0, 0), game.view.bestFloor], [undefined, 0]);
      await assert.rejects(game.startNext());
    });
  }

  it('the console takes its words in any case, and RESET asks first', async () => {
    const say = (word) => runConsole(game, word);
    const untouched = game.view;
    assert.match((await say('constructor')).text, /DEMO, STARS, UNLOCK, ACHV, SAND, SKIP and RESET/);
    assert.match((await say('skip')).text, /No level/);
    game.startLevel('a');
    assert.equal((await say(' demo ')).demo, 'LLFLR');
    assert.equal((await say('　ｄｅｍｏ')).demo, 'LLFLR');
    assert.deepEqual(game.view, untouched);
    assert.equal((await say('Skip')).result.hasNext, true);
    assert.deepEqual(starsOf(game), [1, 0, 0, 0]);
    await say('unlock');
    assert.equal(game.view.chapters[1].winsNeeded, 0);
    for (const word of ['stars', 'ACHV', 'sand', 'sand', 'reset']) await say(word);
    assert.deepEqual([starsOf(game), game.view.clocks], [[3, 3, 3, 3], 23]);
    assert.ok(game.view.achievements.every(({ earned }) => earned));
    game.world.confirms = true;
    await say('reset');
    assert.deepEqual(game.view, untouched);
  });
});
