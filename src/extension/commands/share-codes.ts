import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import { readOnlyReason } from '../../editing/level-file';
import { firstError, parseLevel } from '../../format/parse';
import { BadShareCode, looksLikeShareCode, shareCodeOf, textOfShareCode } from '../../format/share';
import { fileName, folderOf } from '../workbench/files';
import { whyReadOnly } from '../grid/document-file';
import type { OpenLevel } from '../documents/open-level';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';
import { askText } from '../workbench/questions';
import { inform, showError, warn } from '../workbench/messages';
import { createLevel } from './new-level';

const LONGEST_NAME = 40;

/** Returns the code. A file with errors has none. */
export async function copyShareCode({ edits }: Services, uri: vscode.Uri): Promise<string | undefined> {
  await edits.drained(uri);
  const { valid, problems, text } = parseLevel((await vscode.workspace.openTextDocument(uri)).getText());
  if (!valid) {
    const cause = firstError(problems);
    void warn(sentences(l10n.t('{0} cannot be shared yet.', fileName(uri)), cause));
    return undefined;
  }
  const code = shareCodeOf(text);
  await vscode.env.clipboard.writeText(code);
  void inform(l10n.t('Copied the share code of {0}.', fileName(uri)));
  return code;
}

function reading(code: string): { text: string } | { refusal: string } {
  try {
    return { text: textOfShareCode(code) };
  } catch (error) {
    if (error instanceof BadShareCode) return { refusal: plainText(error.message) };
    throw error;
  }
}

/** Tells the designer why, where the code holds no level. */
function levelTextIn(code: string): string | undefined {
  const result = reading(code);
  if ('text' in result) return result.text;
  void showError(result.refusal);
  return undefined;
}

/** Only letters and digits of the title are used, so it cannot name another folder. */
function nameFor(text: string): string {
  const words = parseLevel(text)
    .level.title?.toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['shared', 'level'];
  return `${[...words.join('-')].slice(0, LONGEST_NAME).join('')}.gfl`;
}

async function askForCode(): Promise<string | undefined> {
  const copied = await vscode.env.clipboard.readText();
  return askText({
    title: l10n.t('Import Share Code'),
    prompt: l10n.t('The level goes into a new file.'),
    placeHolder: 'GFL1:…',
    value: looksLikeShareCode(copied) ? copied.replace(/\s+/g, '') : '',
    validateInput: (code) => {
      const result = reading(code);
      return code && 'refusal' in result ? result.refusal : undefined;
    },
  });
}

/** Returns the new file. */
export async function importShareCode(given?: string): Promise<vscode.Uri | undefined> {
  const code = given ?? (await askForCode());
  const text = code ? levelTextIn(code) : undefined;
  return text === undefined ? undefined : createLevel(nameFor(text), text);
}

/** For a code pasted on a grid. A blank file takes the level as one step of undo; any other is left as it is. */
export async function importPastedCode({ edits }: Services, level: OpenLevel, code: string): Promise<void> {
  const text = levelTextIn(code);
  if (text === undefined) return;
  const { document } = level;
  let isFilled = false;
  await edits.enqueue(document.uri, async () => {
    if (document.getText().trim() || readOnlyReason(level, { whyReadOnly: () => whyReadOnly(document.uri) })) return;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
    isFilled = await vscode.workspace.applyEdit(edit);
  });
  if (isFilled) return;
  const name = nameFor(text);
  const offer = l10n.t('That is a share code. Import its level as a new file, {0}?', name);
  if (await inform(offer, l10n.t('Import'))) await createLevel(name, text, folderOf(document.uri));
}
