import assert from 'node:assert/strict';
import { plainPool } from '../../support/game';
import { playingGame } from '../../support/playing-game';
import { storeOn } from './support';

/** The first chapter's last level, which takes several moves. */
async function inLongLevel() {
  const page = await playingGame();
  const visit = page.open(page.game.session.chapters[0].puzzles.length - 1);
  return { ...page, ...visit, solution: visit.attempt.puzzle.solution };
}

describe("the campaign's page", () => {
  it('wins a level, stores its stars in the editor, and goes on to the next', async () => {
    const { game, open, play, store } = await playingGame();
    const { attempt } = open(0);
    play();
    assert.deepEqual([attempt.result.value?.stars, store.current.stars], [3, { [attempt.puzzle.key]: 3 }]);
    game.wayOn(game.visit!)!.run();
    assert.equal(game.visit!.attempt.puzzle, game.session.puzzles[1]);
  });

  it('shows progress that was made elsewhere', async () => {
    const { game, store, until } = await playingGame();
    store.add({ bestFloor: 4 });
    await until(() => game.session.store.current.bestFloor === 4);
  });

  it('gives a hint for the position after the waiting moves, and takes it down at the next', async () => {
    const { attempt, hints, solution, until, play } = await inLongLevel();
    attempt.act(solution[0] as never);
    hints.ask();
    hints.ask();
    assert.deepEqual([hints.showsWords.value, hints.showsNudge.value, hints.move.value], [true, true, undefined]);
    hints.ask();
    assert.equal((await until(() => hints.advice.value)).moves, solution[0]);
    assert.deepEqual([hints.move.value, hints.message.value.slice(0, 4)], [solution[1], 'Hint']);
    play(solution[1]);
    assert.deepEqual([hints.move.value, hints.message.value], [undefined, '']);
  });

  it('takes no keys during DEMO, and keeps the stars of a win through SKIP', async () => {
    const { game, attempt, hints, solution, until, play } = await inLongLevel();
    await game.runConsole('DEMO');
    attempt.act('F');
    hints.ask();
    await until(() => attempt.isOver.value);
    assert.deepEqual([attempt.player.moves.value, attempt.result.value], [solution, undefined]);
    attempt.takeBack('restart');
    play();
    const won = attempt.result.value;
    await game.runConsole('SKIP');
    assert.notEqual(attempt.result.value, won);
    assert.equal(attempt.result.value?.stars, 3);
  });

  it('has the daily and the floors made by jobs, and stores their wins', async () => {
    const pool = plainPool();
    const { game, until, play, store, controller } = await playingGame({ pool });
    assert.deepEqual(pool.started, ['daily']);
    game.startDaily();
    const { hints } = await until(() => game.visit);
    hints.ask();
    hints.ask();
    await until(() => hints.move.value);
    play();
    game.climb();
    (await until(() => game.visit)).hints.ask();
    assert.equal(game.visit!.hints.message.value, 'The tower gives no hints.');
    play();
    game.wayOn(game.visit!)!.run();
    assert.equal((await until(() => game.visit)).attempt.puzzle.title, 'Floor 2');
    const { dailies, clocksSpent, bestFloor } = store.current;
    assert.deepEqual([dailies, clocksSpent.length, bestFloor], [['2026-01-01'], 1, 1]);
    assert.deepEqual(pool.started, ['daily', 'towerFloor', 'towerFloor', 'towerFloor']);
    controller.dispose();
  });

  it('goes on with a climb after DEMO, and after SKIP whatever is pressed', async () => {
    const { game, until, play, controller } = await playingGame();
    game.climb();
    const { attempt } = await until(() => game.visit);
    const [first, second] = attempt.puzzle.solution;
    play(first);
    await game.runConsole('DEMO');
    await until(() => attempt.isDemo.value && attempt.isOver.value);
    attempt.takeBack('restart');
    assert.deepEqual([attempt.player.moves.value, attempt.takesMoves.value], [first, true]);
    await game.runConsole('SKIP');
    play(second);
    game.wayOn(game.visit!)!.run();
    assert.equal((await until(() => game.visit)).attempt.puzzle.title, 'Floor 2');
    controller.dispose();
  });

  it('cancels the floor that is being made on leaving, and says nothing of it', async () => {
    const pool = plainPool();
    const { game, until } = await playingGame({ pool });
    game.climb();
    game.show('levels');
    await until(() => pool.cancelled.length);
    assert.deepEqual([pool.cancelled, game.visit, game.notice.value], [['towerFloor'], undefined, undefined]);
  });

  it('comes back to its level and moves after a reload', async () => {
    const { host, solution, play, attempt } = await inLongLevel();
    play(solution.slice(0, 2));
    const { game } = await playingGame({}, { remembered: host.recall(), store: storeOn() });
    assert.deepEqual(
      [game.visit?.attempt.puzzle.path, game.visit?.attempt.moves],
      [attempt.puzzle.path, solution.slice(0, 2)],
    );
  });
});
