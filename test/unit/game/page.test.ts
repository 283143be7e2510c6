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
});
