import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromCondaForge } from './conda-forge.mjs';
import { findProgram, runQuietly } from './system.mjs';

const VERSION = '4.114.0';

/** Leaves the window to the level: no chat, welcome page or tips. */
const QUIET_WORKBENCH = {
  'chat.disableAIFeatures': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
};

/** conda-forge has no code-server for Windows. */
export function canInstallCodeServer() {
  return process.platform !== 'win32' && findProgram('micromamba') !== undefined;
}

/**
 * Starts code-server on a free loopback port, with all its state in `scratch`. It ends with this process.
 * `companion` is the folder of an unpackaged extension to install beside `vsix`.
 * @param {string} scratch
 * @param {{ vsix?: string, companion?: string, password?: string, settings?: object, environment?: object }} [options]
 */
export async function startCodeServer(scratch, { vsix, companion, password, settings = {}, environment = {} } = {}) {
  const home = fromCondaForge('code-server', VERSION);
  const node = join(home, 'bin', 'node');
  const entry = join(home, 'share', 'code-server', 'out', 'node', 'entry.js');
  const userData = join(scratch, 'user-data');
  mkdirSync(join(userData, 'User'), { recursive: true });
  writeFileSync(join(userData, 'User', 'settings.json'), JSON.stringify({ ...QUIET_WORKBENCH, ...settings }, null, 2));

  // These would send the server to another port, another password or the editor whose terminal this is.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_.*|CODE_SERVER_.*|PORT|HASHED_PASSWORD)$/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    ...environment,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: join(scratch, 'config'),
    XDG_DATA_HOME: join(scratch, 'data'),
    PASSWORD: password,
  };
  const command = [entry, '--user-data-dir', userData, '--extensions-dir', join(scratch, 'extensions')];
  if (companion) cpSync(companion, join(scratch, 'extensions', 'companion'), { recursive: true });
  if (vsix) await runQuietly(node, [...command, '--install-extension', vsix], { env });

  const flags = [
    '--bind-addr=127.0.0.1:0',
    `--auth=${password ? 'password' : 'none'}`,
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-workspace-trust',
    '--disable-getting-started-override',
    '--disable-proxy',
    '--ignore-last-opened',
  ];
  // A process group of its own lets the extension hosts be ended along with it.
  const server = spawn(node, [...command, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(server, 'exit');
  const kill = () => {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid, 'SIGKILL');
  };
  process.prependListener('exit', kill);

  const host = await new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-10_000);
        const listening = /HTTP server listening on http:\/\/([\d.:]+)\//.exec(output);
        if (listening) resolve(listening[1]);
      });
    }
    ended.then(() => reject(new Error(`code-server did not start:\n${output}`)), reject);
  });

  return {
    /** The address of a window on `folder`. `paths` are the workbench's start-up options that name a file. */
    address(folder, paths = {}) {
      const payload = Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${host}${encodeURI(path)}`]);
      const query = new URLSearchParams({ folder });
      if (payload.length > 0) query.set('payload', JSON.stringify(payload));
      return `http://${host}/?${query}`;
    },
    async stop() {
      kill();
      await ended;
    },
  };
}
