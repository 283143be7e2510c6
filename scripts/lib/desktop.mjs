import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, root } from './system.mjs';

/** The Code that code-server is built on. From 1.131, its macOS program is not where test-electron 2 looks. */
const VERSION = '1.114.0';

const COMMANDS = ['code', '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code', 'code-insiders'];

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * The user's own VS Code, if it can be reached from here. In an SSH, container or Codespaces terminal its command is
 * the remote one, which ignores `--extensionDevelopmentPath` and still succeeds.
 */
export function findOwnEditor() {
  const program = findProgram(...COMMANDS);
  if (!program) return undefined;
  // Codespaces and dev containers put a script of their own in front of the remote command.
  if (process.env.VSCODE_IPC_HOOK_CLI) return { program, isRemote: true };
  if (realpathSync(program).includes('remote-cli')) return undefined;
  return hasDisplay() || process.env.WSL_DISTRO_NAME ? { program, isRemote: false } : undefined;
}

/** Gives the path of its program. It is downloaded once. */
export async function downloadEditor() {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return downloadAndUnzipVSCode({ version: VERSION, cachePath: join(root, '.vscode-test') });
}
