// What a browser holds from the games of version 0.1, and from an edition with another id.
import * as v from 'valibot';
import { boardId } from '../../src/format/board-id';
import { parseLevel } from '../../src/format/parse';
import type { PlayablePack } from '../../src/game/pack';
import { readProgress } from '../../src/game/progress';
import type { ProgressStore } from '../../src/game/progress-store';
import { starKey } from '../../src/game/puzzles';
import type { WonAt } from '../../src/game/stars-by-path';
import { shortened, type LevelRecord } from '../../src/playtests/playtest';
import { readPlaytest } from '../../src/playtests/read';
import { Replayer } from '../../src/playtests/replay';
import type { PlayerStorage } from '../pack-player/storage';

const FIRST_PROGRESS = v.object({
  version: v.literal(1),
  /** By path. A damaged entry costs only its own stars. */
  stars: v.record(v.string(), v.fallback(v.picklist([0, 1, 2, 3]), 0)),
  muted: v.fallback(v.boolean(), false),
});

function takeFirstProgress(store: ProgressStore, storage: PlayerStorage, from: PlayerStorage): void {
  const { success, output } = v.safeParse(FIRST_PROGRESS, from.get('progress'));
  if (!success) return;
  const won = Object.entries(output.stars).flatMap(([path, stars]) => (stars ? [[path, stars] as const] : []));
  store.add({ stars: Object.fromEntries(won) });
  if (storage.get('muted') === undefined) storage.set('muted', output.muted);
}

/** Brings all that over, and tells from the player's playtest which board was won under each path. */
export function takeOver(
  pack: PlayablePack,
  store: ProgressStore,
  storage: PlayerStorage,
  former?: PlayerStorage,
): WonAt {
  const levels = pack.chapters.flatMap(({ levels }) => levels).map(({ text }) => parseLevel(text).level);
  const boards = new Map(levels.map(({ board }) => [boardId(board), board]));
  const old = former && readPlaytest(former.get('playtest')).playtest;
  // Another pack of the same name may have had the former id too.
  if (former && (!old?.levels.length || old.levels.some(({ board }) => boards.has(board)))) {
    takeFirstProgress(store, storage, former);
    store.add(readProgress(former.get('saved')).progress ?? {});
    if (old && storage.get('playtest') === undefined)
      storage.set('playtest', { ...old, pack: shortened(pack.id ?? '') });
  }
  takeFirstProgress(store, storage, storage);

  const records = readPlaytest(storage.get('playtest')).playtest?.levels ?? [];
  const isWin = ({ board, limit, events }: LevelRecord): boolean | undefined => {
    const known = boards.get(board);
    return known && new Replayer(known, limit).replay('', events).tries.some(({ outcome }) => outcome === 'won');
  };
  return (path) => {
    const played = records.filter(({ file }) => file === shortened(path));
    const won = played.find(isWin) ?? played.find(({ board }) => !boards.has(board));
    return won && starKey(won.board);
  };
}
