import * as l10n from '@vscode/l10n';
import type * as vscode from 'vscode';
import { fileName } from '../workbench/files';
import { inform } from '../workbench/messages';
import type { Services } from '../services';

export async function searchFurther({ levels, edits }: Services, uri: vscode.Uri): Promise<void> {
  await edits.drained(uri);
  const level = levels.find(uri);
  if (level?.canSearchFurther) return level.searchFurther();
  const message = level?.isSolving
    ? l10n.t('{0} is still being searched.', fileName(uri))
    : l10n.t('{0} has no search that ran out of budget.', fileName(uri));
  void inform(message);
}
