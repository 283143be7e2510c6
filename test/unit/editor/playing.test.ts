import assert from 'node:assert/strict';
import { runsBetween } from '../../../src/core/edits';
import { parseLevel } from '../../../src/format/parse';
import { editing, type Editing } from '../../support/editing';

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

  it('drops the arrows of a move that was pointed at, to watch other moves', async () => {
    const editor = await played('');
    editor.session.movePreviews.pointed.value = 'R';
    editor.layout.goTo({ kind: 'watchMoves', moves: 'R' });
    assert.equal(editor.session.movePreviews.pointed.value, undefined);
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

  it("gives the level's own hint before a move", async () => {
    const editor = await (await editing(`hint: Go right first.\n${LEVEL}`)).press('T').settle();
    await editor.press('H').settle();
    assert.deepEqual([editor.notice, editor.adviser.hinted.value], ['Hint: Go right first.', undefined]);
    assert.equal((await editor.press('H').settle()).adviser.hinted.value, 'R');
  });

  it('changes nothing in the file, and takes the game up again in a new page', async () => {
    const editor = await (await played('RL')).reopened();
    assert.deepEqual([editor.session.player.moves.value, editor.file.version], ['RL', 1]);
  });
});

describe('a game that is left', () => {
  const WAYS: Record<string, (editor: Editing) => unknown> = {
    'a Watch entry': ({ playbacks }) => playbacks.watch('solution'),
    'the map': ({ session }) => session.goToPosition('FF'),
    'typed moves': ({ session }) => session.playTyped('FFR'),
    'a safe move': ({ session }) => session.goTo('RLRRLL', 4),
    'a restart from the start of the timeline': (editor) => editor.press('Home', 'R'),
  };
  for (const [way, leave] of Object.entries(WAYS)) {
    it(`for ${way} comes back with one undo, even in a new page`, async () => {
      const editor = await played('RFF');
      leave(editor);
      const reopened = await (await editor.settle()).reopened();
      assert.notEqual(reopened.session.player.moves.value, 'RFF');
      assert.equal((await reopened.press('Z').settle()).session.player.moves.value, 'RFF');
    });
  }

  it('comes back once the moves made since are undone', async () => {
    const editor = await played('RFF');
    const after = async (key: string) => (await editor.press(key).settle()).session.player.moves.value;
    editor.session.player.jumpToMove(1);
    assert.deepEqual(
      [await after('ArrowLeft'), await after('Z'), await after('Z'), await after('Z')],
      ['RL', 'R', 'RFF', 'RF'],
    );
  });
});

describe('pinning', () => {
  it('takes all the moves while they still play, and refuses what does not win within the limit', async () => {
    const editor = await played('');
    const pin = async (moves: string) => {
      editor.session.playTyped(moves);
      editor.plainHost.animate(3);
      editor.session.pinMoves();
      return (await editor.settle()).level.file.value?.header.intended;
    };
    for (const [moves, why] of [
      ['', /no moves/],
      ['RL', /do not win yet/],
      ['RLL', /lose/],
      ['FFFFRLRRLL', /past the limit/],
    ] as const) {
      assert.equal(await pin(moves), undefined);
      assert.match(editor.notice ?? '', why);
    }
    assert.equal(await pin('FFRLRRLL'), 'FFRLRRLL');
  });
});

describe('what play mode says', () => {
  it('a hint waits for the keys before it, and goes with its position', async () => {
    const editor = await (await played('')).press('ArrowRight', 'ArrowLeft', 'H').settle();
    assert.match(editor.notice ?? '', /4 moves away/);
    assert.equal((await editor.press('ArrowRight').settle()).notice, undefined);
  });

  it('no caption tells of a new solution while the old one is on the timeline', async () => {
    const editor = await (await editing('r . . R')).press('T').settle();
    editor.playbacks.watch('solution');
    assert.equal((await editor.settle()).playbacks.chosen.value?.moves, 'R');
    editor.level.edit({
      kind: 'paint',
      runs: runsBetween(editor.level.board.value, parseLevel('R . . r').level.board),
    });
    const { list, chosen } = (await editor.settle()).playbacks;
    assert.deepEqual([list.value.find(({ id }) => id === 'solution')?.moves, chosen.value], ['L', undefined]);
  });
});
