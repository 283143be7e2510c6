// Usage: node scripts/test.mjs [unit|package|host|ui] [MOCHA ARGUMENTS]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, exitOnSignals, installDependencies, root, scratchFolder, succeeds } from './lib/system.mjs';

function runMocha(folder, style, args, tally) {
  const namesFiles = args.some((arg) => /\.test\.ts$/.test(arg));
  return succeeds(process.execPath, [
    join(root, 'node_modules', 'mocha', 'bin', 'mocha.js'),
    ...['--reporter', join(root, 'scripts', 'lib', 'tally-reporter.cjs')],
    ...['--reporter-option', `style=${style}`, '--reporter-option', `tally=${tally}`],
    ...['--fail-zero', '--forbid-only', '--forbid-pending'],
    ...(namesFiles ? [] : [`test/${folder}/**/*.test.ts`]),
    ...args,
  ]);
}

const SUITES = {
  unit(args, tally) {
    // The tests of the command line run dist/cli.js. The other suites build copies of their own.
    const built = build();
    return runMocha('unit', 'dot', args, tally) && built;
  },
  package: (args, tally) => runMocha('package', 'spec', args, tally),
  host: async (args, tally) => (await import('./lib/host-suite.mjs')).runHostSuite(args, tally),
  ui: (args, tally) => runMocha('ui', 'spec', args, tally),
};

async function runSuite(name, args) {
  console.log(`\n== ${name} tests ==`);
  const tally = join(scratchFolder('tally'), 'tally.json');
  let succeeded = false;
  try {
    succeeded = await SUITES[name](args, tally);
  } catch (error) {
    console.error(error.message);
  }
  const { passes = 0, failures = 0 } = existsSync(tally) ? JSON.parse(readFileSync(tally, 'utf8')) : {};
  if (failures > 0 || (succeeded && passes > 0)) return { passes, failures };
  console.error(`The ${name} tests could not all be built and run, which counts as a failure.`);
  return { passes, failures: 1 };
}

exitOnSignals();
installDependencies();
const args = process.argv.slice(2);
const names = Object.hasOwn(SUITES, args[0]) ? [args.shift()] : Object.keys(SUITES);
let passed = 0;
let failed = 0;
for (const name of names) {
  const { passes, failures } = await runSuite(name, args);
  passed += passes;
  failed += failures;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
