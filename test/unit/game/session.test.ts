import assert from 'node:assert/strict';
import { runConsole } from '../../../src/game/console';
import { streakOn } from '../../../src/game/dates';
import { clocksIn, earnedIn, gameOf, newGame, start, starsIn, takeHint, win, winDaily } from './support';

describe('the rules of the game', () => {
  let game;
  beforeEach(() => (game = newGame()));

  it('three stars at par, two at par + 1, one within the limit, and the best is kept', () => {
    assert.deepEqual(
      [2, 0, 1].map((extra) => win(game, 'b', { extra }).stars),
      [1, 3, 2],
    );
    assert.deepEqual(starsIn(game), [0, 3, 0, 0]);
  });

  it('only what the engine finds counts', () => {
    start(game, 'b');
    for (const moves of ['', 'L', gameOf(game.play.puzzle, 'won', 4)]) assert.equal(game.end(moves, 0, 0).won, false);
    assert.deepEqual(starsIn(game), [0, 0, 0, 0]);
  });

  it('only the first three-star win of a level earns a clock', () => {
    assert.deepEqual(
      [1, 0, 0].map((extra) => win(game, 'b', { extra }).news.includes('You earned a sand-clock.')),
      [false, true, false],
    );
    assert.equal(clocksIn(game), 4);
  });

  it('a chapter opens when most of the one before is won', () => {
    win(game, 'c');
    assert.equal(game.next.path, 'a');
    assert.throws(() => start(game, 'd'), /not open/);
    assert.equal(game.winsNeeded(1), 1);
    assert.ok(win(game, 'a').news.includes('Second is open.'));
    win(game, 'c');
    assert.equal(game.next.path, 'd');
  });

  it('a hint costs a clock, but not twice for one position, nor without a win to point to', () => {
    start(game, 'b');
    const clocksAfter = (moves) => (takeHint(game, moves), clocksIn(game));
    assert.deepEqual([clocksAfter(''), clocksAfter('FF'), clocksAfter('FFF')], [2, 2, 2]);
    start(game, 'a');
    assert.deepEqual([clocksAfter(''), clocksAfter('L')], [1, 0]);
    assert.throws(() => takeHint(game, 'LL'), /costs a sand-clock/);
    assert.equal(clocksAfter('L'), 0);
  });

  it('a streak lasts through today, and breaks on a missed day', async () => {
    await winDaily(game, '2026-12-31');
    await winDaily(game, '2027-01-01');
    const { dailies } = game.store.current;
    const on = (date) => [dailies.includes(date), streakOn(date, dailies)];
    assert.deepEqual(['2027-01-01', '2027-01-02', '2027-01-03'].map(on), [
      [true, 2],
      [false, 2],
      [false, 0],
    ]);
    assert.equal((await winDaily(game, '2027-01-03')).news[1], 'Your streak is 1 day.');
  });

  it('a daily won after midnight counts for its own date', async () => {
    await game.startDaily();
    game.world.date = '2026-01-02';
    win(game);
    assert.deepEqual(game.store.current.dailies, ['2026-01-01']);
  });

  it('a round that comes after the player has gone elsewhere is dropped', async () => {
    const daily = game.startDaily();
    start(game, 'a');
    assert.deepEqual([await daily, game.play.puzzle.path], [undefined, 'a']);
  });

  it('the tower prepares the next floor, gives no hint, and keeps the best floor', async () => {
    await game.climb();
    assert.deepEqual(game.world.floorsAsked, [1, 2]);
    assert.throws(() => takeHint(game, ''), /no hints/);
    win(game);
    assert.equal((await game.climb()).puzzle.title, 'Floor 2');
    win(game);
    game.leave();
    await game.climb();
    win(game);
    assert.equal(game.store.current.bestFloor, 2);
  });

  for (const [what, act] of Object.entries({
    'a loss': () => game.end(gameOf(game.play.puzzle, 'playing', game.play.puzzle.limit), 0, 0),
    'an undo': () => win(game, undefined, { undos: 1 }),
    'a restart': () => win(game, undefined, { restarts: 1 }),
    leaving: () => game.leave(),
  })) {
    it(`${what} ends the climb`, async () => {
      await game.climb();
      const { solution } = game.play.puzzle;
      act();
      assert.deepEqual([game.end(solution, 0, 0), game.store.current.bestFloor], [undefined, 0]);
      assert.equal((await game.climb()).puzzle.title, 'Floor 1');
    });
  }

  it('the console takes its words in any case, and RESET asks first', async () => {
    let confirms = false;
    const say = (word) => runConsole(game, word, async () => confirms);
    const untouched = game.store.current;
    assert.match((await say('constructor')).text, /DEMO, STARS, UNLOCK, ACHV, SAND, SKIP and RESET/);
    assert.match((await say('skip')).text, /No level/);
    start(game, 'a');
    assert.equal((await say(' demo ')).demo, 'LLFLR');
    assert.equal((await say('　ｄｅｍｏ')).demo, 'LLFLR');
    assert.deepEqual(game.store.current, untouched);
    assert.equal((await say('Skip')).result.won, true);
    assert.deepEqual(starsIn(game), [1, 0, 0, 0]);
    await say('unlock');
    assert.equal(game.winsNeeded(1), 0);
    for (const word of ['stars', 'ACHV', 'sand', 'sand', 'reset']) await say(word);
    assert.deepEqual([starsIn(game), clocksIn(game)], [[3, 3, 3, 3], 23]);
    assert.equal(earnedIn(game).length, 20);
    confirms = true;
    await say('reset');
    assert.deepEqual(game.store.current, { ...untouched, resets: 1 });
  });
});
