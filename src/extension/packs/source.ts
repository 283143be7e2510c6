import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { FILE_TOO_LARGE } from '../../format/parse';
import { MAX_FILE_BYTES, rangeOn } from '../../format/text';
import type { OpenLevels } from '../documents/open-levels';
import { budgetFor } from '../workbench/settings';
import type { Source } from './catalogue';

/** A level in a tab is taken as it stands there, with the verdict of its own search. Any other is read from its file. */
export async function sourceOf(levels: OpenLevels, uri: vscode.Uri): Promise<Source> {
  const budget = budgetFor(uri);
  const open = levels.find(uri);
  if (open && levels.inTabs.includes(open)) {
    if (open.isConcealed) return { state: 'concealed' };
    if (open.isSolving) return { state: 'solving' };
    if (open.stopped !== undefined) return { state: 'stopped' };
    return { text: open.parsed.text, budget, analysis: open.analysis };
  }
  const { type, size } = await vscode.workspace.fs.stat(uri);
  if (!(type & vscode.FileType.File)) {
    const message = l10n.t('Cannot be opened: it is not a regular file.');
    return { problem: { code: 'unreadable', severity: 'error', message, range: rangeOn(0, 0) } };
  }
  if (size > MAX_FILE_BYTES) return { problem: FILE_TOO_LARGE };
  // As an editor would decode it, so that opening the file changes nothing.
  return { text: await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri }), budget };
}
