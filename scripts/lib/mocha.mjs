import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root } from './system.mjs';

/** Each job may have a browser or worker threads of its own. */
const MAX_JOBS = 8;
/** It only ends a test that is stuck, so it is far longer than any takes on a busy machine. */
const STUCK_MS = 600_000;

/** Runs mocha on this terminal, leaves its counts in the file `tally`, and says whether it succeeded. */
export async function runMocha(args, { style, tally, parallel = false }) {
  const words = [
    '--enable-source-maps',
    join(root, 'node_modules', 'mocha', 'bin', 'mocha.js'),
    ...['--reporter', join(root, 'scripts', 'lib', 'tally-reporter.cjs')],
    ...['--reporter-option', `style=${style}`, '--reporter-option', `tally=${tally}`],
    ...['--forbid-only', '--forbid-pending', '--timeout', String(STUCK_MS)],
    ...(parallel ? ['--parallel', '--jobs', String(Math.min(availableParallelism(), MAX_JOBS))] : []),
    ...args,
  ];
  const [status] = await once(spawn(process.execPath, words, { cwd: root, stdio: 'inherit' }), 'close');
  return status === 0;
}
