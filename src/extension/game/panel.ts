import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { DEFAULT_BUDGET } from '../../analysis/verdict/types';
import { reportFailure } from '../../editing/failures';
import { nameIn } from '../../format/pack-order';
import { loadCampaign } from '../../game/campaign';
import type { ProgressStorage, ProgressStore } from '../../game/progress-store';
import { GameController, type GameHost } from '../../playing/controller';
import type { ToGame } from '../../protocol/game';
import { createLevel } from '../commands/new-level';
import { loadPage, tabIcon } from '../grid/page';
import type { Services } from '../services';
import { readText } from '../workbench/files';
import { pageSettings, PLAY_SECTION } from '../workbench/settings';
import { confirmReset, exportProgress, importProgress } from './saved-progress';

/** Loads a game's page into a panel, and joins it to a controller that lasts until the panel is closed. */
export function loadGamePage(
  { extensionUri, log, pool }: Services,
  panel: vscode.WebviewPanel,
  bundle: 'game' | 'pack-game',
  host: Omit<GameHost, 'pool' | 'post' | 'pageReady' | 'pageFailed' | 'reportFailure'>,
): GameController {
  const post = (message: ToGame): void => void panel.webview.postMessage(message);
  const postSettings = (): void => post({ type: 'settings', settings: pageSettings() });
  const controller = new GameController({
    ...host,
    pool,
    post,
    pageReady: postSettings,
    pageFailed: (message) => log.error(`The game's page failed: ${message}`),
    reportFailure: (error) => reportFailure(log, 'The game', error),
  });
  const subscriptions = vscode.Disposable.from(
    controller,
    panel.webview.onDidReceiveMessage((message: unknown) => void controller.receive(message)),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(PLAY_SECTION) && postSettings()),
  );
  panel.onDidDispose(() => void subscriptions.dispose());
  panel.iconPath = tabIcon(extensionUri);
  loadPage(panel.webview, extensionUri, { bundle, title: l10n.t('Grainfall') });
  return controller;
}

export function loadGame(
  services: Services,
  store: ProgressStore,
  storage: ProgressStorage,
  panel: vscode.WebviewPanel,
): GameController {
  const read = (path: string): Promise<string> =>
    readText(vscode.Uri.joinPath(services.extensionUri, 'levels/campaign', path));
  return loadGamePage(services, panel, 'game', {
    async readPack() {
      const campaign = await loadCampaign(
        read,
        (text) => services.pool.run('solve', { text, budget: DEFAULT_BUDGET }, { priority: 'interactive' }),
        (text) => services.pool.run('nudge', { text }, { priority: 'interactive' }),
      );
      return { ...campaign, store, storage };
    },
    confirmReset,
    openInEditor: (path, text = '') => createLevel(nameIn(path), text),
    exportProgress: () => exportProgress(store),
    importProgress: () => importProgress(store),
  });
}
