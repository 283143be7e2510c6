import type { JSX } from 'preact';
import { MAX_LIMIT } from '../../src/core/level';
import { readMoves } from '../../src/core/moves';
import { edit, file, whyLocked } from '../level/document';
import { Button } from '../ui/controls';
import { Checkbox, TextField } from '../ui/fields';
import { focusBoard } from '../ui/focus';
import { notify } from '../ui/notices';
import { player, previews, watchMoves } from './session';

function faultIn(typed: string): string | undefined {
  const moves = readMoves(typed);
  if (moves === undefined) return 'Moves are R for clockwise, L for anticlockwise and F for a flip.';
  return moves.length > MAX_LIMIT ? `At most ${MAX_LIMIT} moves can be played.` : undefined;
}

/** Plays moves that were typed or pasted, from the start. */
export function playTyped(typed: string): void {
  const fault = faultIn(typed);
  const moves = readMoves(typed) ?? '';
  if (fault) return notify(fault, 'error');
  watchMoves(moves);
  const played = player.game.value.moves.length;
  if (played < moves.length) notify(`The game ends at move ${played}, so the rest are not played.`);
}

export function pinMoves(): void {
  const moves = player.moves.value;
  if (edit({ kind: 'header', key: 'intended', value: moves })) notify('These moves are now the intended solution.');
}

export function canPin(): boolean {
  const moves = player.moves.value;
  return moves !== '' && whyLocked.value === undefined && file.value?.header.intended !== moves;
}

export function MovesTab(): JSX.Element {
  const commit = (typed: string): boolean => {
    playTyped(typed);
    focusBoard();
    // The field goes back to showing the timeline's own moves.
    return false;
  };
  return (
    <>
      <h2 class="visually-hidden">Moves</h2>
      <TextField
        label="Moves to play"
        value={player.game.value.moves}
        placeholder="RLF…"
        faultIn={faultIn}
        onCommit={commit}
      />
      <p class="quiet">Type or paste: R is clockwise, L anticlockwise, F a flip.</p>
      <Button
        look="secondary"
        icon="pin"
        label="Pin the moves played as intended"
        disabled={!canPin()}
        onClick={pinMoves}
      />
      <h3>Show</h3>
      <Checkbox label="Preview the three moves" checked={previews.value} onChange={(on) => (previews.value = on)} />
    </>
  );
}
