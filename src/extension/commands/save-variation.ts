import * as vscode from 'vscode';
import type { LevelEdit } from '../../core/edits';
import { applyTextEdits, textEditsFor } from '../../format/edit';
import type { OpenLevel } from '../documents/open-level';
import { fileName, folderOf } from '../workbench/files';
import { createLevel } from './new-level';

/** Writes the level with these edits as a new file. It opens to the side, since a hidden grid loses its gallery. */
export async function saveVariation({ document, parsed }: OpenLevel, edits: readonly LevelEdit[]): Promise<void> {
  const name = `${fileName(document.uri).replace(/\.gfl$/i, '')}-variation.gfl`;
  const text = applyTextEdits(parsed.text, textEditsFor(parsed, edits));
  await createLevel(name, text, folderOf(document.uri), vscode.ViewColumn.Beside);
}
