import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOwnEditor } from '../../../scripts/lib/desktop.mjs';
import { findProgram, root, scratchFolder, succeeds } from '../../../scripts/lib/system.mjs';

/** A `code` command that writes its arguments to heard.json beside it. */
function standIn(name: string) {
  const folder = join(scratchFolder('programs'), name);
  mkdirSync(folder);
  const [script, heard] = ['listen.cjs', 'heard.json'].map((file) => join(folder, file));
  writeFileSync(script, `require('fs').writeFileSync(${JSON.stringify(heard)}, JSON.stringify(process.argv.slice(2)))`);
  const call = `"${process.execPath}" "${script}"`;
  const [file, text] = process.platform === 'win32' ? ['code.cmd', `@${call} %*`] : ['code', `#!/bin/sh\n${call} "$@"`];
  const program = join(folder, file);
  writeFileSync(program, text, { mode: 0o755 });
  return { folder, program, heard: () => JSON.parse(readFileSync(heard, 'utf8')) };
}

describe('the programs that npm start runs', () => {
  const names = ['PATH', 'DISPLAY', 'VSCODE_IPC_HOOK_CLI'];
  const saved = names.map((name) => process.env[name]);

  beforeEach(() => Object.assign(process.env, { DISPLAY: ':0', VSCODE_IPC_HOOK_CLI: '' }));
  afterEach(() =>
    names.forEach((name, index) => {
      if (saved[index] === undefined) delete process.env[name];
      else process.env[name] = saved[index];
    }),
  );

  it('are found past a file, a missing folder and an impossible name on the PATH', () => {
    const { folder, program } = standIn('bin');
    process.env.PATH = [program, join(folder, 'none'), join(folder, 'x'.repeat(300)), folder].join(delimiter);
    assert.equal(findProgram('no-such-program', 'code'), program);
  });

  it('get each argument whole, with spaces or a closing backslash', () => {
    const { program, heard } = standIn('VS Code');
    const words = [`--path=${root}`, 'C:\\my levels\\', 'R & D', 'last'];
    assert.ok(succeeds(program, words));
    assert.deepEqual(heard(), words);
  });

  it('the code of a remote terminal is not taken for a desktop', () => {
    const { folder, program } = standIn('bin');
    process.env.PATH = folder;
    assert.deepEqual(findOwnEditor(), { program, isRemote: false });
    process.env.VSCODE_IPC_HOOK_CLI = join(folder, 'window.sock');
    assert.deepEqual(findOwnEditor(), { program, isRemote: true });
  });

  it('nor is it used with no window to talk to', () => {
    process.env.PATH = standIn('remote-cli').folder;
    assert.equal(findOwnEditor(), undefined);
  });
});
