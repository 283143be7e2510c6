import * as l10n from '@vscode/l10n';
import type * as vscode from 'vscode';
import { isLevelName } from '../../packs/reading';
import { fileName, statOf } from '../workbench/files';
import { inform } from '../workbench/messages';

/** Source Control offers the command on every row of its list, since a menu there cannot tell one kind of file from another. */
export async function showChanges(target: unknown, show: (level: unknown) => Promise<unknown>): Promise<unknown> {
  const uri = (target as Partial<vscode.SourceControlResourceState> | undefined)?.resourceUri;
  if (!uri) return show(target);
  if (!isLevelName(uri.path)) return void inform(l10n.t('{0} is not a Grainfall level.', fileName(uri)));
  if (!(await statOf(uri)))
    return void inform(l10n.t('{0} has been deleted, so it has no board to show.', fileName(uri)));
  return show(uri);
}
