import { DEFAULT_BUDGET } from '../../../../src/analysis/verdict/types';
import type { AnalyseText, PreparedPack } from '../../../../src/game/pack';
import { ProgressStore } from '../../../../src/game/progress-store';
import { GameController } from '../../../../src/playing/controller';
import type { FromGame, ToGame } from '../../../../src/protocol/game';
import { browserHost } from './browser-host';
import { workerPool } from './surroundings';

/** A game's host, with the real controller and workers behind it. */
export function gameHost(prepare: (solve: AnalyseText) => Promise<PreparedPack>) {
  const copies: string[] = [];
  Object.assign(globalThis, { copies });
  const stored = new Map<string, unknown>();
  const storage = { get: (key) => stored.get(key), update: async (key, value) => void stored.set(key, value) };
  const store = new ProgressStore(storage, { keptAside: console.error, saveFailed: console.error });
  const pool = workerPool();
  const solve = (text: string) => pool.run('solve', { text, budget: DEFAULT_BUDGET }, { priority: 'interactive' });
  const { host, send } = browserHost<FromGame, ToGame>((message) => void controller.receive(message));
  const controller = new GameController({
    pool,
    readPack: async () => ({ ...(await prepare(solve)), store, storage }),
    confirmReset: () => Promise.reject(new Error('Only the real editor has this dialogue.')),
    post: send,
    pageReady: () => undefined,
    pageFailed: console.error,
    reportFailure: (error) => (console.error(error), ''),
    openInEditor: async (path) => copies.push(path),
  });
  return host;
}
