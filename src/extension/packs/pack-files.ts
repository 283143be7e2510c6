import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { editPackFile, PACK_FILE, parsePackFile } from '../../format/pack-file';
import type { PackFile, PackProblem, ParsedPackFile } from '../../format/pack-file';
import { fullOrder, goneCover, goneEntries, movedBefore, namesInOrder, namesUnder } from '../../format/pack-order';
import type { PackSource } from '../../game/pack-source';
import { freshId, idWithoutOne } from '../../packs/identity';
import { isLevelName, listPack, readFolder, readOneLevel } from '../../packs/reading';
import { fileName, folderOf, sameUri, statOf, unsavedText } from '../workbench/files';
import { warnUnchanged } from '../workbench/messages';
import { currentText, diskAt } from './pack-disk';
import { FolderCache, type FileWatcher } from './watcher';

export interface FoundPackFile extends ParsedPackFile {
  readonly text: string;
}

export function packFileIn(folder: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(folder, PACK_FILE);
}

function errorIn(text: string): string | undefined {
  return parsePackFile(text).problems.find(({ severity }) => severity === 'error')?.message;
}

/** Reads, follows and edits pack files. */
export class PackFileStore {
  /** Each folder's own pack file. It tells of one that has come, gone or changed, saved or not. */
  readonly files: FolderCache<FoundPackFile | undefined>;
  private readonly writes = pLimit(1);

  constructor(
    watcher: FileWatcher,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.files = new FolderCache(watcher, PACK_FILE, (folder) => this.load(folder));
  }

  /** The path of every level under a folder. */
  async pathsIn(folder: vscode.Uri): Promise<string[]> {
    return (await listPack(diskAt(folder))).levels;
  }

  /** A folder, or one level, read afresh with its unsaved changes. */
  async readPack(uri: vscode.Uri): Promise<PackSource> {
    const isLevel = isLevelName(uri.path) && !(((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory);
    return isLevel ? readOneLevel(diskAt(folderOf(uri)), fileName(uri)) : readFolder(diskAt(uri), fileName(uri));
  }

  /** What is wrong with a folder's pack file. The folder is listed only if it names more than the `known` levels. */
  async problemsOf(folder: vscode.Uri, file: ParsedPackFile, known: readonly string[] = []): Promise<PackProblem[]> {
    const gone = (levels: readonly string[], packFiles: readonly string[] = []): PackProblem[] => [
      ...goneEntries(file, namesUnder('', [...levels, ...packFiles])),
      ...goneCover(file, levels),
    ];
    if (gone(known).length === 0) return [...file.problems];
    const { levels, packFiles } = await listPack(diskAt(folder));
    return [...file.problems, ...gone(levels, packFiles)];
  }

  isUnsaved(folder: vscode.Uri): boolean {
    return unsavedText(packFileIn(folder)) !== undefined;
  }

  /** Sets fields, making the file and its id if need be. False if the file cannot be written, and the user is told why. */
  edit(folder: vscode.Uri, changes: PackFile): Promise<boolean> {
    return this.update(folder, () => Promise.resolve(changes));
  }

  /** Puts some of a folder's own levels and chapters before another, or last. */
  reorder(folder: vscode.Uri, moved: readonly string[], before: string | undefined): Promise<boolean> {
    return this.rearrange(folder, (names) =>
      movedBefore(
        names,
        moved.filter((name) => names.includes(name)),
        names.find((name) => name === before),
      ),
    );
  }

  /** `arrange` is given the whole order, and the names in it that are present. An order that stays is not written. */
  rearrange(folder: vscode.Uri, arrange: (order: string[], present: string[]) => string[]): Promise<boolean> {
    return this.update(folder, async (pack = {}) => {
      const present = namesInOrder(pack, await this.pathsIn(folder));
      const before = fullOrder(pack, present);
      const order = arrange(before, present);
      return order.join('/') === before.join('/') ? undefined : { order };
    });
  }

  /** Each change is worked out from the file as the one before left it. Undefined changes nothing. */
  update(folder: vscode.Uri, change: (pack: PackFile | undefined) => Promise<PackFile | undefined>): Promise<boolean> {
    const uri = packFileIn(folder);
    return this.writes(async () => {
      const before = await currentText(uri);
      const changes = await change(before === undefined ? undefined : parsePackFile(before).pack);
      if (!changes) return true;
      const refusal = await this.write(uri, changes);
      this.files.forget(folder);
      if (refusal) void tellRefusal(uri, refusal);
      return refusal === undefined;
    });
  }

  /** Whether the folder's pack file can be edited. If not, the user is told why. */
  async isWritable(folder: vscode.Uri): Promise<boolean> {
    const error = errorIn((await currentText(packFileIn(folder))) ?? '');
    if (error) void tellRefusal(packFileIn(folder), error);
    return !error;
  }

  /** Gives the reason if it could not. A file with unsaved changes takes the edit, and stays unsaved. */
  private async write(uri: vscode.Uri, changes: PackFile): Promise<string | undefined> {
    const text = (await currentText(uri)) ?? '';
    const error = errorIn(text);
    if (error) return error;
    const [folder, { pack }] = [folderOf(uri), parsePackFile(text)];
    // Its levels may have been published while it had no id.
    const mayHavePlayers = !pack.id && !pack.formerId && (await this.pathsIn(folder)).length > 0;
    const former = mayHavePlayers && { formerId: idWithoutOne(fileName(folder), text) };
    const after = editPackFile(text, { ...former, ...changes }, freshId(changes.title ?? fileName(folder)));
    const document = vscode.workspace.textDocuments.find((each) => sameUri(each.uri, uri));
    // Through its document where it has one, so that Undo there takes the edit back.
    if (document?.getText() !== text || (!text && !document.isDirty)) {
      if (document?.isDirty) return l10n.t('It was being typed in. Try again.');
      await vscode.workspace.fs.writeFile(uri, await vscode.workspace.encode(after, { uri }));
      return undefined;
    }
    const wasDirty = document.isDirty;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), after);
    if (!(await vscode.workspace.applyEdit(edit))) return l10n.t('It is read-only, or was being typed in.');
    if (!wasDirty) await document.save();
    return undefined;
  }

  private async load(folder: vscode.Uri): Promise<FoundPackFile | undefined> {
    try {
      const text = await currentText(packFileIn(folder));
      return text === undefined ? undefined : { ...parsePackFile(text), text };
    } catch (error) {
      this.log.warn('Could not read a pack file.', error);
      return undefined;
    }
  }
}

async function tellRefusal(uri: vscode.Uri, reason: string): Promise<void> {
  if (await warnUnchanged(vscode.workspace.asRelativePath(uri), reason, l10n.t('Open')))
    await vscode.window.showTextDocument(uri);
}
