// Opens an editor with the extension, on a scratch copy of the examples.
import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { canInstallCodeServer, startCodeServer } from './lib/code-server.mjs';
import { downloadEditor, findOwnEditor, hasDisplay } from './lib/desktop.mjs';
import { build, exitOnSignals, installDependencies, root, scratchFolder, succeeds } from './lib/system.mjs';

const OPENER = join(root, 'scripts', 'opener');

/** Imported late, since it needs packages that a fresh clone does not have yet. */
async function packageExtension(scratch) {
  return (await import('./lib/extension.mjs')).packageExtension(scratch);
}

function copyExamples() {
  // Kept afterwards, since it may by then hold a level worth having.
  const workspace = join(scratchFolder('examples', { keep: true }), 'examples');
  cpSync(join(root, 'levels', 'examples'), workspace, { recursive: true });
  cpSync(join(root, 'levels', 'not-yet'), join(workspace, 'not-yet'), { recursive: true });
  console.log(`A scratch copy of the examples is in ${workspace}`);
  return workspace;
}

function openOnDesktop(program, workspace, flags = []) {
  const extensions = [root, OPENER].map((path) => `--extensionDevelopmentPath=${path}`);
  const args = ['--new-window', ...extensions, ...flags, workspace];
  if (!succeeds(program, args)) throw new Error(`${program} could not be started.`);
}

async function openInCodeServer(workspace) {
  const scratch = scratchFolder('editor');
  // The editor has a terminal in it, so even on loopback it needs a password.
  const password = randomBytes(12).toString('hex');
  const vsix = await packageExtension(scratch);
  const server = await startCodeServer(scratch, { vsix, companion: OPENER, password });
  console.log(`\nOpen      ${server.address(workspace)}`);
  console.log(`Password  ${password}\n\nPress Ctrl+C to stop.`);
}

/** A remote window cannot be given an extension for one run, so the extension is installed there. */
async function openRemotely(program, workspace) {
  const vsix = await packageExtension(scratchFolder('editor'));
  const opened =
    succeeds(program, ['--install-extension', vsix, '--force']) && succeeds(program, ['--new-window', workspace]);
  if (!opened) throw new Error(`${program} could not be started.`);
  console.log(
    'Open real-puzzle.gfl in the new window. The extension stays installed in this remote editor, until you run:',
  );
  console.log('  code --uninstall-extension grainfall.grainfall-level-editor');
}

async function openInDownloadedEditor(examples) {
  const flags = [`--user-data-dir=${scratchFolder('editor')}`, '--disable-extensions', '--disable-workspace-trust'];
  // A downloaded copy has no set-uid helper for its sandbox.
  if (process.platform === 'linux') flags.push('--no-sandbox');
  openOnDesktop(await downloadEditor(), examples, flags);
}

try {
  exitOnSignals();
  installDependencies();
  if (!build()) throw new Error('The extension could not be built.');
  const examples = copyExamples();
  const own = findOwnEditor();
  if (own && !own.isRemote) openOnDesktop(own.program, examples);
  else if (canInstallCodeServer()) await openInCodeServer(examples);
  else if (own) await openRemotely(own.program, examples);
  else if (hasDisplay()) await openInDownloadedEditor(examples);
  else
    throw new Error(
      'There is no display for VS Code here. Install micromamba, and npm start will serve an editor to your browser.',
    );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
