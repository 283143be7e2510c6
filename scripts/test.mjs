// Usage: node scripts/test.mjs [unit|package|host|ui] [MOCHA ARGUMENTS]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { join } from 'node:path';
import { build, exitOnSignals, installDependencies, root, scratchFolder } from './lib/system.mjs';

/** The suites with an editor run one after the other. The rest run behind them, in the time that those leave. */
const IN_FRONT = ['host', 'ui'];
const BEHIND = ['unit', 'package'];

const isTestFile = (arg) => arg.endsWith('.test.ts');

/** Behind another suite, it gives way to that one and holds its output back until it has ended. */
async function runMocha(args, { style, tally, isBehind }) {
  const words = [
    join(root, 'node_modules', 'mocha', 'bin', 'mocha.js'),
    ...['--reporter', join(root, 'scripts', 'lib', 'tally-reporter.cjs')],
    ...['--reporter-option', `style=${style}`, '--reporter-option', `tally=${tally}`],
    ...['--fail-zero', '--forbid-only', '--forbid-pending', '--timeout', isBehind ? '600000' : '120000'],
    ...args,
  ];
  const options = { cwd: root, stdio: isBehind ? 'pipe' : 'inherit' };
  const mocha = spawn(process.execPath, ['--enable-source-maps', ...words], options);
  let output = '';
  if (isBehind) {
    setPriority(mocha.pid, 10);
    for (const stream of [mocha.stdout, mocha.stderr]) stream.on('data', (chunk) => (output += chunk));
  }
  const [status] = await once(mocha, 'close');
  return { succeeded: status === 0, output };
}

function runUnbundled(suite, args, run) {
  const files = args.some(isTestFile) ? [] : [`test/${suite}/**/*.test.ts`];
  return runMocha(['--require', 'tsx/cjs', ...files, ...args], { ...run, style: 'spec' });
}

const SUITES = {
  async unit(args, run) {
    // The tests of the command line run dist/cli.js. The other suites build copies of their own.
    if (!build()) return { succeeded: false };
    const { bundleTests } = await import('./lib/bundle-tests.mjs');
    const bundle = join(root, 'out', 'unit.js');
    await bundleTests('unit', args.filter(isTestFile), bundle, { packages: 'external', sourcemap: true });
    return runMocha([bundle, ...args.filter((arg) => !isTestFile(arg))], { ...run, style: 'dot' });
  },
  package: (args, run) => runUnbundled('package', args, run),
  async host(args, { tally }) {
    const { runHostSuite } = await import('./lib/host-suite.mjs');
    return { succeeded: await runHostSuite(args, tally) };
  },
  ui: (args, run) => runUnbundled('ui', args, run),
};

async function runSuite(name, args, inFront) {
  const heading = `\n== ${name} tests ==`;
  if (!inFront) console.log(heading);
  const tally = join(scratchFolder('tally'), 'tally.json');
  const { succeeded, output = '' } = await SUITES[name](args, { tally, isBehind: Boolean(inFront) }).catch((error) => ({
    output: `${error.message}\n`,
  }));
  await inFront;
  process.stdout.write(inFront ? `${heading}\n${output}` : output);
  const { passes = 0, failures = 0 } = existsSync(tally) ? JSON.parse(readFileSync(tally, 'utf8')) : {};
  if (failures > 0 || (succeeded && passes > 0)) return { passes, failures };
  console.error(`The ${name} tests could not all be built and run, which counts as a failure.`);
  return { passes, failures: 1 };
}

async function runInTurn(names, args) {
  const results = [];
  for (const name of names) results.push(await runSuite(name, args));
  return results;
}

exitOnSignals();
installDependencies();
const args = process.argv.slice(2);
const [front, behind] = Object.hasOwn(SUITES, args[0]) ? [[args.shift()], []] : [IN_FRONT, BEHIND];
const inFront = runInTurn(front, args);
const results = (await Promise.all([inFront, ...behind.map((name) => runSuite(name, args, inFront))])).flat();
const [passed, failed] = ['passes', 'failures'].map((key) => results.reduce((sum, result) => sum + result[key], 0));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
