import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { PackLevel, Standing, Survey } from '../../packs/types';
import { checkPackMessage, type ToPack } from '../../protocol/pack';
import { reportFailure } from '../../editing/failures';
import { fileName } from '../workbench/files';
import { loadPage, tabIcon } from '../grid/page';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';
import { pathFrom } from './folders';
import type { WorkspaceLevels } from './workspace-levels';

export const OVERVIEW_VIEW_TYPE = 'grainfall.pack';

function packName(folder: vscode.Uri): string {
  const root = vscode.workspace.getWorkspaceFolder(folder);
  return root && pathFrom(root.uri, folder) === '' ? root.name : fileName(folder);
}

function packLevel(path: string, { state, summary }: Standing<Survey>): PackLevel {
  if (!summary) return { path, state };
  const { diagnostics: _, ...rest } = summary;
  return { path, state, summary: rest };
}

/** The extension's side of one folder's overview. It sends the page only the levels that have changed. */
export class Overview {
  /** What the page has, by path. Undefined until it listens. */
  private sent?: Map<string, { readonly uri: vscode.Uri; readonly standing: Standing }>;
  private sentFolder?: string;
  private isDisposed = false;

  constructor(
    private readonly services: Services,
    private readonly levels: WorkspaceLevels,
    readonly panel: vscode.WebviewPanel,
    public folder: vscode.Uri,
  ) {
    const subscriptions = vscode.Disposable.from(
      levels.onDidChange(() => this.post()),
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
    this.panel.title = plainText(l10n.t('Pack: {0}', packName(folder)));
    void this.levels.follow(folder);
  }

  private async receive(received: unknown): Promise<void> {
    try {
      const message = checkPackMessage(received);
      switch (message.type) {
        case 'ready':
          this.sent = undefined;
          await this.levels.list();
          this.sent = new Map();
          return this.post(true);
        case 'open': {
          const uri = this.sent?.get(message.path)?.uri;
          return uri && (await vscode.commands.executeCommand('vscode.open', uri));
        }
        case 'resume':
          return await this.levels.follow(this.folder);
        case 'failure':
          return this.services.log.error(`The overview's page failed: ${message.message}`);
      }
    } catch (error) {
      reportFailure(this.services.log, 'The overview', error);
    }
  }

  private post(isFirst = false): void {
    const before = this.sent;
    if (!before || this.isDisposed || !(isFirst || this.panel.visible)) return;
    const now = (this.sent = new Map() as typeof before);
    const changed: PackLevel[] = [];
    for (const [key, uri] of this.levels.all) {
      const path = pathFrom(this.folder, uri);
      if (!path) continue;
      const standing = this.levels.standingOf(key);
      now.set(path, { uri, standing });
      if (before.get(path)?.standing !== standing) changed.push(packLevel(path, standing));
    }
    const removed = [...before.keys()].filter((path) => !now.has(path));
    const folder = this.folder.toString();
    if (!isFirst && changed.length + removed.length === 0 && folder === this.sentFolder) return;
    this.sentFolder = folder;
    const message: ToPack = { type: 'pack', folder, name: packName(this.folder), changed, removed };
    void this.panel.webview.postMessage(message);
  }
}
