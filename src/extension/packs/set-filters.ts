import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { amount } from '../../core/amounts';
import { HEADER_TABLE } from '../../core/level';
import { readValue } from '../../format/header';
import { parseLevel } from '../../format/parse';
import { FILTER_KEYS, filterEdits, type FilterKey, type FilterValues } from '../../packs/level-edits';
import { rangeOf } from '../documents/ranges';
import type { Services } from '../services';
import { plainText } from '../workbench/plain-text';
import { askText, pickSeveral } from '../workbench/questions';
import { inform, warn } from '../workbench/messages';
import { isLevelName } from '../../packs/reading';

async function askValue(key: FilterKey, title: string, shared: string | undefined): Promise<string | null | undefined> {
  const { meaning, fallback } = HEADER_TABLE[key];
  // An empty answer for bots means no bots, so their default has to be written out.
  const isDefault = (text: string): boolean => text.trim() === (key === 'bots' ? fallback() : '');
  const typed = await askText({
    title,
    prompt: key === 'bots' ? meaning() : l10n.t('{0} Leave it empty for the default.', meaning()),
    placeHolder: key === 'bots' ? undefined : fallback(),
    value: shared ?? (key === 'bots' ? fallback() : ''),
    validateInput: (text) => {
      const read = isDefault(text) ? {} : readValue(key, text.trim());
      return 'message' in read ? plainText(read.message) : undefined;
    },
  });
  return typed !== undefined && isDefault(typed) ? null : typed;
}

async function askValues(texts: readonly string[]): Promise<FilterValues | undefined> {
  const headers = texts.map((text) => parseLevel(text).typedHeader);
  const title = l10n.t('Set Filters: {0}', amount.levels(texts.length));
  const items = FILTER_KEYS.map((key) => {
    const { label, fallback } = HEADER_TABLE[key];
    const values = new Set(headers.map((header) => header[key]));
    const shared = values.size === 1 ? headers[0][key] : undefined;
    const description = values.size > 1 ? l10n.t('Differs among these levels') : plainText(shared ?? fallback());
    return { key, shared, label: label(), description };
  });
  const chosen = await pickSeveral(items, { title, placeHolder: l10n.t('Tick the filters to set') });
  const values: FilterValues = {};
  for (const { key, shared, label } of chosen ?? []) {
    values[key] = await askValue(key, l10n.t('{0}: {1}', label, amount.levels(texts.length)), shared);
    if (values[key] === undefined) return undefined;
  }
  return chosen?.length ? values : undefined;
}

/** The filter values passed to the command by a script, if any. */
function givenValues(given: unknown): FilterValues | undefined {
  const entries = FILTER_KEYS.flatMap((key) => {
    const value = (given as Record<string, unknown> | undefined)?.[key];
    if (typeof value === 'number') return [[key, String(value)] as const];
    return typeof value === 'string' || value === null ? [[key, value] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Sets filters in levels and folders of levels as one step of undo, and returns how many levels changed. */
export async function setFilters(
  { packFiles, edits }: Services,
  targets: readonly vscode.Uri[],
  given: unknown,
): Promise<number | undefined> {
  const levelsAt = async (uri: vscode.Uri): Promise<vscode.Uri[]> =>
    isLevelName(uri.path) ? [uri] : (await packFiles.pathsIn(uri)).map((path) => vscode.Uri.joinPath(uri, path));
  const uris = (await Promise.all(targets.map(levelsAt))).flat();
  if (uris.length === 0) return void inform(l10n.t('That folder has no .gfl files.'));
  const open = async (): Promise<vscode.TextDocument[]> => {
    await Promise.all(uris.map((uri) => edits.drained(uri)));
    return [...new Set(await Promise.all(uris.map(async (uri) => vscode.workspace.openTextDocument(uri))))];
  };
  const values = givenValues(given) ?? (await askValues((await open()).map((document) => document.getText())));
  if (!values) return undefined;

  const edit = new vscode.WorkspaceEdit();
  const changed: vscode.TextDocument[] = [];
  const refusals: string[] = [];
  for (const document of await open()) {
    const result = filterEdits(document.getText(), values);
    if ('refusal' in result)
      refusals.push(
        l10n.t('{0} was left as it is. {1}', vscode.workspace.asRelativePath(document.uri), result.refusal),
      );
    else if (result.length > 0) {
      changed.push(document);
      for (const { range, newText } of result) edit.replace(document.uri, rangeOf(range), newText);
    }
  }
  if (changed.length > 0 && !(await vscode.workspace.applyEdit(edit)))
    return void warn(l10n.t('No level was changed: one is read-only, or was being edited.'));
  if (refusals.length > 0) {
    const more = l10n.t('{0} Levels left out in all: {1}.', refusals[0], refusals.length);
    void warn(refusals.length > 1 ? more : refusals[0]);
  }
  if (changed.length > 0) void offerSave(changed);
  else if (refusals.length === 0) void inform(l10n.t('Those filters were already set.'));
  return changed.length;
}

async function offerSave(documents: readonly vscode.TextDocument[]): Promise<void> {
  const message = l10n.t('Changed {0}. One Undo takes it all back.', amount.levels(documents.length));
  if (await inform(message, l10n.t('Save'))) for (const document of documents) await document.save();
}
