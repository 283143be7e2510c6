import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { DiskEntry, DiskFault, PackDisk } from '../../packs/reading';
import { statOf } from '../workbench/files';

const FILES_AT_ONCE = 16;

function faultOf(error: unknown): DiskFault {
  return { message: error instanceof Error ? error.message : String(error) };
}

function entryOf([name, type]: [string, vscode.FileType]): DiskEntry {
  const { Directory, File, SymbolicLink } = vscode.FileType;
  const isLink = (type & SymbolicLink) !== 0;
  return { name, isLink, kind: type & Directory ? 'folder' : isLink && !(type & File) ? 'nothing' : 'file' };
}

/** A folder as the reader of packs sees it. No setting hides anything from it. */
export function diskAt(root: vscode.Uri, read: (file: vscode.Uri) => Promise<string | undefined>): PackDisk {
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  const limit = pLimit(FILES_AT_ONCE);
  const entries: PackDisk['entries'] = async (folder) =>
    vscode.workspace.fs.readDirectory(at(folder)).then((found) => found.map(entryOf), faultOf);
  return {
    entries,
    // VS Code does not say where a link leads, so a folder is known by its times and by what it holds.
    identity: async (folder) => {
      const stat = await statOf(at(folder));
      return JSON.stringify([stat?.ctime, stat?.mtime, await entries(folder)]);
    },
    text: async (file) =>
      (await limit(() => read(at(file)).catch(faultOf))) ?? {
        message: l10n.t('Cannot be opened: it is not a regular file.'),
      },
  };
}
