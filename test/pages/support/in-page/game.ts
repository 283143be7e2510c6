import { GameController, shippedLevels } from '../../../../src/game/controller';
import { ProgressStore } from '../../../../src/game/progress-store';
import { gameJobsOn } from '../../../../src/jobs/game-jobs';
import { JobCancelled } from '../../../../src/jobs/pool';
import type { FromGame, ToGame } from '../../../../src/protocol/game';
import { mountGame } from '../../../../webview/game/mount';
import { browserHost } from './browser-host';
import { workerPool } from './surroundings';

declare function readLevel(path: string): Promise<string>;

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
const controller = new GameController(shippedLevels(readLevel), store, {
  jobs: gameJobsOn(workerPool()),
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
});
mountGame(host);
