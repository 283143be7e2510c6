import type * as vscode from 'vscode';
import { nodeAdapter } from '../jobs/node-adapter';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, nodeAdapter(context.asAbsolutePath('dist/worker.js')));
}
