import * as vscode from 'vscode';
import type { LevelDiagnostic } from '../language/diagnostics';
import { diagnosticOf, showInGridCommand, type Diagnostics } from './diagnostics';
import { rangeOf, workspaceEditOf } from './ranges';
import { LANGUAGE_ID } from './tabs';

function actionsFor(uri: vscode.Uri, found: LevelDiagnostic): vscode.CodeAction[] {
  const shared = { kind: vscode.CodeActionKind.QuickFix, diagnostics: [diagnosticOf(uri, found)] };
  const fixes = (found.fixes ?? []).map(({ title, edits }) => ({
    ...shared,
    title,
    edit: workspaceEditOf(uri, edits),
  }));
  const command = found.cell && showInGridCommand(uri, found.cell);
  return command ? [...fixes, { ...shared, title: command.title, command }] : fixes;
}

export function registerCodeActions(diagnostics: Diagnostics): vscode.Disposable {
  return vscode.languages.registerCodeActionsProvider(
    LANGUAGE_ID,
    {
      provideCodeActions: ({ uri }, range) =>
        diagnostics
          .current(uri)
          .filter((found) => rangeOf(found.range).intersection(range))
          .flatMap((found) => actionsFor(uri, found)),
    },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
  );
}
