import * as vscode from 'vscode';
import { sameBoard } from '../../core/board';
import { editBoard, RefusedEdit, type LevelEdit } from '../../core/edits';
import { textEditsFor } from '../../format/edit';
import type { OpenLevel } from '../documents/open-level';
import { workspaceEditOf } from '../documents/ranges';
import { readOnlyReason } from './read-only';

const MOST_ATTEMPTS = 8;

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
  throw new RefusedEdit('The file is read-only.');
}

/** Writes one gesture as one step of undo. Throws `RefusedEdit`. Call it only from the document's edit queue. */
export async function applyGesture(level: OpenLevel, edits: readonly LevelEdit[]): Promise<void> {
  const { document } = level;
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const obstacle = document.isClosed ? 'The file has been closed.' : readOnlyReason(level);
    if (obstacle) throw new RefusedEdit(obstacle);
    const { parsed, version } = level;
    const textEdits = textEditsFor(parsed, edits);
    if (textEdits.length === 0) return;
    const painted = edits.reduce(editBoard, parsed.level.board);
    if (await level.whileWriting(painted, () => applySavably(document, workspaceEditOf(document.uri, textEdits)))) {
      // After any further version, someone else has had a say in the board.
      if (level.version !== version + 1) return;
      if (sameBoard(level.parsed.level.board, painted)) return;
      throw new Error('The file does not hold the board that was painted. Undo takes the change back.');
    }
    if (document.version === version)
      throw new RefusedEdit('VS Code did not accept the change. The file may be read-only.');
  }
  throw new RefusedEdit('The file kept changing while this change was being written.');
}
