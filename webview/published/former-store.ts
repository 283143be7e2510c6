import * as v from 'valibot';
import type { PlayablePack } from '../../src/game/pack';
import { boardId, shortened } from '../../src/playtests/playtest';
import { readPlaytest } from '../../src/playtests/read';
import { SAVED_PROGRESS, type PackStore } from './pack-store';
import type { PackPuzzle } from './pack-puzzles';

/**
 * Brings over what a player has under the pack's former id. Another pack of the same name may have had that id too, so
 * nothing is taken from a player who is known to have played only other boards.
 */
export function takeOver(
  store: PackStore,
  former: PackStore,
  { id = '' }: PlayablePack,
  puzzles: readonly PackPuzzle[],
): void {
  if (store.read('progress', Boolean)) return;
  const playtest = former.read('playtest', (stored) => readPlaytest(stored).playtest);
  const boards = new Set(puzzles.map(({ level }) => boardId(level.board)));
  if (playtest?.levels.length && !playtest.levels.some(({ board }) => boards.has(board))) return;
  const progress = former.read('progress', (stored) => v.parse(SAVED_PROGRESS, stored));
  if (progress) store.write('progress', progress);
  if (playtest && !store.read('playtest', Boolean)) store.write('playtest', { ...playtest, pack: shortened(id) });
}
