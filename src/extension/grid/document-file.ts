import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { RefusedEdit } from '../../core/edits';
import type { LevelFile } from '../../editing/level-file';
import type { DocumentEditQueues } from '../documents/edit-queues';
import { workspaceEditOf } from '../documents/ranges';
import { fileName, isPastRevision } from '../workbench/files';
import type { LastVersionOf } from './last-version';

/**
 * Whether the edit was applied. VS Code lets an extension edit a file that the user has made read-only, but never marks
 * it unsaved, so the change would vanish with its tab. Such an edit is taken back and refused.
 */
async function applySavably(document: vscode.TextDocument, edit: vscode.WorkspaceEdit): Promise<boolean> {
  const before = document.getText();
  // Watched throughout, since auto save may be quick.
  let wasUnsaved = document.isDirty;
  const watch = vscode.workspace.onDidChangeTextDocument(() => (wasUnsaved ||= document.isDirty));
  try {
    if (!(await vscode.workspace.applyEdit(edit))) return false;
  } finally {
    watch.dispose();
  }
  if (wasUnsaved || document.getText() === before) return true;
  const restoration = new vscode.WorkspaceEdit();
  restoration.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), before);
  await vscode.workspace.applyEdit(restoration);
  throw new RefusedEdit(l10n.t('The file is read-only.'));
}

export function whyReadOnly(uri: vscode.Uri): string | undefined {
  if (isPastRevision(uri)) return l10n.t('This is an earlier revision of the file.');
  if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === false)
    return l10n.t('This file is on a read-only file system.');
  return undefined;
}

export function documentFile(document: vscode.TextDocument, edits: DocumentEditQueues, last: LastVersionOf): LevelFile {
  const { uri } = document;
  return {
    name: fileName(uri),
    isClosed: () => document.isClosed,
    isUnsaved: () => document.isDirty,
    lastVersion: () => last.read(),
    whyReadOnly: () => whyReadOnly(uri),
    enqueue: (task) => edits.enqueue(uri, task),
    drained: () => edits.drained(uri),
    write: (textEdits) => applySavably(document, workspaceEditOf(uri, textEdits)),
  };
}
