import * as vscode from 'vscode';
import { browserAdapter } from '../jobs/browser-adapter';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  const script = vscode.Uri.joinPath(context.extensionUri, 'dist/web/worker.js');
  activateWith(
    context,
    browserAdapter(() => vscode.workspace.fs.readFile(script)),
  );
}
