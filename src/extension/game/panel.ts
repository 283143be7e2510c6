import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { GameController, shippedLevels } from '../../game/controller';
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

/** Loads the game's page into a panel, and joins it to a controller that lasts until the panel is closed. */
export function loadGame(services: Services, store: ProgressStore, panel: vscode.WebviewPanel): GameController {
  const { extensionUri, pool, log } = services;
  const post = (message: ToGame): void => void panel.webview.postMessage(message);
  const postSettings = (): void => post({ type: 'settings', settings: pageSettings() });
  const levels = shippedLevels((path) => readText(vscode.Uri.joinPath(extensionUri, 'levels', path)));
  const controller = new GameController(levels, store, {
    jobs: gameJobsOn(pool),
    now: Date.now,
    uniqueId: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
    confirmReset,
    post,
    pageReady: postSettings,
    pageFailed: (message) => log.error(`The game's page failed: ${message}`),
    reportFailure: (error) => (error instanceof JobCancelled ? undefined : reportFailure(log, 'The game', error)),
    openInEditor: createLevel,
    exportProgress: () => exportProgress(store),
    importProgress: () => importProgress(store),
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
