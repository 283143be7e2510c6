// Opens an editor with the extension, on a scratch copy of the examples.
import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { canInstallCodeServer, startCodeServer } from './lib/code-server.mjs';
import { packageExtension } from './lib/extension.mjs';
import {
  build,
  exitOnSignals,
  findProgram,
  installDependencies,
  root,
  scratchFolder,
  succeeds,
} from './lib/system.mjs';

const OPENER = join(root, 'scripts', 'opener');
const OWN_EDITORS = ['code', '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code', 'code-insiders'];

function copyExamples() {
  // Kept afterwards, since it may by then hold a level worth having.
  const workspace = join(scratchFolder('examples', { keep: true }), 'examples');
  cpSync(join(root, 'levels', 'examples'), workspace, { recursive: true });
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

async function openInDownloadedEditor(examples) {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  const flags = [`--user-data-dir=${scratchFolder('editor')}`, '--disable-extensions', '--disable-workspace-trust'];
  // A downloaded copy has no set-uid helper for its sandbox.
  if (process.platform === 'linux') flags.push('--no-sandbox');
  openOnDesktop(await downloadAndUnzipVSCode(), examples, flags);
}

try {
  exitOnSignals();
  installDependencies();
  if (!build()) throw new Error('The extension could not be built.');
  const examples = copyExamples();
  const ownEditor = findProgram(...OWN_EDITORS);
  if (ownEditor) openOnDesktop(ownEditor, examples);
  else if (canInstallCodeServer()) await openInCodeServer(examples);
  else await openInDownloadedEditor(examples);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
