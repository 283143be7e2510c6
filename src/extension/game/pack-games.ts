import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { commaList, figure } from '../../core/words';
import { preparePack } from '../../game/pack';
import { PackController } from '../../game/pack-controller';
import { packStore } from '../../game/pack-progress';
import { PackSession, type PackWorld } from '../../game/pack-session';
import type { ProgressStorage } from '../../game/progress-store';
import { gamePackOf } from '../../game/puzzles';
import type { Services } from '../services';
import { fileName } from '../workbench/files';
import { budgetFor } from '../workbench/settings';
import { inform } from '../workbench/messages';
import { levelsOfExtension, loadGamePage } from './panel';
import { storeReports } from './saved-progress';

const VIEW_TYPE = 'grainfall.packGame';
const MOST_NAMED = 5;

async function confirmReset(): Promise<boolean> {
  const question = l10n.t('Clear your stars in this pack?');
  return (await vscode.window.showWarningMessage(question, { modal: true }, l10n.t('Clear Progress'))) !== undefined;
}

/** A folder in a panel of the game. It is read again whenever the panel comes to the front. */
class PackGame {
  readonly panel: vscode.WebviewPanel;
  private readonly controller: PackController;
  private readonly closing = new AbortController();
  private leftOut: readonly string[] = [];

  constructor(
    private readonly services: Services,
    private readonly storage: ProgressStorage,
    private readonly folder: vscode.Uri,
  ) {
    const options = { retainContextWhenHidden: true };
    this.panel = vscode.window.createWebviewPanel(VIEW_TYPE, fileName(folder), vscode.ViewColumn.Active, options);
    const levels = { ...levelsOfExtension(services), session: () => this.readSession() };
    const openInEditor = async (path: string): Promise<unknown> =>
      vscode.commands.executeCommand('vscode.open', vscode.Uri.joinPath(folder, path));
    this.controller = loadGamePage(
      services,
      this.panel,
      (host) => new PackController(levels, { ...host, openInEditor }),
    );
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

  private async readSession(): Promise<PackSession> {
    const { pool, index, packFiles, log } = this.services;
    const { folder } = this;
    const budget = budgetFor(folder);
    const urgent = { priority: 'interactive', signal: this.closing.signal } as const;
    const { pack, refusals, leftOut } = await preparePack(await packFiles.readPack(folder), (text) =>
      index.verdicts.forPlay({ text, budget }, urgent),
    );
    this.tellLeftOut(leftOut.map(({ file }) => file));
    if (!this.closing.signal.aborted) this.panel.title = l10n.t('Play: {0}', pack.title);
    const world: PackWorld = {
      advise: (level, moves) => pool.run('advise', { level, moves, budget }, urgent),
      confirmReset,
    };
    const store = packStore({ id: pack.id, folder: folder.toString() }, this.storage, storeReports(log));
    return new PackSession(gamePackOf(pack, refusals), store, world);
  }
}

/** Play This Pack: one panel for each folder. */
export class PackGames {
  private readonly open = new Map<string, PackGame>();

  constructor(
    private readonly services: Services,
    private readonly storage: ProgressStorage,
  ) {}

  play(folder: vscode.Uri): void {
    const key = folder.toString();
    const known = this.open.get(key);
    if (known) return known.show();
    const game = new PackGame(this.services, this.storage, folder);
    this.open.set(key, game);
    game.panel.onDidDispose(() => this.open.delete(key));
  }
}
