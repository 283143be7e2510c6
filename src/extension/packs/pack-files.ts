import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { editPackFile, PACK_FILE, parsePackFile } from '../../format/pack-file';
import type { PackFile, ParsedPackFile } from '../../format/pack-file';
import { foldersAbove, fullOrder, movedBefore, namesInOrder, type PackFiles } from '../../format/pack-order';
import { FILE_TOO_LARGE } from '../../format/parse';
import { MAX_FILE_BYTES } from '../../format/text';
import type { PackSource } from '../../game/pack';
import { freshId, idWithoutOne } from '../../packs/identity';
import { listPack, readFolder, readOneLevel } from '../../packs/reading';
import { EditQueues } from '../documents/edit-queues';
import { fileName, folderOf, sameUri, statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { pathFrom } from './folders';
import { isLevelName, Listing } from './listing';
import { diskAt } from './pack-disk';

export interface FoundPackFile extends ParsedPackFile {
  readonly text: string;
}

export function packFileIn(folder: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(folder, PACK_FILE);
}

function errorIn(text: string): string | undefined {
  return parsePackFile(text).problems.find(({ severity }) => severity === 'error')?.message;
}

function documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri));
}

/** With its unsaved changes, or undefined where there is no such file. It throws for one too large to read. */
export async function currentText(uri: vscode.Uri): Promise<string | undefined> {
  const document = documentAt(uri);
  if (document?.isDirty) return document.getText();
  const stat = await statOf(uri);
  if (!stat || !(stat.type & vscode.FileType.File)) return undefined;
  if (stat.size > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE.message);
  return vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
}

/** Reads, follows and edits pack files. Nothing is watched until one is asked for. */
export class PackFileStore implements vscode.Disposable {
  private readonly found = new Map<string, Promise<FoundPackFile | undefined>>();
  private readonly writes = new EditQueues();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  /** Gives the folder whose pack file has come, gone or changed, saved or not. */
  readonly onDidChange = this.changed.event;
  private watching?: vscode.Disposable;

  constructor(private readonly log: vscode.LogOutputChannel) {}

  /** A folder's own pack file. */
  read(folder: vscode.Uri): Promise<FoundPackFile | undefined> {
    this.watching ??= this.watch();
    const key = packFileIn(folder).toString();
    const found = this.found.get(key) ?? this.load(folder);
    this.found.set(key, found);
    return found;
  }

  /** The pack files of a folder and its chapters. Whoever has the paths of its levels can spare a listing. */
  async packFilesOf(folder: vscode.Uri, paths?: readonly string[]): Promise<PackFiles> {
    const folders = foldersAbove(paths ?? (await this.pathsIn(folder)));
    const files = await Promise.all(folders.map((path) => this.read(vscode.Uri.joinPath(folder, path))));
    return new Map(files.flatMap((file, at) => (file ? [[folders[at], file.pack] as const] : [])));
  }

  /** Of every level under a folder. */
  async pathsIn(folder: vscode.Uri): Promise<string[]> {
    return (await new Listing(this.log).levelsIn(folder)).flatMap((uri) => pathFrom(folder, uri) ?? []);
  }

  /** A folder, or one level, read afresh with its unsaved changes. */
  async readPack(uri: vscode.Uri): Promise<PackSource> {
    const isLevel = isLevelName(uri.path) && !(((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory);
    return isLevel
      ? readOneLevel(diskAt(folderOf(uri), currentText), fileName(uri))
      : readFolder(diskAt(uri, currentText), fileName(uri));
  }

  /** What a folder's `order` may name: all that Publish finds there, shown in the editor or not. */
  async namesIn(folder: vscode.Uri): Promise<string[]> {
    const { levels, packFiles } = await listPack(diskAt(folder, currentText));
    return [...levels, ...packFiles].map((path) => path.split('/')[0]);
  }

  isUnsaved(folder: vscode.Uri): boolean {
    return documentAt(packFileIn(folder))?.isDirty ?? false;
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
  async update(
    folder: vscode.Uri,
    change: (pack: PackFile | undefined) => Promise<PackFile | undefined>,
  ): Promise<boolean> {
    const uri = packFileIn(folder);
    let isDone = true;
    // Under the folder's address, since a queue under the file's own would save it.
    await this.writes.enqueue(folder, async () => {
      const before = await currentText(uri);
      const changes = await change(before === undefined ? undefined : parsePackFile(before).pack);
      if (!changes) return;
      const refusal = await this.write(uri, changes);
      this.forget(uri);
      isDone = refusal === undefined;
      if (refusal) void tellRefusal(uri, refusal);
    });
    return isDone;
  }

  /** Whether the folder's pack file can be edited. If not, the user is told why. */
  async isWritable(folder: vscode.Uri): Promise<boolean> {
    const error = errorIn((await currentText(packFileIn(folder))) ?? '');
    if (error) void tellRefusal(packFileIn(folder), error);
    return !error;
  }

  /** Forgets what was read, in case a change went unreported. */
  refresh(): void {
    for (const key of [...this.found.keys()]) this.forget(vscode.Uri.parse(key));
  }

  dispose(): void {
    this.watching?.dispose();
    this.writes.dispose();
    this.changed.dispose();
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
    const document = documentAt(uri);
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

  private forget(uri: vscode.Uri): void {
    this.found.delete(uri.toString());
    this.changed.fire(folderOf(uri));
  }

  private watch(): vscode.Disposable {
    const touch = (uri: vscode.Uri): void => {
      if (fileName(uri) === PACK_FILE) this.forget(uri);
    };
    // A folder that comes or goes is reported without its files.
    const touchAll = (place: vscode.Uri): void => {
      const prefix = `${place.toString()}/`;
      touch(place);
      for (const key of [...this.found.keys()]) if (key.startsWith(prefix)) this.forget(vscode.Uri.parse(key));
    };
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    return vscode.Disposable.from(
      watcher,
      watcher.onDidChange(touch),
      watcher.onDidCreate(touchAll),
      watcher.onDidDelete(touchAll),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach(touchAll)),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach(touchAll),
      ),
      vscode.workspace.onDidChangeTextDocument(({ document }) => touch(document.uri)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => touch(uri)),
    );
  }
}

async function tellRefusal(uri: vscode.Uri, reason: string): Promise<void> {
  const message = l10n.t('{0} was left as it is. {1}', vscode.workspace.asRelativePath(uri), reason);
  if (await vscode.window.showWarningMessage(plainText(message), l10n.t('Open')))
    await vscode.window.showTextDocument(uri);
}
