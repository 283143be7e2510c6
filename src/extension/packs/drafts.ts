import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { leftOutByName, leftOutPart, whyLeftOut } from '../../format/left-out';
import { draftChange, isDraft } from '../../packs/drafts';
import { workspaceEditOf } from '../documents/ranges';
import type { Services } from '../services';
import { fileName, folderOf } from '../workbench/files';
import { warnUnchanged } from '../workbench/messages';
import { pathInWorkspace } from './folders';
import { isLevelName } from '../../packs/reading';
import { renameTo } from './renaming';

interface Target {
  readonly uri: vscode.Uri;
  /** A folder has none. */
  readonly document?: vscode.TextDocument;
}

/** Why a level or folder would stay out of the game even if it were not marked as a draft. */
function obstacleTo(uri: vscode.Uri): string | undefined {
  const folder = leftOutPart(pathInWorkspace(folderOf(uri)));
  if (folder) return l10n.t('The name of the folder {0} keeps it out of the game.', folder);
  return leftOutByName(fileName(uri)) === 'conflicted-copy' ? whyLeftOut('conflicted-copy') : undefined;
}

/** A level with unsaved changes takes the edit, and stays unsaved. */
async function setDraft({ uri, document }: Target, wanted: boolean): Promise<void> {
  const change = draftChange(fileName(uri), document?.getText(), wanted);
  if ('refusal' in change) return void warnUnchanged(fileName(uri), change.refusal);
  if (document && change.edits.length > 0) {
    const wasDirty = document.isDirty;
    if (!(await vscode.workspace.applyEdit(workspaceEditOf(uri, change.edits))))
      return void warnUnchanged(fileName(uri), l10n.t('It is read-only, or was being typed in.'));
    if (!wasDirty) await document.save();
  }
  if (change.name !== fileName(uri)) await renameTo(uri, change.name);
}

/** Makes drafts of levels and folders or, if all are drafts, puts them back in the game. */
export async function toggleDraft({ edits }: Services, uris: readonly vscode.Uri[]): Promise<void> {
  const targets: Target[] = [];
  for (const uri of uris) {
    const obstacle = obstacleTo(uri);
    if (obstacle) void warnUnchanged(fileName(uri), obstacle);
    else if (!isLevelName(uri.path)) targets.push({ uri });
    else {
      await edits.drained(uri);
      targets.push({ uri, document: await vscode.workspace.openTextDocument(uri) });
    }
  }
  const wanted = !targets.every(({ uri, document }) => isDraft(fileName(uri), document?.getText()));
  for (const target of targets) await setDraft(target, wanted);
}
