import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { GameController } from '../../playing/controller';
import type { ProgressStorage, ProgressStore } from '../../game/progress-store';
import { selfTest, type SelfTestReport } from '../../game/self-test';
import { readText } from '../workbench/files';
import { inform, showError } from '../workbench/messages';
import type { Services } from '../services';
import { loadGame } from './panel';
import { exportProgress, importProgress } from './saved-progress';

const VIEW_TYPE = 'grainfall.game';

/** The one panel of the game, and the game's commands. */
export class GamePanel implements vscode.Disposable {
  private open?: { readonly panel: vscode.WebviewPanel; readonly controller: GameController };
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly store: ProgressStore,
    private readonly storage: ProgressStorage,
  ) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => {
          // A hidden tab is restored only when it is shown, and Play may have been run before that.
          this.open?.panel.dispose();
          this.adopt(panel);
          return Promise.resolve();
        },
      }),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && store.refresh()),
    );
  }

  get commands(): Record<string, (argument?: unknown) => Promise<unknown>> {
    return {
      play: () => Promise.resolve(void this.reveal()),
      openCodex: (page) => Promise.resolve(this.reveal().showCodex(typeof page === 'string' ? page : undefined)),
      exportProgress: (file) => exportProgress(this.store, file),
      importProgress: (file) => importProgress(this.store, file),
      selfTest: () => this.selfTest(),
    };
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private reveal(): GameController {
    this.open?.panel.reveal();
    const options = { retainContextWhenHidden: true };
    return (
      this.open?.controller ??
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, l10n.t('Grainfall'), vscode.ViewColumn.Active, options))
    );
  }

  private adopt(panel: vscode.WebviewPanel): GameController {
    panel.onDidDispose(() => (this.open = undefined));
    this.open = { panel, controller: loadGame(this.services, this.store, this.storage, panel) };
    return this.open.controller;
  }

  private async selfTest(): Promise<SelfTestReport> {
    const { extensionUri, pool, log } = this.services;
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: l10n.t('Running the Grainfall self-test'),
    };
    const report = await vscode.window.withProgress(options, () =>
      selfTest(
        (path) => readText(vscode.Uri.joinPath(extensionUri, 'levels/campaign', path)),
        (trial) => pool.run('trial', trial, { priority: 'aid' }),
      ),
    );
    log.info([l10n.t('Self-test'), ...report.lines].join('\n'));
    const told = report.passed
      ? inform(l10n.t('The self-test passed.'), l10n.t('Show Details'))
      : showError(l10n.t('The self-test failed.'), l10n.t('Show Details'));
    void told.then((chosen) => chosen && log.show());
    return report;
  }
}
