import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { amount } from '../../core/amounts';
import { reportFailure } from '../../editing/failures';
import { leftOutByName } from '../../format/left-out';
import { leftOutReason, type Tally } from '../../packs/words';
import type { GridProvider } from '../grid/provider';
import type { Diagnostics } from '../verdicts/diagnostics';
import { newLevel } from '../commands/new-level';
import { levelChoice } from '../commands/target';
import { publish } from '../commands/publish';
import type { PackGames } from '../game/pack-games';
import { activeUri } from '../documents/tabs';
import { folderName, folderOf, nearestFolder, sameUri, uriIn } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { importPlaytests } from '../playtests/import';
import type { Services } from '../services';
import { pickOne } from '../workbench/questions';
import { inform, showError } from '../workbench/messages';
import { keepPlaces } from './arranging';
import { checkAllLevels } from './check-all';
import { editingCommands } from './commands';
import { isLevelName } from '../../packs/reading';
import { pathInWorkspace } from './folders';
import { OverviewPanel, OVERVIEW_VIEW_TYPE } from './overview';
import { PackProblems } from './pack-problems';
import { foldersOf, foldersWith, levelsOf, packTreeOf, type Folder } from './tree';
import { filterByTrick } from './trick-filter';
import { LevelsView } from './view';

/** The Levels view, the overviews and their commands. */
export class Packs implements vscode.Disposable {
  private readonly overviews = new Set<OverviewPanel>();
  private checking?: Promise<Tally>;
  private toProblems?: vscode.Disposable;
  private readonly view: LevelsView;
  private readonly packProblems: PackProblems;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly diagnostics: Diagnostics,
    private readonly grids: GridProvider,
    private readonly games: PackGames,
  ) {
    const failed = (error: unknown): void => void showError(reportFailure(services.log, 'The command', error));
    this.view = new LevelsView(services.index, services.packFiles, failed);
    this.packProblems = new PackProblems(services.packFiles, services.watcher, (error) =>
      services.log.error('Checking pack files failed.', error),
    );
    this.subscriptions = vscode.Disposable.from(
      this.view,
      this.packProblems,
      keepPlaces(services.packFiles, failed),
      vscode.window.registerWebviewPanelSerializer(OVERVIEW_VIEW_TYPE, {
        deserializeWebviewPanel: (panel, state: { folder?: unknown } | undefined) => {
          if (typeof state?.folder === 'string' && state.folder) this.adopt(panel, vscode.Uri.parse(state.folder));
          else panel.dispose();
          return Promise.resolve();
        },
      }),
    );
  }

  get commands(): Record<string, (...parameters: unknown[]) => Promise<unknown>> {
    return {
      ...editingCommands(this.services, this.view),
      newLevel: (target) => newLevel(target, this.selected),
      checkAllLevels: () => this.checkAll(),
      filterByTrick: (trick) => filterByTrick(this.services.index, this.view, trick),
      clearTrickFilter: () => Promise.resolve(this.view.filterBy(undefined)),
      packOverview: (target) => this.showOverview(target),
      importPlaytest: async (target, ...sources) =>
        importPlaytests(this.services, uriIn(target), sources, () => this.pickFolder(l10n.t('Import Playtest'))),
      playPack: (target) => this.play(target),
      publish: (target, options) => this.publish(target, options),
    };
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.toProblems?.dispose();
  }

  /** The folder of the overview in front, or else what is selected in the Levels view. */
  private get selected(): vscode.Uri | undefined {
    const row = this.view.selection.at(0);
    const overview = [...this.overviews].find(({ panel }) => panel.active);
    return overview?.folder ?? (row === undefined ? undefined : vscode.Uri.parse(row, true));
  }

  /** From the first check on, Problems follows every level. */
  private checkAll(): Promise<Tally> {
    const [{ diagnostics }, levels] = [this, this.services.index];
    this.toProblems ??= levels.onDidChange((keys) => {
      for (const key of keys) {
        const { state, summary } = levels.checkOf(key);
        diagnostics.showChecked(key, state === 'done' ? summary?.diagnostics : undefined);
      }
    });
    return (this.checking ??= checkAllLevels(levels, this.services.packFiles).finally(() => {
      this.checking = undefined;
      return this.packProblems.follow(() => foldersWith(levels.all));
    }));
  }

  private async showOverview(target: unknown): Promise<void> {
    const given = uriIn(target);
    // The view's title bar passes on whichever row has the focus.
    const folder = given && !isLevelName(given.path) ? given : await this.pickFolder(l10n.t('Pack Overview'));
    if (!folder) return;
    if (!vscode.workspace.getWorkspaceFolder(folder))
      return void inform(l10n.t('Add that folder to the workspace to see it as a pack.'));
    const open = [...this.overviews].find((overview) => sameUri(overview.folder, folder));
    if (open) return open.panel.reveal();
    // The page is kept alive, so that it holds its scroll position behind a level opened from it.
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    this.adopt(
      vscode.window.createWebviewPanel(OVERVIEW_VIEW_TYPE, l10n.t('Pack'), vscode.ViewColumn.Active, options),
      folder,
    );
  }

  /** Given a level, plays the folder that holds it. */
  private async play(target: unknown): Promise<void> {
    const uri = uriIn(target) ?? (await this.pickFolder(l10n.t('Play This Pack')));
    if (uri) this.games.play(nearestFolder(uri));
  }

  private async publish(target: unknown, options: unknown): Promise<vscode.Uri | undefined> {
    const chosen = uriIn(target) ?? (await this.pickFolder(l10n.t('Publish'), activeUri()));
    return chosen && publish(this.services, chosen, options);
  }

  /** The open level's folder comes first, and one of drafts is not offered. If `file` is a level, it is offered too. */
  private async pickFolder(title: string, file?: vscode.Uri): Promise<vscode.Uri | undefined> {
    await this.services.index.list();
    const roots = await packTreeOf(this.services.index.all, this.services.packFiles);
    const ships = (key: string): boolean => {
      const { summary } = this.services.index.checkOf(key);
      return !leftOutReason({ path: pathInWorkspace(vscode.Uri.parse(key)), summary });
    };
    const active = activeUri();
    const holdsActive = ({ uri }: Folder): number => Number(active !== undefined && sameUri(folderOf(active), uri));
    const choices = roots
      .flatMap(foldersOf)
      .filter(({ uri }) => !leftOutByName(pathInWorkspace(uri)))
      .sort((first, second) => holdsActive(second) - holdsActive(first))
      .filter(({ title, rows, folders }) => Boolean(title) || rows.length > folders.length || folders.length > 1)
      .map((folder) => {
        const [name, size] = [folderName(folder.uri), amount.levels(levelsOf(folder).filter(ships).length)];
        return {
          label: plainText(folder.title || name),
          description: plainText(folder.title ? `${name} · ${size}` : size),
          uri: folder.uri,
        };
      });
    if (file && isLevelName(file.path))
      choices.push({ ...(await levelChoice(file)), description: l10n.t('This level alone') });
    if (choices.length === 0) void inform(l10n.t('This workspace has no .gfl files.'));
    if (choices.length <= 1) return choices.at(0)?.uri;
    return (await pickOne(choices, { title, placeHolder: l10n.t('Which folder?'), matchOnDescription: true }))?.uri;
  }

  private adopt(panel: vscode.WebviewPanel, folder: vscode.Uri): void {
    const overview = new OverviewPanel(this.services, this.grids, panel, folder);
    this.overviews.add(overview);
    panel.onDidDispose(() => this.overviews.delete(overview));
  }
}
