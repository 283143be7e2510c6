import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { win32 } from 'node:path';

/** No shell reads the path. Explorer parts its arguments at commas unless they are quoted, and no name holds a quote. */
export function explorerCall(path: string, systemRoot = 'C:\\Windows'): { program: string; argument: string } {
  if (path.includes('"') || !/\.html?$/i.test(path)) throw new RangeError('Not the path of a page.');
  return { program: win32.join(systemRoot, 'explorer.exe'), argument: `"${path}"` };
}

/** `openExternal` hands Windows a percent-encoded address, in which it finds no name that is not ASCII (vscode 88273). */
async function openOnWindows(path: string): Promise<void> {
  const { program, argument } = explorerCall(path, process.env.SystemRoot);
  const child = spawn(program, [argument], { windowsVerbatimArguments: true, detached: true, stdio: 'ignore' });
  child.unref();
  await once(child, 'spawn');
}

/** Undefined where VS Code's own way works. */
export const openPage = process.platform === 'win32' ? openOnWindows : undefined;
