import { effect, untracked } from '@preact/signals';
import { filledBoard } from '../../src/core/board';
import { endingWords } from '../../src/engine/ending';
import { playthrough } from '../../src/engine/playthrough';
import { post, remembered } from '../host';
import { board } from '../level/document';
import { notify } from '../ui/notices';
import { MovePreviews } from './controls';
import { Player } from './player';

export const speed = remembered('playSpeed', 1);
export const previews = remembered('previews', true);
export const noSpoilers = remembered('noSpoilers', false);
export const tab = remembered('playTab', 'Watch');
/** The moves on the timeline and how many are played, to take up again on a new board or in a new page. */
const line = remembered('playLine', { moves: '', played: 0 });

const NO_GAME = playthrough(filledBoard({ width: 1, height: 1 }));
export const player = new Player(NO_GAME, () => speed.value);
export const movePreviews = new MovePreviews(player);

export function watchMoves(moves: string): void {
  if (board.value.cells.length) player.show(playthrough(board.value, moves));
}

function replayOnNewBoard(): void {
  const before = player.game.value;
  const { moves, played } = line.value;
  if (!moves) return player.show(playthrough(board.value));
  const after = playthrough(board.value, moves);
  player.replace(after, played);
  const [was, is] = [before, after].map((game) => endingWords(game.rewind(Math.min(played, game.moves.length))));
  if (before !== NO_GAME && played > 0 && was !== is) notify(`The edit changed the ending: your game now ${is}.`);
}

function rememberLine(): void {
  const { moves, outcome } = player.game.value;
  const played = player.moveNumber.value;
  const kept = line.peek();
  // A game that an edit has cut short keeps its further moves, for when the edit is undone.
  const cutShort =
    outcome !== 'playing' && played === moves.length && kept.played > played && kept.moves.startsWith(moves);
  if (!cutShort) line.value = { moves, played };
}

function concealVerdict(): (() => void) | undefined {
  if (!noSpoilers.value) return undefined;
  post({ type: 'conceal', concealed: true });
  return () => post({ type: 'conceal', concealed: false });
}

/** Keeps the game in step with the document. Returns the functions that stop it. */
export function followDocument(): (() => void)[] {
  return [
    effect(() => {
      if (board.value.cells.length && board.value !== player.game.peek().board) untracked(replayOnNewBoard);
    }),
    effect(rememberLine),
    effect(concealVerdict),
    () => player.playhead.jumpTo(Math.round(player.playhead.beat.value)),
  ];
}
