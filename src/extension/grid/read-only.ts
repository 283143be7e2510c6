import * as vscode from 'vscode';
import { isPastRevision } from '../workbench/files';
import type { OpenLevel } from '../documents/open-level';

/** Why a grid may not write to this level, if there is a reason. */
export function readOnlyReason({ document: { uri }, parsed }: OpenLevel): string | undefined {
  if (isPastRevision(uri)) return 'This is an earlier revision of the file.';
  if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === false) return 'This file is on a read-only file system.';
  if (parsed.newerVersion) return 'This file is in a newer version of the format. Update the extension to edit it.';
  return undefined;
}
