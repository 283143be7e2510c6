import { parseLevel } from '../../src/format/parse';
import { boardId } from '../../src/format/board-id';
import { newPlaytest, type Playtest } from '../../src/playtests/playtest';

/** A made-up player for each string of events, on a level of this text and name. */
export function playedBy(events: readonly string[], text: string, limit: number, file = 'a.gfl'): Playtest[] {
  const board = boardId(parseLevel(text).level.board);
  return events.map((each, index) => ({
    ...newPlaytest({ id: 'pack', title: '' }, `player ${index}`),
    levels: [{ file, board, limit, ms: 0, events: `o${each}` }],
  }));
}
