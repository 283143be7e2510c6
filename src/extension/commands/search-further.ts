import * as vscode from 'vscode';
import { fileName } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';

export async function searchFurther({ levels, edits }: Services, uri: vscode.Uri): Promise<void> {
  await edits.drained(uri);
  const level = levels.find(uri);
  if (level?.canSearchFurther) return level.searchFurther();
  const state = level?.isSolving ? 'is still being searched' : 'has no search that ran out of budget';
  void vscode.window.showInformationMessage(plainText(`${fileName(uri)} ${state}.`));
}
