import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { FILE_TOO_LARGE } from '../../format/parse';
import { MAX_FILE_BYTES, rangeOn } from '../../format/text';
import type { Problem } from '../../format/types';
import type { DiskEntry, DiskFault, PackDisk } from '../../packs/reading';
import { statOf, unsavedText } from '../workbench/files';

const FILES_AT_ONCE = 16;

const notAFile = (): string => l10n.t('Cannot be opened: it is not a regular file.');

/** Decoded as an editor would, so that opening the file changes nothing. */
export async function savedText(uri: vscode.Uri, { type, size }: vscode.FileStat): Promise<string | Problem> {
  if (!(type & vscode.FileType.File))
    return { code: 'unreadable', severity: 'error', message: notAFile(), range: rangeOn(0, 0) };
  if (size > MAX_FILE_BYTES) return FILE_TOO_LARGE;
  return vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
}

/** With its unsaved changes, or undefined where there is no such file. It throws for one too large to read. */
export async function currentText(uri: vscode.Uri): Promise<string | undefined> {
  const unsaved = unsavedText(uri);
  if (unsaved !== undefined) return unsaved;
  const stat = await statOf(uri);
  const text = stat && (await savedText(uri, stat));
  if (text === FILE_TOO_LARGE) throw new Error(text.message);
  return typeof text === 'string' ? text : undefined;
}

function faultOf(error: unknown): DiskFault {
  return { message: error instanceof Error ? error.message : String(error) };
}

function entryOf([name, type]: [string, vscode.FileType]): DiskEntry {
  const { Directory, File, SymbolicLink } = vscode.FileType;
  const isLink = (type & SymbolicLink) !== 0;
  return { name, isLink, kind: type & Directory ? 'folder' : isLink && !(type & File) ? 'nothing' : 'file' };
}

/** A folder as the reader of packs sees it, unsaved changes included. No setting hides anything from it. */
export function diskAt(root: vscode.Uri): PackDisk {
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  const limit = pLimit(FILES_AT_ONCE);
  const entries: PackDisk['entries'] = (folder) =>
    limit(() => vscode.workspace.fs.readDirectory(at(folder))).then((found) => found.map(entryOf), faultOf);
  return {
    entries,
    // VS Code does not say where a link leads, so a folder is known by its times and by what it holds.
    identity: async (folder) => {
      const stat = await statOf(at(folder)).catch(() => undefined);
      return JSON.stringify([stat?.ctime, stat?.mtime, await entries(folder)]);
    },
    text: async (file) => (await limit(() => currentText(at(file)).catch(faultOf))) ?? { message: notAFile() },
  };
}
