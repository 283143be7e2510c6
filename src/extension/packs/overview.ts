import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { GridProvider } from '../grid/provider';
import type { PackLevel, LevelCheck, LevelReport } from '../../packs/types';
import { checkPackMessage, type ToPack } from '../../protocol/pack';
import { reportFailure } from '../../editing/failures';
import { fileName } from '../workbench/files';
import { loadPage, tabIcon } from '../grid/page';
import { plainText } from '../workbench/plain-text';
import { showError } from '../workbench/messages';
import type { Services } from '../services';
import { isIn, pathFrom } from './folders';
import { OverviewEditing } from './overview-editing';
import { OverviewResults } from './overview-results';
import { packFileIn } from './pack-files';

export const OVERVIEW_VIEW_TYPE = 'grainfall.pack';

function packName(folder: vscode.Uri): string {
  const root = vscode.workspace.getWorkspaceFolder(folder);
  return root && pathFrom(root.uri, folder) === '' ? root.name : fileName(folder);
}

function packLevel(path: string, { state, summary }: LevelCheck<LevelReport>): PackLevel {
  if (!summary) return { path, state };
  const { analysis: _, diagnostics: __, ...rest } = summary;
  return { path, state, summary: rest };
}

/** The extension's side of one folder's overview. It sends the page only the levels that have changed. */
export class OverviewPanel {
  /** What the page has, by path. Undefined until it listens. */
  private sent?: Map<string, { readonly uri: vscode.Uri; readonly check: LevelCheck }>;
  private isDisposed = false;
  private readonly editing: OverviewEditing;
  private readonly results: OverviewResults;
  private readonly inTurn = pLimit(1);
  /** The page lacks what the pack files now say. */
  private isDescriptionStale = true;

  constructor(
    private readonly services: Services,
    private readonly grids: GridProvider,
    readonly panel: vscode.WebviewPanel,
    public folder: vscode.Uri,
  ) {
    this.editing = new OverviewEditing(services.packFiles, () => this.folder);
    this.results = new OverviewResults(
      services.playtests,
      () => this.folder,
      (results, playtestNotes) => this.send({ changed: [], removed: [], results, playtestNotes }),
      (error) => this.fail(error),
    );
    const subscriptions = vscode.Disposable.from(
      this.results,
      services.packFiles.files.onDidChange((changed) => isIn(this.folder, changed) && this.describeAgain()),
      services.index.onDidChange(() => this.post()),
      panel.onDidChangeViewState(() => this.post()),
      panel.webview.onDidReceiveMessage((message: unknown) => void this.receive(message)),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) {
          const path = pathFrom(oldUri, this.folder);
          if (path !== undefined) this.turnTo(vscode.Uri.joinPath(newUri, path));
        }
      }),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
    });
    this.turnTo(folder);
    panel.iconPath = tabIcon(services.extensionUri);
    loadPage(panel.webview, services.extensionUri, { bundle: 'pack', title: l10n.t('Pack overview') });
  }

  private turnTo(folder: vscode.Uri): void {
    this.folder = folder;
    this.isDescriptionStale = true;
    this.showTitle();
    void this.services.index.follow(folder);
  }

  private showTitle(title = packName(this.folder)): void {
    this.panel.title = plainText(l10n.t('Pack: {0}', title));
  }

  private describeAgain(): void {
    this.isDescriptionStale = true;
    this.post();
  }

  private async receive(received: unknown): Promise<void> {
    try {
      const message = checkPackMessage(received);
      switch (message.type) {
        case 'ready':
          this.sent = undefined;
          await this.services.index.list();
          await this.editing.restart();
          this.sent = new Map();
          return await this.inTurn(() => this.postChanges(true));
        case 'open': {
          const uri = this.sent?.get(message.path)?.uri;
          return uri && (await vscode.commands.executeCommand('vscode.open', uri));
        }
        case 'openPlaytests': {
          const uri = this.sent?.get(message.path)?.uri;
          return uri && (await this.grids.show(uri, { kind: 'playtests' }));
        }
        case 'openPackFile':
          return void (await vscode.window.showTextDocument(
            packFileIn(vscode.Uri.joinPath(this.folder, message.folder)),
          ));
        case 'describe':
          return await this.editing.type(message.field, message.text).finally(() => this.describeAgain());
        case 'setRule':
          return await this.editing.setRule(message.folder, message.rule).finally(() => this.describeAgain());
        case 'reorder': {
          const { folder, moved, before } = message;
          return await this.editing.reorder(folder, moved, before).finally(() => this.describeAgain());
        }
        case 'run':
          await this.editing.settled();
          return await vscode.commands.executeCommand(`grainfall.${message.command}`, this.folder);
        case 'resume':
          return await this.services.index.follow(this.folder);
        case 'failure':
          return this.services.log.error(`The overview's page failed: ${message.message}`);
      }
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    void showError(reportFailure(this.services.log, 'The overview', error));
  }

  /** Queues an update of the page, unless one is already waiting. */
  private post(): void {
    if (this.inTurn.pendingCount === 0)
      this.inTurn(() => this.postChanges()).catch((error: unknown) => this.fail(error));
  }

  private async postChanges(isFirst = false): Promise<void> {
    const before = this.sent;
    if (!before || this.isDisposed || !(isFirst || this.panel.visible)) return;
    const now = (this.sent = new Map() as typeof before);
    const changed: PackLevel[] = [];
    for (const [key, uri] of this.services.index.all) {
      const path = pathFrom(this.folder, uri);
      if (!path) continue;
      const check = this.services.index.checkOf(key);
      now.set(path, { uri, check });
      if (before.get(path)?.check !== check) changed.push(packLevel(path, check));
    }
    const removed = [...before.keys()].filter((path) => !now.has(path));
    const isRelisted = isFirst || removed.length > 0 || now.size !== before.size;
    const isDescribed = isRelisted || this.isDescriptionStale;
    if (!isDescribed && changed.length === 0) return;
    this.isDescriptionStale = false;
    const description = isDescribed ? await this.editing.description([...now.keys()]) : undefined;
    this.send({ changed, removed, description });
    if (isRelisted) this.results.refresh();
    else if (changed.length > 0) this.results.levelsChanged();
  }

  private send(news: Omit<ToPack, 'type' | 'folder' | 'name'>): void {
    if (this.isDisposed) return;
    const message: ToPack = { type: 'pack', folder: this.folder.toString(), name: packName(this.folder), ...news };
    if (message.description) this.showTitle(new Map(message.description.files).get('')?.title);
    void this.panel.webview.postMessage(message);
  }
}
