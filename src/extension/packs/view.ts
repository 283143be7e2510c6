import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { figure } from '../../core/words';
import { amount } from '../../core/amounts';
import type { Standing } from '../../packs/types';
import { standingLine, STATUSES, statusOf, tallyLine, tallyOf, type Status } from '../../packs/words';
import { fileName } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { activeUri } from '../documents/tabs';
import { foldersOf, levelsOf, treeOf, type Folder } from './tree';
import type { WorkspaceLevels } from './workspace-levels';

/** In a larger workspace, folders start closed. */
const MOST_LEVELS_TO_UNFOLD = 200;
const MOST_REASONS = 3;

const COLOURS: Partial<Record<Status, string>> = {
  puzzle: 'testing.iconPassed',
  weak: 'list.warningForeground',
  trivial: 'list.warningForeground',
  unsolvable: 'list.errorForeground',
  invalid: 'list.errorForeground',
};

/** The Levels view. A row is its file's or folder's address, which commands take as their target. */
export class LevelsView implements vscode.TreeDataProvider<string>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<string[] | undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView('grainfall.levels', {
    treeDataProvider: this,
    showCollapseAll: true,
  });
  private readonly subscriptions: vscode.Disposable[] = [this.view, this.changed];
  private started?: WorkspaceLevels;
  private top: readonly string[] = [];
  private readonly folders = new Map<string, Folder>();
  /** Of every row; undefined at the top. */
  private readonly parents = new Map<string, string | undefined>();
  /** The levels that there were when VS Code last asked for the rows. */
  private listed = new Set<string>();
  /** Each row that VS Code has been given, as JSON. */
  private readonly drawn = new Map<string, string>();
  private revealed?: string;

  /** `start` is not called until the view is seen. */
  constructor(private readonly start: () => WorkspaceLevels) {
    this.subscriptions.push(
      this.view.onDidChangeVisibility(({ visible }) => visible && void this.show()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.revealActive()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.revealActive()),
    );
  }

  async getChildren(row?: string): Promise<string[]> {
    if (row !== undefined) return rowsIn(this.folders.get(row));
    await this.levels.list();
    this.arrange();
    this.listed = new Set(this.levels.all.keys());
    this.drawn.clear();
    return [...this.top];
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
    if (folder)
      return { ...item, tooltip: tallyLine(tallyOf(levelsOf(folder).map((key) => this.levels.standingOf(key)))) };
    const standing = this.levels.standingOf(row);
    const reasons = standing.state === 'done' ? standing.summary?.diagnostics.slice(0, MOST_REASONS) : undefined;
    const lines = [standing.summary?.title, standingLine(standing), ...(reasons ?? []).map(({ message }) => message)];
    return { ...item, tooltip: lines.filter(Boolean).join('\n') };
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private get levels(): WorkspaceLevels {
    if (!this.started) {
      this.started = this.start();
      this.subscriptions.push(this.started.onDidChange((keys) => this.redraw(keys)));
    }
    return this.started;
  }

  private async show(): Promise<void> {
    await this.levels.follow();
    this.arrange();
    this.revealed = undefined;
    this.revealActive();
  }

  /** Only the rows that differ, unless levels have come or gone, since a thousand rows keep the window busy. */
  private redraw(keys: readonly string[]): void {
    const { all } = this.levels;
    const hasOtherRows = keys.some((key) => all.has(key) !== this.listed.has(key));
    // VS Code asks a hidden view for nothing until it is shown.
    if (hasOtherRows || !this.view.visible) return this.changed.fire(undefined);
    this.showCount();
    const stale = [...keys, ...this.folders.keys()].filter(
      (row) => this.drawn.has(row) && this.drawn.get(row) !== JSON.stringify(this.itemOf(row)),
    );
    if (stale.length > 0) this.changed.fire(stale);
  }

  private arrange(): void {
    const roots = treeOf(this.levels.all);
    const isAlone = vscode.workspace.workspaceFolders?.length === 1;
    this.top = isAlone ? rowsIn(roots.at(0)) : roots.map(({ uri }) => uri.toString());
    this.folders.clear();
    this.parents.clear();
    for (const folder of roots.flatMap(foldersOf)) {
      this.folders.set(folder.uri.toString(), folder);
      for (const row of rowsIn(folder)) this.parents.set(row, folder.uri.toString());
    }
    for (const row of this.top) this.parents.set(row, undefined);
    this.showCount();
    void vscode.commands.executeCommand('setContext', 'grainfall.noLevels', this.levels.all.size === 0);
  }

  private showCount(): void {
    const { solving } = tallyOf([...this.levels.all.keys()].map((key) => this.levels.standingOf(key)));
    // A view that is alone in its side bar shows no description.
    this.view.title = solving ? l10n.t('Levels ({0} to go)', figure(solving)) : l10n.t('Levels');
  }

  private itemOf(row: string): vscode.TreeItem {
    const folder = this.folders.get(row);
    return { id: row, ...(folder ? this.folderItem(folder) : this.levelItem(row)) };
  }

  private folderItem(folder: Folder): vscode.TreeItem {
    const keys = levelsOf(folder);
    const tally = tallyOf(keys.map((key) => this.levels.standingOf(key)));
    const real = tally.puzzle ?? 0;
    const { Expanded, Collapsed } = vscode.TreeItemCollapsibleState;
    return {
      label: plainText(folder.label),
      description:
        tally.solving || real === keys.length
          ? amount.levels(keys.length)
          : l10n.t('{0}, {1} real', amount.levels(keys.length), figure(real)),
      collapsibleState: this.levels.all.size <= MOST_LEVELS_TO_UNFOLD ? Expanded : Collapsed,
      contextValue: 'folder',
    };
  }

  private levelItem(row: string): vscode.TreeItem {
    const uri = this.levels.all.get(row) ?? vscode.Uri.parse(row);
    const standing = this.levels.standingOf(row);
    const [status, name, line] = [statusOf(standing), fileName(uri).replace(/\.gfl$/i, ''), standingLine(standing)];
    const colour = COLOURS[status];
    return {
      label: plainText(name),
      description: briefLine(standing),
      iconPath: new vscode.ThemeIcon(STATUSES[status].icon, colour ? new vscode.ThemeColor(colour) : undefined),
      command: { title: l10n.t('Open'), command: 'vscode.open', arguments: [uri] },
      accessibilityInformation: { label: l10n.t('{0}: {1}', name, line) },
      contextValue: 'level',
    };
  }

  private revealActive(): void {
    const row = activeUri()?.toString();
    if (!this.view.visible || row === this.revealed) return;
    this.revealed = row;
    // It fails if the row goes meanwhile, and then there is nothing to show.
    if (row && this.parents.has(row)) this.view.reveal(row).then(undefined, () => undefined);
  }
}

/** Shorter than `standingLine` where the icon says the rest. */
function briefLine(standing: Standing): string {
  const [status, par] = [statusOf(standing), String(standing.summary?.par)];
  if (status === 'puzzle') return l10n.t('par {0}', par);
  return status === 'weak' ? l10n.t('Weak, par {0}', par) : standingLine(standing);
}

/** In the order of play, as in the overview. */
function rowsIn(folder: Folder | undefined): string[] {
  return folder ? [...folder.levels, ...folder.folders.map(({ uri }) => uri.toString())] : [];
}
