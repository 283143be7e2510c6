import assert from 'node:assert/strict';
import { editing } from '../../support/editing';

const LEVEL = `r  .  .  #  #  #  #  #
               #  #  .  #  x  .  .  .
               x  .  .  #  #  .  #  .
               #  .  #  #  #  .  #  .
               x  .  .  .  .  .  #  R
               #  #  #  #  #  x  #  #`;
const KEYS = { R: 'ArrowRight', L: 'ArrowLeft', F: 'Space' };

async function played(moves: string) {
  const editor = await (await editing(LEVEL)).press('T').settle();
  return editor.press(...[...moves].map((move) => KEYS[move])).settle();
}

describe('the player', () => {
  it('plays every key that was pressed ahead of the sand, in order', async () => {
    const { player } = (await played('RLRRLL')).session;
    assert.deepEqual([player.moves.value, player.outcome.value], ['RLRRLL', 'won']);
  });

  it('wins nothing before the sand has been seen to settle', async () => {
    const editor = await played('RLRRL');
    editor.press('ArrowLeft').plainHost.animate(2);
    const { player } = editor.session;
    assert.deepEqual([player.game.value.outcome, player.outcome.value], ['won', 'playing']);
  });

  it('undoes a move, and a restart', async () => {
    const editor = await played('RLR');
    const after = async (key: string) => (await editor.press(key).settle()).session.player.moves.value;
    assert.deepEqual([await after('Z'), await after('R'), await after('Z')], ['RL', '', 'RL']);
  });

  it('takes over from a route that is being watched', async () => {
    const editor = await editing(LEVEL);
    editor.file.act({ kind: 'watch', playback: 'solution' });
    await editor.file.settle();
    const { player } = editor.session;
    assert.equal(player.game.value.moves, 'RLRRLL');
    while (player.moveNumber.value < 2) editor.plainHost.animate(1);
    assert.equal((await editor.press('Z').settle()).session.player.moves.value, 'R');
  });

  it('hints at the next move of a shortest win', async () => {
    const editor = await (await played('R')).press('H').settle();
    assert.equal(editor.adviser.hinted.value, 'L');
    assert.match(editor.notice ?? '', /5 moves away/);
  });

  it('changes nothing in the file, and takes the game up again in a new page', async () => {
    const editor = await (await played('RL')).reopened();
    assert.deepEqual([editor.session.player.moves.value, editor.file.version], ['RL', 1]);
  });
});
