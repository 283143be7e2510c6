import * as vscode from 'vscode';
import { folderOf } from '../workbench/files';
import { isLevelName, Listing } from './listing';

/** Changes come in bursts, as from a checkout. */
const GATHER_MS = 50;

/** The addresses of a place and of each folder above it. */
function* lineOf(uri: vscode.Uri): Generator<string> {
  for (let at = uri, below; at.path !== below?.path; below = at, at = folderOf(at)) yield at.toString();
}

/** Which levels the workspace has, by address. */
export class LevelFiles implements vscode.Disposable {
  readonly all = new Map<string, vscode.Uri>();
  /** Each level's `lineOf`. */
  private readonly lines = new Map<string, string[]>();
  /** Every folder that has held a level. */
  private readonly folders = new Set<string>();
  private readonly touched = new Map<string, vscode.Uri>();
  private timer?: ReturnType<typeof setTimeout>;
  private lastLook: Promise<void> = Promise.resolve();
  private readonly subscriptions: vscode.Disposable;

  /** `changed` hears of each level that has come, gone, or may have a new text. */
  constructor(
    private readonly log: vscode.LogOutputChannel,
    private readonly changed: (key: string) => void,
  ) {
    // Everything, since a folder that moves is reported without its files.
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    const touch = (uri: vscode.Uri): void => this.touch(uri);
    const touchIfKnown = (uri: vscode.Uri): void => {
      if (isLevelName(uri.path) || this.folders.has(uri.toString())) touch(uri);
    };
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(touch),
      watcher.onDidChange(touchIfKnown),
      watcher.onDidDelete(touchIfKnown),
      // Not every file system can be watched, but the editor knows what it has done itself.
      vscode.workspace.onDidCreateFiles(({ files }) => files.forEach(touch)),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach(touch)),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.flatMap((file) => [file.oldUri, file.newUri]).forEach(touch),
      ),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => touchIfKnown(uri)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => void this.listAll()),
    );
  }

  listAll(): Promise<void> {
    return this.look(vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [], () => true);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private touch(uri: vscode.Uri): void {
    this.touched.set(uri.toString(), uri);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const touched = new Map(this.touched);
      this.touched.clear();
      const outermost = [...touched.values()].filter(
        (each) => ![...lineOf(each)].slice(1).some((at) => touched.has(at)),
      );
      void this.look(outermost, (line) => line.some((at) => touched.has(at)));
    }, GATHER_MS);
  }

  /** Lists some places, and forgets the levels that they cover and no longer have. One at a time, so the last is right. */
  private look(places: readonly vscode.Uri[], covers: (line: readonly string[]) => boolean): Promise<void> {
    const look = async (): Promise<void> => {
      const listing = new Listing(this.log);
      const uris = (await Promise.all(places.map((place) => listing.levelsAt(place)))).flat();
      const found = new Map(uris.map((uri) => [uri.toString(), uri]));
      for (const [key, line] of this.lines) {
        if (found.has(key) || !covers(line)) continue;
        this.all.delete(key);
        this.lines.delete(key);
        this.changed(key);
      }
      for (const [key, uri] of found) {
        if (!this.all.has(key)) this.add(key, uri);
        this.changed(key);
      }
    };
    return (this.lastLook = this.lastLook.then(look).catch((error) => this.log.error('Listing levels failed.', error)));
  }

  private add(key: string, uri: vscode.Uri): void {
    const line = [...lineOf(uri)];
    this.all.set(key, uri);
    this.lines.set(key, line);
    for (const folder of line.slice(1)) this.folders.add(folder);
  }
}
