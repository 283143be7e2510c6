import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Editor } from './editor';

/** Rises with every edit of the open document, even one that changes nothing. */
export function versionOf(editor: Editor, name: string) {
  return editor.evaluate(
    async (vscode, path) => (await vscode.workspace.openTextDocument(path)).version,
    editor.path(name),
  );
}

/** Replaces the whole text of the open document, without saving it. */
export async function retype(editor: Editor, name: string, text: string) {
  const accepted = await editor.evaluate(
    async ({ workspace, Range, WorkspaceEdit }, { path, text }) => {
      const { uri, lineCount } = await workspace.openTextDocument(path);
      const edit = new WorkspaceEdit();
      edit.replace(uri, new Range(0, 0, lineCount, 0), text);
      return workspace.applyEdit(edit);
    },
    { path: editor.path(name), text },
  );
  assert.ok(accepted, 'VS Code refused the new text.');
}

/** All that the extension has written to its output channel. */
export function extensionLog(editor: Editor) {
  const logs = editor.path('../user-data/logs');
  return readdirSync(logs, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('Grainfall.log'))
    .map((name) => readFileSync(join(logs, name), 'utf8'))
    .join('');
}

/** Makes a folder of the workspace a git repository that has committed this one file, and opens it in VS Code. */
export async function commitInNewRepository(editor: Editor, folder: string, name: string, text: string) {
  editor.write(join(folder, name), text);
  const cwd = editor.path(folder);
  // A git hook that runs the tests has variables that point at the project's own repository.
  const inherited = Object.entries(process.env).filter(([variable]) => !variable.startsWith('GIT_'));
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: '/dev/null' };
  const git = (...args: string[]) => execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  git('add', name);
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--message', 'Add a level');
  await editor.execute('git.openRepository', cwd);
  return git;
}
