import { GameController, shippedLevels, type GameHost } from '../../../../src/game/controller';
import { preparePack } from '../../../../src/game/pack';
import type { PackSource } from '../../../../src/game/pack-source';
import { PackController } from '../../../../src/game/pack-controller';
import { PackSession } from '../../../../src/game/pack-session';
import { gamePackOf } from '../../../../src/game/puzzles';
import { ProgressStore } from '../../../../src/game/progress-store';
import { gameJobsOn } from '../../../../src/jobs/game-jobs';
import { JobCancelled } from '../../../../src/jobs/pool';
import type { FromGame, ToGame } from '../../../../src/protocol/game';
import { mountGame } from '../../../../webview/game/mount';
import { browserHost } from './browser-host';
import { given, workerPool } from './surroundings';

const source = given<PackSource | undefined>();
const readLevel = (path: string) => pending.during(fetch(`levels/${path}`).then((response) => response.text()));

const copies: string[] = [];
Object.assign(globalThis, { copies });

const stored = new Map<string, unknown>();
const store = new ProgressStore(
  { get: (key) => stored.get(key), update: async (key, value) => void stored.set(key, value), setKeysForSync() {} },
  { keptAside: console.error, saveFailed: console.error },
);

const { host, send } = browserHost<FromGame, ToGame>((message) => void controller.receive(message));
const unexpected = () => Promise.reject(new Error('Only the real editor has this dialogue.'));
let ids = 0;
const jobs = gameJobsOn(workerPool());
const gameHost: GameHost = {
  jobs,
  now: () => Date.parse('2026-01-01T12:00Z'),
  uniqueId: () => String(++ids),
  confirmReset: unexpected,
  post: send,
  pageReady: () => undefined,
  pageFailed: console.error,
  reportFailure: (error) => (error instanceof JobCancelled ? undefined : void console.error(error)),
  openInEditor: async (name) => copies.push(name),
  exportProgress: unexpected,
  importProgress: unexpected,
};

async function packSession() {
  const { pack, refusals } = await preparePack(source!, (text) => jobs.solve(text).result);
  const world = { advise: (level, moves) => jobs.advise(level, moves).result, confirmReset: unexpected };
  return new PackSession(gamePackOf(pack, refusals), store, world);
}

const levels = shippedLevels(readLevel);
const controller = source
  ? new PackController({ ...levels, session: packSession }, gameHost)
  : new GameController(levels, store, gameHost);
mountGame(host);
