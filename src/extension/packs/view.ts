import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { trickNames } from '../../analysis/tricks/words';
import { commaList, figure, sentences } from '../../core/words';
import { trickName, type Trick } from '../../core/tricks';
import { amount } from '../../core/amounts';
import { folderIn } from '../../format/pack-order';
import { notUnderstoodNote } from '../../format/understood';
import { dropOn } from '../../packs/arranging';
import { claimsStatus, leftOutLine, statusLine, tallyLine, tallyOf } from '../../packs/words';
import { levelName } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { activeUri } from '../documents/tabs';
import { drop } from './arranging';
import { RowNotes, type RowNote } from './row-notes';
import type { PackFileStore } from './pack-files';
import { briefLine, iconOf, noteIcon } from './row-looks';
import { foldersOf, levelsOf, packTreeOf, type Folder } from './tree';
import type { LevelIndex } from './open-index';

/** In a larger workspace, folders start closed. */
const MOST_LEVELS_TO_UNFOLD = 200;
const MOST_REASONS = 3;
const LONGEST_REDRAW_MS = 2000;
const REDRAW_POLL_MS = 50;
const ROWS_TYPE = 'application/vnd.code.tree.grainfall.levels';

/** The Levels view. A row is its file's or folder's address, which commands take as their target. */
export class LevelsView implements vscode.TreeDataProvider<string>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<string[] | undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view: vscode.TreeView<string> = vscode.window.createTreeView<string>('grainfall.levels', {
    treeDataProvider: this,
    showCollapseAll: true,
    canSelectMany: true,
    dragAndDropController: {
      dragMimeTypes: [ROWS_TYPE],
      dropMimeTypes: [ROWS_TYPE],
      handleDrag: (rows, data) => data.set(ROWS_TYPE, new vscode.DataTransferItem(rows)),
      handleDrop: (target, data) => this.dropRows(data.get(ROWS_TYPE)?.value, target).catch(this.failed),
    },
  });
  private readonly subscriptions: vscode.Disposable[] = [this.view, this.changed];
  private roots: readonly string[] = [];
  private top: readonly string[] = [];
  private readonly folders = new Map<string, Folder>();
  /** The parent of each row; undefined for a row at the top. */
  private readonly parents = new Map<string, string | undefined>();
  /** The levels that there were when VS Code last asked for the rows. */
  private listed = new Set<string>();
  /** Each row that VS Code has been given, as JSON. */
  private readonly drawn = new Map<string, string>();
  /** The order and titles that VS Code has. Undefined while it is asking for them. */
  private drawnOutline?: string;
  private revealed?: string;
  /** Only the levels that need it are listed. */
  private trick?: Trick;
  private readonly notes = new RowNotes();

  constructor(
    private readonly levels: LevelIndex,
    private readonly store: PackFileStore,
    private readonly failed: (error: unknown) => void,
  ) {
    this.subscriptions.push(
      levels.onDidChange((keys) => this.redraw(keys)),
      store.files.onDidChange(() => void this.redrawIfRearranged().catch(failed)),
      this.view.onDidChangeVisibility(({ visible }) => visible && void this.show()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('files.exclude')) return;
        this.notes.forget();
        this.changed.fire(undefined);
      }),
      vscode.window.tabGroups.onDidChangeTabs(() => this.revealActive()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.revealActive()),
    );
  }

  get selection(): readonly string[] {
    return this.view.visible ? this.view.selection : [];
  }

  /** VS Code reports no selection while it draws the rows afresh, as it does after each move. */
  async settledSelection(): Promise<readonly string[]> {
    for (let waited = 0; this.selection.length === 0 && waited < LONGEST_REDRAW_MS; waited += REDRAW_POLL_MS)
      await new Promise((resolve) => setTimeout(resolve, REDRAW_POLL_MS));
    return this.selection;
  }

  /** The file or folder that a row stands for in its parent: "a" for the joined row "a/b". */
  entryOf(row: string): string {
    const depth = this.folders.get(row)?.label.split('/').length ?? 1;
    return depth > 1
      ? row
          .split('/')
          .slice(0, 1 - depth)
          .join('/')
      : row;
  }

  /** Undefined shows every level again. */
  filterBy(trick: Trick | undefined): void {
    this.trick = trick;
    void vscode.commands.executeCommand('setContext', 'grainfall.isFiltered', trick !== undefined);
    this.changed.fire(undefined);
  }

  async getChildren(row?: string): Promise<string[]> {
    if (row !== undefined) return this.filtered(rowsIn(this.folders.get(row)));
    this.drawnOutline = undefined;
    await this.levels.list();
    const listed = new Set(this.levels.all.keys());
    this.drawnOutline = outlineOf(await this.arrange());
    this.listed = listed;
    this.drawn.clear();
    return this.filtered(this.top);
  }

  getParent(row: string): string | undefined {
    return this.parents.get(row);
  }

  getTreeItem(row: string): vscode.TreeItem {
    const item = this.itemOf(row);
    this.drawn.set(row, JSON.stringify(item));
    return item;
  }

  resolveTreeItem(item: vscode.TreeItem, row: string): vscode.TreeItem {
    const folder = this.folders.get(row);
    if (folder) {
      const tally = tallyLine(tallyOf(levelsOf(folder).map((key) => this.levels.checkOf(key))));
      const lines = [folder.title && folder.label, this.notes.of(folder.uri)?.reason, tally];
      return { ...item, tooltip: lines.filter(Boolean).join('\n') };
    }
    const check = this.levels.checkOf(row);
    const reasons = check.state === 'done' ? check.summary?.diagnostics.slice(0, MOST_REASONS) : undefined;
    const lines = [
      check.summary?.title,
      this.noteOf(row)?.reason,
      statusLine(check),
      check.summary?.tricks?.length && l10n.t('Needs {0}.', trickNames(check.summary.tricks)),
      ...(reasons ?? []).map(({ message }) => message),
      ...(claimsStatus(check)?.lines ?? []),
    ];
    return { ...item, tooltip: lines.filter(Boolean).join('\n') };
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async show(): Promise<void> {
    await this.levels.follow();
    await this.arrange();
    this.revealed = undefined;
    this.revealActive();
  }

  /** Redraws only the changed rows, since a thousand are slow to draw. It redraws all if levels have come or gone. */
  private redraw(keys: readonly string[]): void {
    const { all } = this.levels;
    // The palette asks this too, while the view is hidden.
    if (all.size > 0 && this.listed.size === 0)
      void vscode.commands.executeCommand('setContext', 'grainfall.noLevels', false);
    const hasOtherRows = keys.some((key) => all.has(key) !== this.listed.has(key));
    // VS Code asks a hidden view for nothing until it is shown.
    if (hasOtherRows || this.trick || !this.view.visible) return this.changed.fire(undefined);
    this.showCount();
    const stale = [...keys, ...this.folders.keys()].filter(
      (row) => this.drawn.has(row) && this.drawn.get(row) !== JSON.stringify(this.itemOf(row)),
    );
    if (stale.length > 0) this.changed.fire(stale);
  }

  /** Redraws only for a new order or title: one write is reported several times, and a redraw can lose a drag. */
  private async redrawIfRearranged(): Promise<void> {
    if (this.drawnOutline && outlineOf(await packTreeOf(this.levels.all, this.store)) === this.drawnOutline) return;
    this.changed.fire(undefined);
  }

  private async dropRows(dragged: unknown, target: string | undefined): Promise<void> {
    if (!Array.isArray(dragged)) return;
    // A folder of the workspace stays where it is.
    const moved = (dragged as string[]).filter((row) => !this.roots.includes(row));
    const rowsUnder = (rows: readonly string[]): string[] =>
      rows.flatMap((row) => [row, ...rowsUnder(rowsIn(this.folders.get(row)))]);
    const rows = new Map(rowsUnder(this.top).map((row) => [this.entryOf(row), row]));
    const entries = moved.map((row) => this.entryOf(row));
    const isFolder = (entry: string): boolean => this.folders.has(rows.get(entry) ?? entry);
    if (target === undefined) {
      // A drop below the last row only reorders, so that a careless drop moves no file.
      const paths = [...rows.keys()].filter((entry) => entries.includes(entry));
      for (const folder of new Set(paths.map(folderIn)))
        await drop(this.store, { folder, paths: paths.filter((path) => folderIn(path) === folder) });
      return;
    }
    const plan = dropOn(this.entryOf(target), entries, [...rows.keys()], isFolder);
    if (plan) await drop(this.store, plan.beside ? plan : { ...plan, folder: target });
  }

  private async arrange(): Promise<readonly Folder[]> {
    const roots = await packTreeOf(this.levels.all, this.store);
    this.roots = roots.map(({ uri }) => uri.toString());
    const isAlone = vscode.workspace.workspaceFolders?.length === 1;
    this.top = isAlone ? rowsIn(roots.at(0)) : this.roots;
    // A lone folder has no row to carry its title.
    this.view.message = this.filterMessage() ?? (isAlone ? roots.at(0)?.title : undefined);
    this.folders.clear();
    this.parents.clear();
    for (const folder of roots.flatMap(foldersOf)) {
      this.folders.set(folder.uri.toString(), folder);
      for (const row of rowsIn(folder)) this.parents.set(row, folder.uri.toString());
    }
    for (const row of this.top) this.parents.set(row, undefined);
    this.showCount();
    void vscode.commands.executeCommand('setContext', 'grainfall.noLevels', this.levels.all.size === 0);
    return roots;
  }

  private filtered(rows: readonly string[]): string[] {
    const { trick } = this;
    if (!trick) return [...rows];
    const needsIt = (key: string): boolean => this.levels.checkOf(key).summary?.tricks?.includes(trick) === true;
    return rows.filter((row) => {
      const folder = this.folders.get(row);
      return folder ? levelsOf(folder).some(needsIt) : needsIt(row);
    });
  }

  private filterMessage(): string | undefined {
    if (!this.trick) return undefined;
    const keys = [...this.levels.all.keys()];
    const unknown = keys.filter((key) => !this.levels.checkOf(key).summary?.tricks).length;
    return sentences(
      l10n.t(
        'Levels that need {0}: {1} of {2}.',
        trickName(this.trick),
        figure(this.filtered(keys).length),
        figure(keys.length),
      ),
      unknown > 0 && l10n.t('Not known yet: {0}.', figure(unknown)),
    );
  }

  private showCount(): void {
    const { solving } = tallyOf([...this.levels.all.keys()].map((key) => this.levels.checkOf(key)));
    // A view that is alone in its side bar shows no description.
    this.view.title = solving ? l10n.t('Levels ({0} to go)', figure(solving)) : l10n.t('Levels');
  }

  private itemOf(row: string): vscode.TreeItem {
    const folder = this.folders.get(row);
    return { id: row, ...(folder ? this.folderItem(folder) : this.levelItem(row)) };
  }

  private folderItem(folder: Folder): vscode.TreeItem {
    const [all, note] = [levelsOf(folder), this.notes.of(folder.uri)];
    // A folder that goes into the game is judged by the levels that go with it.
    const keys = note?.icon ? all : all.filter((key) => !this.noteOf(key)?.icon);
    const leftOut = keys.length < all.length ? [leftOutLine(all.length - keys.length)] : [];
    const tally = tallyOf(keys.map((key) => this.levels.checkOf(key)));
    const real = tally.puzzle ?? 0;
    const { Expanded, Collapsed } = vscode.TreeItemCollapsibleState;
    const size =
      tally.solving || real + (tally.lesson ?? 0) === keys.length
        ? amount.levels(keys.length)
        : l10n.t('{0}, {1} real', amount.levels(keys.length), figure(real));
    const broken = tally.brokenClaims ? [l10n.t('{0} with a broken claim', figure(tally.brokenClaims))] : [];
    return {
      label: plainText(folder.title ?? folder.label),
      description: commaList([...(note ? [note.brief] : []), size, ...broken, ...leftOut]),
      collapsibleState: this.levels.all.size <= MOST_LEVELS_TO_UNFOLD ? Expanded : Collapsed,
      contextValue: 'folder',
    };
  }

  private noteOf(row: string): RowNote | undefined {
    return this.notes.of(this.levels.all.get(row) ?? vscode.Uri.parse(row), this.levels.checkOf(row));
  }

  private levelItem(row: string): vscode.TreeItem {
    const uri = this.levels.all.get(row) ?? vscode.Uri.parse(row);
    const check = this.levels.checkOf(row);
    const name = levelName(uri);
    const claims = claimsStatus(check);
    const unread = check.state === 'done' ? notUnderstoodNote(check.summary?.diagnostics ?? []) : undefined;
    const note = this.noteOf(row);
    const described = (line: string): string =>
      commaList([note?.brief ?? [], line, claims?.brief ?? [], unread?.words ?? []].flat());
    return {
      label: plainText(name),
      description: described(briefLine(check)),
      iconPath: noteIcon(note) ?? iconOf(check, unread !== undefined),
      command: { title: l10n.t('Open'), command: 'vscode.open', arguments: [uri] },
      accessibilityInformation: { label: l10n.t('{0}: {1}', name, described(statusLine(check))) },
      contextValue: 'level',
    };
  }

  private revealActive(): void {
    const row = activeUri()?.toString();
    if (!this.view.visible || row === this.revealed) return;
    this.revealed = row;
    // It fails if the row goes meanwhile, and then there is nothing to show.
    if (row && this.parents.has(row) && this.filtered([row]).length > 0)
      this.view.reveal(row).then(undefined, () => undefined);
  }
}

/** In the order of play, as in the overview. */
function rowsIn(folder: Folder | undefined): string[] {
  return folder ? [...folder.rows] : [];
}

function outlineOf(roots: readonly Folder[]): string {
  return JSON.stringify(roots.flatMap(foldersOf).map(({ label, title, rows }) => [label, title, rows]));
}
