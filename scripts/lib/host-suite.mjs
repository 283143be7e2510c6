import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import * as esbuild from 'esbuild';
import { launchBrowser } from './browser.mjs';
import { bundleTogether, testFiles } from './bundle-tests.mjs';
import { canInstallCodeServer, startCodeServer } from './code-server.mjs';
import { fromDebian } from './debian.mjs';
import { downloadEditor, hasDisplay } from './desktop.mjs';
import { stageExtension } from './extension.mjs';
import { quotedForWindows, root, scratchFolder } from './system.mjs';

const TESTS = join(root, 'test', 'host');
const SILENCE_LIMIT_MS = 180_000;
/** What desktop VS Code needs on a Linux with no desktop, beyond what the browser has brought. */
const DESKTOP_PACKAGES = ['xvfb', 'xauth', 'libgtk-3-0', 'libxkbfile1'];
const WORKBENCH_CHATTER =
  /^(Canceled$|Resolv\w+ connection|Creating a socket|\[reconnection|\[Service W|.*additional builtin ext)/;
const MOCHA_FLAGS = {
  grep: { type: 'string', short: 'g' },
  fgrep: { type: 'string', short: 'f' },
  invert: { type: 'boolean', short: 'i' },
  bail: { type: 'boolean', short: 'b' },
  timeout: { type: 'string', short: 't' },
};

/** Runs test/host in a real extension host, on a scratch copy of the examples, and says whether it passed. */
export async function runHostSuite(mochaArgs, tally) {
  const scratch = scratchFolder('host');
  const workspace = join(scratch, 'workspace');
  cpSync(join(root, 'levels', 'examples'), workspace, { recursive: true });
  const extensionDevelopmentPath = await stageExtension(join(scratch, 'extension'));
  // Inside the extension's folder, the tests are given the same `vscode` object as the extension.
  const extensionTestsPath = await compileSuite(join(extensionDevelopmentPath, 'suite'), mochaArgs, tally);
  const run = canInstallCodeServer() ? runInCodeServer : runInDesktop;
  return run(scratch, workspace, { extensionDevelopmentPath, extensionTestsPath });
}

async function compileSuite(outdir, args, tally) {
  const { values, positionals } = parseArgs({ args, options: MOCHA_FLAGS, allowPositionals: true });
  await bundleTogether(testFiles('host', positionals), join(outdir, 'tests.js'), ['vscode', 'mocha']);
  const outfile = join(outdir, 'index.js');
  await esbuild.build({ entryPoints: [join(TESTS, 'index.ts')], outfile, format: 'cjs', platform: 'node' });
  symlinkSync(join(root, 'node_modules'), join(outdir, 'node_modules'), 'junction');
  const reporter = join(root, 'scripts', 'lib', 'tally-reporter.cjs');
  const options = { ...values, reporter, reporterOption: { style: 'spec', tally } };
  writeFileSync(join(outdir, 'options.json'), JSON.stringify(options));
  return outfile;
}

async function runInCodeServer(scratch, workspace, paths) {
  const browser = await launchBrowser();
  let server, silence;
  try {
    server = await startCodeServer(scratch);
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    return await new Promise((resolve, reject) => {
      silence = setTimeout(() => reject(new Error('The extension host stopped answering.')), SILENCE_LIMIT_MS);
      const log = (_level, args) => {
        silence.refresh();
        const line = format(...args);
        if (!WORKBENCH_CHATTER.test(line)) console.log(line);
      };
      page.on('crash', () => reject(new Error('The browser crashed.')));
      Promise.all([
        page.exposeFunction('codeAutomationLog', log),
        page.exposeFunction('codeAutomationExit', (code) => resolve(code === 0)),
      ])
        .then(() => page.goto(server.address(workspace, paths)))
        .catch(reject);
    });
  } finally {
    clearTimeout(silence);
    await browser.close();
    await server?.stop();
  }
}

async function runInDesktop(_scratch, workspace, { extensionDevelopmentPath, extensionTestsPath }) {
  const virtualDisplay = hasDisplay() ? [] : [fromDebian('xvfb-run', DESKTOP_PACKAGES), '--auto-servernum'];
  const [vscodeExecutablePath, ...words] = [...virtualDisplay, await downloadEditor()];
  // On Windows, test-electron hands its arguments to a shell as they are.
  const quoted = process.platform === 'win32' ? quotedForWindows : (path) => path;
  // A short path: the editor's socket is in it, and macOS allows that only 103 characters.
  const data = scratchFolder('data');
  const folders = [`--user-data-dir=${quoted(data)}`, `--extensions-dir=${quoted(join(data, 'extensions'))}`];
  const status = await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: quoted(extensionDevelopmentPath),
    extensionTestsPath: quoted(extensionTestsPath),
    launchArgs: [...words, quoted(workspace), ...folders],
  });
  return status === 0;
}
