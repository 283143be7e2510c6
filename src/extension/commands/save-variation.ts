import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { LevelEdit } from '../../core/edits';
import { newLevelText } from '../../design/vary/edits';
import type { OpenLevel } from '../documents/open-level';
import { openGrid } from '../documents/tabs';
import { fileName, folderOf, levelName, writeOnce, type Written } from '../workbench/files';
import { inform } from '../workbench/messages';
import { createLevel } from './new-level';

async function tell({ uri, isNew }: Written): Promise<void> {
  const message = isNew
    ? l10n.t('Saved as {0}, without the hint, intro, outro or comments of this level.', fileName(uri))
    : l10n.t('This variation is already saved as {0}.', fileName(uri));
  if (await inform(message, l10n.t('Open'))) await openGrid(uri, vscode.ViewColumn.Beside);
}

/** Writes the level with these edits as a new file. Opening it would cover the gallery, or leave it no room. */
export async function saveVariation({ document, parsed }: OpenLevel, edits: readonly LevelEdit[]): Promise<void> {
  const name = `${levelName(document.uri)}-variation.gfl`;
  const folder = folderOf(document.uri);
  const textOf = (number: number): string => newLevelText(parsed, edits, number);
  if (vscode.workspace.fs.isWritableFileSystem(folder.scheme))
    void tell(await writeOnce(vscode.Uri.joinPath(folder, name), textOf));
  else await createLevel(name, textOf(1), folder, vscode.ViewColumn.Beside);
}
