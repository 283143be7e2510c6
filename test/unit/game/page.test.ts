import assert from 'node:assert/strict';
import { movesOf } from '../../../src/core/moves';
import { playingGame } from '../../support/playing-game';

describe("the game's page", () => {
  it('wins a level, is given its stars, and goes on to the next', async () => {
    const game = await playingGame();
    const { attempt, solution } = await game.startFirstLevel();
    for (const move of movesOf(solution)) attempt.player.act(move);
    await game.until(() => attempt.result.value);
    assert.equal(attempt.result.value?.stars, 3);
    game.start({ type: 'startNext' });
    assert.notEqual((await game.until(() => game.attempt.value)).round.text, attempt.round.text);
  });

  it('shows a hint on the move that it is for, and on no later one', async () => {
    const game = await playingGame();
    const { attempt, solution } = await game.startFirstLevel();
    attempt.askForHint();
    const hinted = await game.until(() => attempt.hinted.value);
    assert.equal(hinted, solution[0]);
    attempt.player.act(hinted);
    await game.until(() => attempt.player.moves.value === hinted);
    assert.equal(attempt.hinted.value, undefined);
  });

  it("in a pack, shows the level's own hint first, and asks for a move only then", async () => {
    const game = await playingGame();
    const { attempt: first, solution } = await game.startFirstLevel();
    game.round.value = { ...first.round, kind: 'pack' };
    const attempt = game.attempt.value!;
    attempt.begin();
    assert.equal(attempt.showsLevelHint.value, false);
    attempt.askForHint();
    game.post({ type: 'console', word: '?' });
    await game.until(() => game.consoleReply.value);
    await new Promise(setImmediate);
    assert.deepEqual([attempt.showsLevelHint.value, attempt.hinted.value], [true, undefined]);
    attempt.askForHint();
    assert.equal(await game.until(() => attempt.hinted.value), solution[0]);
  });

  it('gives a hint for the position after the waiting moves, and takes it down at the next', async () => {
    const game = await playingGame();
    const { attempt, solution } = await game.startFirstLevel();
    const [first, second] = movesOf(solution);
    attempt.act(first);
    attempt.askForHint();
    assert.equal((await game.until(() => attempt.advice.value)).moves, first);
    assert.match(game.notice.value?.text ?? '', /^Hint/);
    attempt.act(second);
    await game.until(() => attempt.player.moveNumber.value === 2);
    assert.equal(game.notice.value, undefined);
  });

  it('takes no keys during DEMO, and keeps the stars of a win through SKIP', async () => {
    const game = await playingGame();
    const { attempt, solution } = await game.startFirstLevel();
    attempt.playDemo(solution);
    attempt.act('F');
    attempt.askForHint();
    await game.until(() => attempt.isOver.value);
    assert.deepEqual([attempt.player.moves.value, attempt.result.value], [solution, undefined]);
    attempt.takeBack('restart');
    for (const move of movesOf(solution)) attempt.act(move);
    const won = await game.until(() => attempt.result.value);
    game.post({ type: 'console', word: 'SKIP' });
    assert.equal((await game.until(() => attempt.result.value !== won && attempt.result.value)).stars, 3);
  });

  it('goes on with a climb after DEMO, and after SKIP whatever is pressed', async () => {
    const game = await playingGame();
    game.start({ type: 'startTower' });
    const attempt = await game.until(() => game.attempt.value);
    attempt.begin();
    const [first, second] = movesOf(attempt.level.intended!);
    attempt.act(first);
    await game.until(() => attempt.player.moves.value === first);
    game.post({ type: 'console', word: 'DEMO' });
    await game.until(() => attempt.isDemo.value && attempt.isOver.value);
    attempt.takeBack('restart');
    assert.deepEqual([attempt.player.moves.value, attempt.takesMoves.value], [first, true]);
    game.post({ type: 'console', word: 'SKIP' });
    await game.until(() => attempt.result.value);
    attempt.act(second);
    game.plainHost.animate();
    assert.equal(attempt.result.value?.hasNext, true);
    game.start({ type: 'startNext' });
    assert.equal((await game.until(() => game.attempt.value)).round.place, 'Floor 2');
  });
});
