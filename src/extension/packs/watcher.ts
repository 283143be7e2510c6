import * as vscode from 'vscode';
import { fileName, folderOf } from '../workbench/files';

export interface FileChange {
  /** A folder that comes or goes is reported without its files. */
  readonly uri: vscode.Uri;
  /** `typed` is a change to the unsaved text alone. A rename is a deletion and a creation. */
  readonly kind: 'created' | 'deleted' | 'written' | 'typed';
}

/** The extension's one file watcher. It reports nothing until it is started. */
export class FileWatcher implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<FileChange>();
  readonly onDidChange = this.changed.event;
  private watching?: vscode.Disposable;

  start(): void {
    if (this.watching) return;
    const { workspace } = vscode;
    const [created, deleted, written, typed] = (['created', 'deleted', 'written', 'typed'] as const).map(
      (kind) => (uri: vscode.Uri) => this.changed.fire({ uri, kind }),
    );
    const watcher = workspace.createFileSystemWatcher('**/*');
    this.watching = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(created),
      watcher.onDidDelete(deleted),
      watcher.onDidChange(written),
      // Not every file system can be watched, but the editor knows what it has done itself.
      workspace.onDidCreateFiles(({ files }) => files.forEach(created)),
      workspace.onDidDeleteFiles(({ files }) => files.forEach(deleted)),
      workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri }) => deleted(oldUri))),
      workspace.onDidRenameFiles(({ files }) => files.forEach(({ newUri }) => created(newUri))),
      workspace.onDidSaveTextDocument(({ uri }) => written(uri)),
      workspace.onDidChangeTextDocument(({ document }) => typed(document.uri)),
      workspace.onDidCloseTextDocument(({ uri }) => typed(uri)),
    );
  }

  dispose(): void {
    this.watching?.dispose();
    this.changed.dispose();
  }
}

/** For each folder, what was read from its file or subfolder of one name. It is kept until that changes. */
export class FolderCache<Value> {
  private readonly values = new Map<string, { readonly folder: vscode.Uri; readonly value: Promise<Value> }>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  /** Gives the folder. */
  readonly onDidChange = this.changed.event;

  /** The cache follows `watcher` for as long as that lasts. */
  constructor(
    private readonly watcher: FileWatcher,
    private readonly name: string,
    private readonly load: (folder: vscode.Uri) => Promise<Value>,
  ) {
    watcher.onDidChange(({ uri, kind }) => {
      const [place, isMoved] = [`${uri.toString()}/`, kind === 'created' || kind === 'deleted'];
      if (fileName(uri) === name) this.forget(folderOf(uri));
      for (const [key, { folder }] of [...this.values])
        if (key !== place && (place.startsWith(key) || (isMoved && key.startsWith(place)))) this.forget(folder);
    });
  }

  get(folder: vscode.Uri): Promise<Value> {
    this.watcher.start();
    const entry = this.values.get(this.keyOf(folder)) ?? { folder, value: this.load(folder) };
    this.values.set(this.keyOf(folder), entry);
    return entry.value;
  }

  forget(folder: vscode.Uri): void {
    this.values.delete(this.keyOf(folder));
    this.changed.fire(folder);
  }

  forgetAll(): void {
    for (const { folder } of [...this.values.values()]) this.forget(folder);
  }

  private keyOf(folder: vscode.Uri): string {
    return `${vscode.Uri.joinPath(folder, this.name).toString()}/`;
  }
}
