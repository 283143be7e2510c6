import * as vscode from 'vscode';
import { nodeAdapter } from '../jobs/node-adapter';
import { activateWith } from './activate';
import { openOnWindows } from './open-on-windows';

export function activate(context: vscode.ExtensionContext): vscode.Memento | undefined {
  activateWith(
    context,
    (script) => nodeAdapter(context.asAbsolutePath(`dist/${script}`)),
    process.platform === 'win32' ? openOnWindows : undefined,
  );
  // Tests have no other way to the real global state.
  return context.extensionMode === vscode.ExtensionMode.Test ? context.globalState : undefined;
}
