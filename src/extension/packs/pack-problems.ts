import * as vscode from 'vscode';
import { PACK_FILE, positionIn } from '../../format/pack-file';
import { allTabs, uriOf } from '../documents/tabs';
import { fileName, folderOf, isPastRevision } from '../workbench/files';
import { packFileIn, type PackFileStore } from './pack-files';
import type { FileWatcher } from './watcher';

/** Long enough for a renamed level's entry to have followed it. */
const GATHER_MS = 250;

function placeIn(text: string, offset: number): vscode.Position {
  const { line, character } = positionIn(text, offset);
  return new vscode.Position(line, character);
}

/** Shows in Problems what is wrong with the pack files in tabs and, after Check All Levels, with every pack file. */
export class PackProblems implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('grainfall-pack');
  private checked = (): readonly vscode.Uri[] => [];
  private timer?: ReturnType<typeof setTimeout>;
  private lastShown: Promise<void> = Promise.resolve();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly store: PackFileStore,
    watcher: FileWatcher,
    private readonly failed: (error: unknown) => void,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.collection,
      store.files.onDidChange(() => this.showSoon()),
      watcher.onDidChange(({ kind }) => (kind === 'created' || kind === 'deleted') && this.showSoon()),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => opened.length + closed.length && this.showSoon()),
    );
    this.showSoon();
  }

  /** From now on, also checks the pack files of these folders. */
  follow(folders: () => readonly vscode.Uri[]): Promise<void> {
    this.checked = folders;
    return this.show();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private showSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.show(), GATHER_MS);
  }

  private show(): Promise<void> {
    const show = async (): Promise<void> => {
      const open = allTabs()
        .flatMap((tab) => uriOf(tab) ?? [])
        .filter((uri) => fileName(uri) === PACK_FILE && !isPastRevision(uri));
      const folders = new Map([...open.map(folderOf), ...this.checked()].map((uri) => [uri.toString(), uri]));
      const found = await Promise.all(
        [...folders.values()].map(async (folder) => [packFileIn(folder), await this.diagnosticsOf(folder)] as const),
      );
      this.collection.clear();
      for (const [uri, diagnostics] of found) if (diagnostics.length > 0) this.collection.set(uri, diagnostics);
    };
    return (this.lastShown = this.lastShown.then(show).catch(this.failed));
  }

  private async diagnosticsOf(folder: vscode.Uri): Promise<vscode.Diagnostic[]> {
    const file = await this.store.files.get(folder);
    if (!file) return [];
    const { Error, Warning } = vscode.DiagnosticSeverity;
    return (await this.store.problemsOf(folder, file)).map(({ offset, length, message, severity, code }) => {
      const range = new vscode.Range(placeIn(file.text, offset), placeIn(file.text, offset + length));
      const diagnostic = new vscode.Diagnostic(range, message, severity === 'error' ? Error : Warning);
      return Object.assign(diagnostic, { code, source: 'Grainfall' });
    });
  }
}
