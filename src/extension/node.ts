import * as vscode from 'vscode';
import { nodeAdapter } from '../jobs/node-adapter';
import { openPage } from '../jobs/node-open-page';
import { activateWith } from './activate';

export async function activate(context: vscode.ExtensionContext): Promise<vscode.Memento | undefined> {
  await activateWith(context, (script) => nodeAdapter(context.asAbsolutePath(`dist/${script}`)), openPage);
  // Tests have no other way to the real global state.
  return context.extensionMode === vscode.ExtensionMode.Test ? context.globalState : undefined;
}
