import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Budget } from '../analysis/verdict/types';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { reportOn, type Report } from './check-file';
import { MAX_WORKERS } from './options';
import { checkingBar } from './progress';
import type { Terminal } from './terminal';

interface Options {
  readonly budget: Budget;
  /** The path of the worker's script. */
  readonly script: string;
  readonly workers?: number;
}

/** Files in hand for each worker, so that none waits for the disk. */
const FILES_AHEAD = 4;

/** Checks files on every core, and hands over their reports in the order of the files. */
export async function checkMany(
  terminal: Terminal,
  files: readonly string[],
  { budget, script, workers = availableParallelism() }: Options,
  take: (report: Report) => void,
): Promise<void> {
  const pool = new Pool(nodeAdapter(script), Math.min(workers, files.length, MAX_WORKERS));
  const bar = checkingBar(terminal);
  const waiting = new Map<number, Report>();
  let [done, taken] = [0, 0];

  const checkFile = async (file: string, index: number): Promise<void> => {
    waiting.set(
      index,
      await reportOn(terminal, file, (text) => pool.run('check', { text, budget }, { priority: 'background' })),
    );
    bar.update(++done);
    if (index !== taken) return;
    // The bar makes way, since results may go to the same terminal.
    bar.stop();
    for (let report; (report = waiting.get(taken)); waiting.delete(taken++)) take(report);
    bar.start(files.length, done);
  };
  bar.start(files.length, 0);
  try {
    const limit = pLimit(FILES_AHEAD * pool.size);
    await Promise.all(files.map((file, index) => limit(checkFile, file, index)));
  } finally {
    bar.stop();
    pool.dispose();
  }
}
