// Usage: node scripts/test.mjs SUITE... [FILE...] [MOCHA OPTIONS]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runMocha } from './lib/mocha.mjs';
import { exitOnSignals, installDependencies, root, scratchFolder } from './lib/system.mjs';

const isTestFile = (arg) => arg.endsWith('.test.ts');

function runUnbundled(suite, args, run) {
  const files = args.some(isTestFile) ? [] : [`test/${suite}/**/*.test.ts`];
  return runMocha(['--require', 'tsx/cjs', ...files, ...args], { ...run, style: 'spec' });
}

async function runBundled(suite, args, run) {
  const { bundleShared, testFiles } = await import('./lib/bundle-tests.mjs');
  const files = testFiles(suite, args.filter(isTestFile));
  // Inside the checkout, the bundle finds its packages.
  const stubs = await bundleShared(files, scratchFolder(suite, { within: join(root, 'out') }));
  return runMocha([stubs, ...args.filter((arg) => !isTestFile(arg))], { ...run, parallel: files.length > 1 });
}

/** Each says whether it succeeded. They import what needs a package only once the packages are installed. */
const SUITES = {
  unit: (args, tally) => runBundled('unit', args, { tally, style: 'dot' }),
  async pages(args, tally) {
    // Here, so that the workers do not each install one.
    (await import('./lib/browser.mjs')).browserPath();
    // The browser outlives the last test, and ends with the process.
    return runBundled('pages', ['--exit', ...args], { tally, style: 'spec' });
  },
  host: async (args, tally) => (await import('./lib/host-suite.mjs')).runHostSuite(args, tally),
  package: (args, tally) => runUnbundled('package', args, { tally }),
  ui: (args, tally) => runUnbundled('ui', args, { tally }),
};

async function runSuite(name, args) {
  console.log(`\n== ${name} tests ==`);
  const tally = join(scratchFolder('tally'), 'tally.json');
  const succeeded = await SUITES[name](args, tally).catch((error) => console.error(error.message));
  const { passes = 0, failures = 0 } = existsSync(tally) ? JSON.parse(readFileSync(tally, 'utf8')) : {};
  if (failures > 0 || (succeeded && passes > 0)) return { passes, failures };
  console.error(`The ${name} tests could not all be built and run, which counts as a failure.`);
  return { passes, failures: 1 };
}

exitOnSignals();
installDependencies();
const args = process.argv.slice(2);
const names = [];
while (Object.hasOwn(SUITES, args[0])) names.push(args.shift());
if (names.length === 0) throw new Error(`Name a suite: ${Object.keys(SUITES).join(', ')}.`);

let [passed, failed] = [0, 0];
for (const name of names) {
  const { passes, failures } = await runSuite(name, args);
  passed += passes;
  failed += failures;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
