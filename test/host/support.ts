import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { STARTER_LEVEL } from '../../src/extension/commands/starter-level';
import { PATIENCE_MS } from '../support/eventually';

export const PUZZLE = STARTER_LEVEL;
export const UNSOLVABLE = 'r # . R\n';
export const BROKEN = 'r . R\n# ? #\n';

export const run = vscode.commands.executeCommand;

let files = 0;

export const scratchFolder = () => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'scratch');

export async function levelFile(text, name = `test-${++files}.gfl`) {
  const uri = vscode.Uri.joinPath(scratchFolder(), name);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  return uri;
}

export async function openText(text, name = undefined) {
  return (await vscode.window.showTextDocument(await levelFile(text, name), { preview: false })).document;
}

export const onDisk = async (uri) => new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));

export async function setText(document, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

/** Waits until `read` gives the expected value, and fails with the last difference if it never does. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

export const codesOf = (uri) => vscode.languages.getDiagnostics(uri).map(({ code }) => code.value ?? code);

/** "grid" or "text" for each tab of a file, with a star for the one in front. */
export const viewsOf = (uri) =>
  vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input?.uri?.toString() === uri.toString())
    .map((tab) => (tab.input instanceof vscode.TabInputCustom ? 'grid' : 'text') + (tab.isActive ? '*' : ''));

export async function closeEverything() {
  await vscode.workspace.saveAll();
  await run('workbench.action.closeAllEditors');
}

/** For a grid that a test makes itself. */
export const NO_PLAYTESTS = { onDidChange: new vscode.EventEmitter().event, ofLevel: async () => undefined };
