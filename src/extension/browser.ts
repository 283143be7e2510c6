import * as vscode from 'vscode';
import { browserAdapter } from '../jobs/browser-adapter';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): Promise<void> {
  return activateWith(context, (script) =>
    browserAdapter(() => vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist/web', script))),
  );
}
