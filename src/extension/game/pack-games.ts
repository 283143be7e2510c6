import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { commaList, figure } from '../../core/words';
import { preparePack } from '../../game/pack';
import { packStorage, packStore } from '../../game/pack-progress';
import type { ProgressStorage } from '../../game/progress-store';
import type { GameController, OpenedPack } from '../../playing/controller';
import type { Services } from '../services';
import { fileName } from '../workbench/files';
import { budgetFor } from '../workbench/settings';
import { inform } from '../workbench/messages';
import { loadGamePage } from './panel';
import { storeReports } from './saved-progress';

const VIEW_TYPE = 'grainfall.packGame';
const MOST_NAMED = 5;

async function confirmReset(): Promise<boolean> {
  const question = l10n.t('Clear your stars in this pack?');
  return (await vscode.window.showWarningMessage(question, { modal: true }, l10n.t('Clear Progress'))) !== undefined;
}

/** A folder in a panel of the game. It is read again whenever the panel comes to the front. */
class PackGame {
  private readonly controller: GameController;
  private readonly closing = new AbortController();
  private leftOut: readonly string[] = [];

  constructor(
    private readonly services: Services,
    private readonly storage: ProgressStorage,
    private readonly folder: vscode.Uri,
    private readonly panel: vscode.WebviewPanel,
  ) {
    this.controller = loadGamePage(services, panel, 'pack-game', {
      readPack: () => this.readPack(),
      confirmReset,
      openInEditor: async (path) => vscode.commands.executeCommand('vscode.open', vscode.Uri.joinPath(folder, path)),
    });
    this.panel.onDidChangeViewState(() => this.panel.active && this.controller.reload());
    this.panel.onDidDispose(() => this.closing.abort());
  }

  show(): void {
    if (this.panel.active) void this.controller.reload();
    else this.panel.reveal();
  }

  /** Speaks only when another file is left out, since the pack is read again at each visit. */
  private tellLeftOut(files: readonly string[]): void {
    const isNews = files.some((file) => !this.leftOut.includes(file));
    this.leftOut = files;
    if (!isNews || this.closing.signal.aborted) return;
    const more = files.length - MOST_NAMED;
    const names = [...files.slice(0, MOST_NAMED), ...(more > 0 ? [l10n.t('and {0} more', figure(more))] : [])];
    const message = l10n.t('Drafts and conflicted copies stay out of the game: {0}.', commaList(names));
    void inform(message);
  }

  private async readPack(): Promise<OpenedPack> {
    const { index, packFiles, log } = this.services;
    const { folder } = this;
    const budget = budgetFor(folder);
    const urgent = { priority: 'interactive', signal: this.closing.signal } as const;
    const { pack, refusals, leftOut } = await preparePack(
      await packFiles.readPack(folder),
      (text) => index.verdicts.forPlay({ text, budget }, urgent),
      (text) => index.verdicts.nudge({ text, budget }, urgent),
    );
    this.tellLeftOut(leftOut.map(({ file }) => file));
    if (!this.closing.signal.aborted) this.panel.title = l10n.t('Play: {0}', pack.title);
    const name = { id: pack.id, folder: folder.toString() };
    const [store, storage] = [packStore(name, this.storage, storeReports(log)), packStorage(name, this.storage)];
    return { pack, refusals, store, storage, folder: name.folder };
  }
}

/** Play This Pack: one panel for each folder. */
export class PackGames implements vscode.Disposable {
  private readonly open = new Map<string, PackGame>();
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: (panel, state?: { readonly folder?: unknown }) => {
      // A hidden tab is restored only when it is shown, and the pack may have been opened again before that.
      const folder = typeof state?.folder === 'string' && !this.open.has(state.folder) && state.folder;
      if (folder) this.adopt(vscode.Uri.parse(folder), panel);
      else panel.dispose();
      return Promise.resolve();
    },
  });

  constructor(
    private readonly services: Services,
    private readonly storage: ProgressStorage,
  ) {}

  play(folder: vscode.Uri): void {
    const known = this.open.get(folder.toString());
    if (known) return known.show();
    const options = { retainContextWhenHidden: true };
    this.adopt(
      folder,
      vscode.window.createWebviewPanel(VIEW_TYPE, fileName(folder), vscode.ViewColumn.Active, options),
    );
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(folder: vscode.Uri, panel: vscode.WebviewPanel): void {
    this.open.set(folder.toString(), new PackGame(this.services, this.storage, folder, panel));
    panel.onDidDispose(() => this.open.delete(folder.toString()));
  }
}
