import * as vscode from 'vscode';
import { createLevelFile, fileName, folderOf, statOf } from '../workbench/files';

export interface Written {
  readonly uri: vscode.Uri;
  /** False where a file already held this very level. */
  readonly isNew: boolean;
}

/** As `createLevelFile`, but makes no second copy. `textOf` is given the name's number: 1, then 2 for `name-2.gfl`. */
export async function writeOnce(wanted: vscode.Uri, textOf: (number: number) => string): Promise<Written> {
  const stem = fileName(wanted).replace(/\.gfl$/i, '');
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(folderOf(wanted), number === 1 ? `${stem}.gfl` : `${stem}-${number}.gfl`);
    const [stat, text] = [await statOf(uri), textOf(number)];
    if (!stat) return { uri: await createLevelFile(wanted, text), isNew: true };
    // Git or an editor may have changed the line breaks since, but no copy is many times as long.
    if (!(stat.type & vscode.FileType.File) || stat.size > 4 * text.length) continue;
    const held = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
    if (held.replaceAll('\r', '') === text.replaceAll('\r', '')) return { uri, isNew: false };
  }
}
