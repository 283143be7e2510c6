import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { GameController, shippedLevels, type GameLevels } from '../../game/controller';
import type { PackController, PackHost } from '../../game/pack-controller';
import type { ProgressStore } from '../../game/progress-store';
import { gameJobsOn } from '../../jobs/game-jobs';
import { JobCancelled } from '../../jobs/pool';
import type { ToGame } from '../../protocol/game';
import { createLevel } from '../commands/new-level';
import { loadPage, tabIcon } from '../grid/page';
import type { Services } from '../services';
import { reportFailure } from '../../editing/failures';
import { readText } from '../workbench/files';
import { pageSettings, PLAY_SECTION } from '../workbench/settings';
import { confirmReset, exportProgress, importProgress } from './saved-progress';

export function levelsOfExtension({ extensionUri }: Services): GameLevels {
  return shippedLevels((path) => readText(vscode.Uri.joinPath(extensionUri, 'levels', path)));
}

/** Loads the game's page into a panel, and joins it to a controller that lasts until the panel is closed. */
export function loadGamePage<Controller extends Pick<PackController, 'receive' | 'postView' | 'dispose'>>(
  { extensionUri, log }: Services,
  panel: vscode.WebviewPanel,
  controllerOn: (host: Omit<PackHost, 'openInEditor'>) => Controller,
): Controller {
  const post = (message: ToGame): void => void panel.webview.postMessage(message);
  const postSettings = (): void => post({ type: 'settings', settings: pageSettings() });
  const controller = controllerOn({
    post,
    pageReady: postSettings,
    pageFailed: (message) => log.error(`The game's page failed: ${message}`),
    reportFailure: (error) => (error instanceof JobCancelled ? undefined : reportFailure(log, 'The game', error)),
  });
  const subscriptions = vscode.Disposable.from(
    controller,
    panel.webview.onDidReceiveMessage((message: unknown) => void controller.receive(message)),
    // The date may have changed while nobody was looking.
    panel.onDidChangeViewState(() => controller.postView()),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && controller.postView()),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(PLAY_SECTION) && postSettings()),
  );
  panel.onDidDispose(() => void subscriptions.dispose());
  panel.iconPath = tabIcon(extensionUri);
  loadPage(panel.webview, extensionUri, { bundle: 'game', title: l10n.t('Grainfall') });
  return controller;
}

export function loadGame(services: Services, store: ProgressStore, panel: vscode.WebviewPanel): GameController {
  return loadGamePage(
    services,
    panel,
    (host) =>
      new GameController(levelsOfExtension(services), store, {
        ...host,
        jobs: gameJobsOn(services.pool),
        now: Date.now,
        uniqueId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
        confirmReset,
        openInEditor: createLevel,
        exportProgress: () => exportProgress(store),
        importProgress: () => importProgress(store),
      }),
  );
}
