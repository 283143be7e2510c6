import * as vscode from 'vscode';
import type { TextEdit, TextRange } from '../../format/types';

export function rangeOf({ start, end }: TextRange): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function workspaceEditOf(uri: vscode.Uri, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const result = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) result.replace(uri, rangeOf(range), newText);
  return result;
}
